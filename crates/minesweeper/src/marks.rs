//! Flags and question marks. Setting one is a toggle in the history, whichever call asked for it.

use super::action::{Action, Verb};
use super::{Face, Generator, Minesweeper};
use gridplay_core::changes::{Changes, Moved};
use gridplay_core::error::{Code, Result};
use gridplay_core::grid::MAX_CELLS;
use gridplay_core::history::Reversible;
use gridplay_core::phrase;

/// Past this many steps, marks change only as far as the end of the game needs it.
const MAX_STEPS: usize = MAX_CELLS;

/// What a player can leave on a closed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing.
    None,
    /// A flag.
    Flag,
    /// A question mark.
    Question,
}

impl<G: Generator> Minesweeper<G> {
    /// Removes a flag, or sets one in place of any question mark.
    pub fn toggle_flag(&mut self, cell: usize) -> Result<Moved> {
        self.perform_marking(Verb::ToggleFlag, cell)
    }

    /// Gives a cell a mark. If it has that one, nothing changes and no step is taken.
    pub fn set_mark(&mut self, cell: usize, mark: Mark) -> Result<Moved> {
        let verb = match (mark, self.field.closed_face(cell)) {
            (Mark::None, Ok(Face::HIDDEN))
            | (Mark::Flag, Ok(Face::FLAGGED))
            | (Mark::Question, Ok(Face::QUESTIONED)) => return Ok(Ok(Changes::default())),
            (Mark::Question, _) | (Mark::None, Ok(Face::QUESTIONED)) => Verb::ToggleQuestion,
            (Mark::None | Mark::Flag, _) => Verb::ToggleFlag,
        };
        self.perform_marking(verb, cell)
    }

    /// Goes from no mark to a flag, to a question mark, and back to none.
    pub fn cycle_mark(&mut self, cell: usize) -> Result<Moved> {
        let next = match self.field.faces()[cell] {
            Face::FLAGGED => Mark::Question,
            Face::QUESTIONED => Mark::None,
            _ => Mark::Flag,
        };
        self.set_mark(cell, next)
    }

    /// Flags the neighbours of a number that has exactly that many closed ones.
    pub fn flag_chord(&mut self, cell: usize) -> Result<Moved> {
        self.perform_marking(Verb::FlagChord, cell)
    }

    fn perform_marking(&mut self, verb: Verb, cell: usize) -> Result<Moved> {
        let action = Action::new(verb, cell);
        self.check_room(action)?;
        Ok(self.perform(action))
    }

    /// Keeps the history bounded, yet lets every game be finished. Past the limit a flag can come
    /// off until all safe cells are open, and go on only then, so each cell takes two more steps
    /// at most.
    pub(super) fn check_room(&self, action: Action) -> Result<()> {
        let is_needed = || match action.verb() {
            Verb::Reveal | Verb::Chord => true,
            Verb::ToggleFlag => {
                (self.field.faces()[action.cell()] == Face::FLAGGED) != self.field.is_cleared()
            }
            Verb::FlagChord => self.field.is_cleared(),
            Verb::ToggleQuestion => false,
        };
        if self.history.played() < MAX_STEPS || is_needed() {
            return Ok(());
        }
        Err(Code::TooLarge.error(phrase!(
            "marks can be set in a game's first {} steps; undo, restart or reset it",
            MAX_STEPS
        )))
    }
}
