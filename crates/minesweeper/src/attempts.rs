//! A game of Minesweeper in a recording.

use super::action::{self, Action};
use super::saved::{self, Saved};
use super::{FirstClick, Generator, Mark, Minesweeper, Options};
use gridplay_core::changes::{Changes, Moved};
use gridplay_core::error::{Refusal, Result};
use gridplay_core::game::Game;
use gridplay_core::recording::{Call, Recordable, Recorder, Verb};
use gridplay_core::save::Version;

/// A player's reveal, which while the game has a pending start cell is a reveal of that.
pub fn reveal<G: Generator>(
    held: &mut impl Recorder<Game = Minesweeper<G>>,
    row: i64,
    col: i64,
) -> Result<Moved> {
    let game = held.game();
    let Some(start) = game.pending_start() else {
        return held.attempt((Verb::Reveal, [row, col]));
    };
    game.grid().cell(row, col)?;
    let call = game.call_for(Action::new(action::Verb::Reveal, start));
    if game.field.is_protected(start) {
        let _note = held.attempt((Verb::LiftFlag, [0; 2]))?;
    }
    held.attempt(call)
}

/// As [`Minesweeper::reset`]. Where that is sure to give the same mines, the player has seen
/// them, so a recording goes on with a restart.
pub fn reset<G: Generator>(
    held: &mut impl Recorder<Game = Minesweeper<G>>,
    seed: Option<&str>,
    drawn: &str,
) -> Result<()> {
    let Options { first_click, start, .. } = held.game().rules();
    let is_fixed = first_click == FirstClick::Any || start.is_some();
    if held.attempts().is_some() && is_fixed && seed == held.game().seed() {
        held.off_the_record().is_seed_given = seed.is_some();
        return held.attempt((Verb::Restart, [0; 2])).map(drop);
    }
    held.off_the_record().reset(seed, drawn)?;
    held.start_anew();
    Ok(())
}

impl<G: Generator> Recordable for Minesweeper<G> {
    type Saved = Saved;

    fn saved(&self) -> Saved {
        saved::write(self)
    }

    fn restore(saved: Saved, version: Version) -> Result<Self> {
        saved::read(saved, version)
    }

    fn make(&mut self, (verb, [row, col]): Call) -> Result<Moved> {
        let cell = self.grid().cell(row, col);
        // A replay has its start cell from the beginning, also where a flag there stopped a reveal:
        // before the mines were laid, or in format version 1. So it is told when a flag gave way.
        let lifts_flag = std::mem::replace(&mut self.lifts_flag, verb == Verb::LiftFlag);
        match verb {
            Verb::LiftFlag => Ok(Ok(Changes::default())),
            Verb::Reveal => {
                let cell = cell?;
                let is_stopped =
                    self.pending_start().is_some() && self.field.is_protected(cell) && !lifts_flag;
                Ok(if is_stopped { Err(Refusal::Flagged) } else { self.reveal(cell) })
            }
            Verb::Chord => Ok(self.chord(cell?)),
            Verb::ToggleFlag => self.toggle_flag(cell?),
            Verb::CycleMark => self.cycle_mark(cell?),
            Verb::FlagChord => self.flag_chord(cell?),
            Verb::SetFlag => self.set_mark(cell?, Mark::Flag),
            Verb::SetQuestion => self.set_mark(cell?, Mark::Question),
            Verb::ClearMark => self.set_mark(cell?, Mark::None),
            _ => Err(verb.foreign()),
        }
    }

    /// `autoplay`, whose steps these are, only reveals and toggles flags.
    fn call_for(&self, action: Action) -> Call {
        let (row, col) = self.grid().coordinates(action.cell());
        let verb =
            if action.verb() == action::Verb::Reveal { Verb::Reveal } else { Verb::ToggleFlag };
        (verb, [row as i64, col as i64])
    }

    fn rewind(&mut self) {
        self.restart();
    }

    fn has_ended(&self) -> bool {
        self.status().is_over()
    }

    /// Given mines do not tell how they were laid, so beside them any seed and first click pass.
    fn difference(&mut self, claimed: &Self) -> Option<&'static str> {
        let in_play = |options: Options| {
            let Options { grid, mines, flood, win, flags, first_click: _, no_guess: _, start: _ } =
                options;
            (grid, mines, flood, win, flags)
        };
        if in_play(self.rules()) != in_play(claimed.rules()) {
            return Some("size, mine count and rules");
        }
        let is_barren = claimed.start.is_some_and(|start| self.lay_mines(start).is_err());
        if is_barren || self.layout != claimed.layout {
            return Some("mines");
        }
        let laying = |game: &Self| (game.rules().first_click, game.rules().no_guess, game.start);
        let is_laid_alike = self.seed == claimed.seed && laying(self) == laying(claimed);
        (self.seed.is_some() && !is_laid_alike).then_some("seed, firstClick, noGuess and start")
    }

    fn opened(&self) -> usize {
        self.field.opened()
    }

    fn would_deal(&self, (verb, [row, col]): Call) -> bool {
        let is_unprotected = |cell| !self.field.is_protected(cell);
        verb == Verb::Reveal
            && self.layout.is_none()
            && self.grid().cell(row, col).is_ok_and(is_unprotected)
    }

    fn show_begun(&mut self, has_begun: bool) {
        self.hides_start = !has_begun && self.rules().start.is_none();
    }
}
