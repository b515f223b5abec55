//! A round of an in-a-row game in a recording.

use super::game::{Action, Concession, Deed, Settlement};
use super::saved::{self, Saved};
use super::{InARow, Move, Player};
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
            Verb::Swap => return self.choose(Move::Swap),
            Verb::Defer => return self.choose(Move::Defer),
            Verb::AgreeDraw => return Ok(self.agree_draw()),
            Verb::Resign => Concession::Resigned,
            Verb::Timeout => Concession::Timeout,
            Verb::Abandon => Concession::Abandoned,
            _ => return Err(verb.foreign()),
        };
        Ok(self.concede(Player::new("player", first)?, concession))
    }

    fn call_for(&self, action: Action) -> Call {
        match action.deed {
            Deed::Play(Move::Place(cell)) => {
                let (row, col) = self.grid().coordinates(cell.into());
                (Verb::Play, [row as i64, col as i64])
            }
            Deed::Play(Move::Pass) => (Verb::Pass, [0; 2]),
            Deed::Play(Move::Swap) => (Verb::Swap, [0; 2]),
            Deed::Play(Move::Defer) => (Verb::Defer, [0; 2]),
            Deed::Settle(Settlement::AgreedDraw) => (Verb::AgreeDraw, [0; 2]),
            Deed::Settle(Settlement::Conceded(player, concession)) => {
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
        let opening = |game: &InARow| (game.opener, game.first_turn);
        let (own, other) = (self.board(), claimed.board());
        if self.options.rules != claimed.options.rules {
            Some("size and rules")
        } else if (own.cells(), own.memo) != (other.cells(), other.memo) {
            Some("set-up")
        } else {
            (opening(self) != opening(claimed)).then_some("first player")
        }
    }
}
