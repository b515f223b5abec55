//! A round of an in-a-row game in a recording.

use super::game::{Action, Concession, Settlement};
use super::saved::{self, Saved};
use super::{InARow, Player};
use gridplay_core::changes::Moved;
use gridplay_core::error::Result;
use gridplay_core::game::Game;
use gridplay_core::recording::{Call, Recordable, Verb};
use gridplay_core::save::Version;

impl Recordable for InARow {
    type Saved = Saved;

    fn saved(&self) -> Saved {
        saved::write(self)
    }

    fn restore(saved: Saved, version: Version) -> Result<InARow> {
        saved::read(saved, version)
    }

    fn make(&mut self, (verb, [first, second]): Call) -> Result<Moved> {
        let concession = match verb {
            Verb::Play => return Ok(self.play(self.grid().cell(first, second)?)),
            Verb::Drop => return self.drop_into(first),
            Verb::Pass => return self.pass(),
            Verb::AgreeDraw => return Ok(self.agree_draw()),
            Verb::Resign => Concession::Resigned,
            Verb::Timeout => Concession::Timeout,
            Verb::Abandon => Concession::Abandoned,
            _ => return Err(verb.foreign()),
        };
        Ok(self.concede(Player::new("player", first)?, concession))
    }

    fn call_for(&self, action: Action) -> Call {
        match action {
            Action::Play(Some(cell)) => {
                let (row, col) = self.grid().coordinates(cell);
                (Verb::Play, [row as i64, col as i64])
            }
            Action::Play(None) => (Verb::Pass, [0; 2]),
            Action::Settle(Settlement::AgreedDraw) => (Verb::AgreeDraw, [0; 2]),
            Action::Settle(Settlement::Conceded(player, concession)) => {
                let verb = match concession {
                    Concession::Resigned => Verb::Resign,
                    Concession::Timeout => Verb::Timeout,
                    Concession::Abandoned => Verb::Abandon,
                };
                (verb, [player as i64, 0])
            }
        }
    }

    fn rewind(&mut self) {
        self.go_to_beginning();
    }

    fn restart_unrecorded(&mut self) {
        self.restart();
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    /// The score of earlier rounds is no part of this one. Threes are read as when it was recorded.
    fn difference(&mut self, claimed: &InARow) -> Option<&'static str> {
        self.options.rules.0.threes = claimed.options.rules.threes;
        self.go_to_beginning();
        let opening = |game: &InARow| (game.board().starter(), game.first_turn);
        if self.options.rules != claimed.options.rules {
            Some("size and rules")
        } else if self.board().cells() != claimed.board().cells() {
            Some("set-up")
        } else {
            (opening(self) != opening(claimed)).then_some("first player")
        }
    }
}
