//! Undo and redo, written once for all games.

use crate::changes::{Changes, Moved, ascending};
use crate::error::Refusal;

/// The actions played, followed by those that were undone and can be redone.
#[derive(Clone, Debug)]
pub struct History<Action> {
    actions: Vec<Action>,
    played: usize,
}

impl<Action> Default for History<Action> {
    fn default() -> Self {
        History { actions: Vec::new(), played: 0 }
    }
}

impl<Action: Copy> History<Action> {
    /// Played and undone actions alike.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// How many actions stand.
    pub fn played(&self) -> usize {
        self.played
    }

    /// How many actions can be redone.
    pub fn undone(&self) -> usize {
        self.actions.len() - self.played
    }

    fn check_steps(&self, direction: Direction, steps: usize) -> Result<(), Refusal> {
        match direction {
            Direction::Back if steps > self.played() => Err(Refusal::NothingToUndo),
            Direction::Forward if steps > self.undone() => Err(Refusal::NothingToRedo),
            _ => Ok(()),
        }
    }

    /// How many actions are played, and how many there are. Any change alters one of the two.
    pub(crate) fn extent(&self) -> (usize, usize) {
        (self.played, self.actions.len())
    }

    /// Swaps the actions after the first `kept`, which must be undone, for others that can follow.
    pub(crate) fn replace_undone(&mut self, kept: usize, others: &[Action]) -> Vec<Action> {
        let undone = self.actions[kept..].to_vec();
        self.actions.truncate(kept);
        self.actions.extend_from_slice(others);
        undone
    }
}

/// A step as a caller is told of it, in one number. Each game numbers its own kinds.
///
/// ```text
/// 27           5 4      3 2    0
/// [ cell + 1   ][ player ][ kind ]    0 stands for no cell, and for no player
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Step(pub u32);

impl Step {
    /// Packs a step.
    pub fn new(kind: u8, player: u8, cell: Option<usize>) -> Step {
        Step(cell.map_or(0, |cell| cell as u32 + 1) << 5 | u32::from(player << 3 | kind))
    }
}

/// A game that can do and take back one action. It gets undo and redo in return.
pub trait Reversible: Sized {
    /// One step.
    type Action: Copy;

    /// The steps so far.
    fn history(&mut self) -> &mut History<Self::Action>;

    /// Does an action, or changes nothing. The same position and action give the same result.
    fn apply(&mut self, action: Self::Action) -> Moved;

    /// Takes back the action that was applied last.
    fn revert(&mut self, action: Self::Action) -> Changes;

    /// A number that differs whenever the cell looks different.
    fn look(&self, cell: usize) -> u8;

    /// Does a new action, which drops the redo steps.
    fn perform(&mut self, action: Self::Action) -> Moved {
        let changes = self.apply(action)?;
        let history = self.history();
        history.actions.truncate(history.played);
        history.actions.push(action);
        history.played += 1;
        Ok(changes)
    }

    /// Takes all the steps or none.
    fn travel(&mut self, direction: Direction, steps: usize) -> Moved {
        self.history().check_steps(direction, steps)?;
        Ok(if steps == 1 { step(self, direction) } else { self.net_changes(direction, steps) })
    }

    /// Takes several steps, which the history has, and lists the cells that then look different.
    fn net_changes(&mut self, direction: Direction, steps: usize) -> Changes {
        there_and_back(self, direction, steps)
    }

    /// Travels for a caller that draws nothing: listing the changes of several steps costs more
    /// than taking them.
    fn travel_unseen(&mut self, direction: Direction, steps: usize) -> Moved {
        self.history().check_steps(direction, steps)?;
        (0..steps).for_each(|_| drop(step(self, direction)));
        Ok(Changes::default())
    }
}

/// A way to move through the history.
#[derive(Clone, Copy, Debug)]
pub enum Direction {
    /// Undo.
    Back,
    /// Redo.
    Forward,
}

fn step<G: Reversible>(game: &mut G, direction: Direction) -> Changes {
    let history = game.history();
    match direction {
        Direction::Back => {
            history.played -= 1;
            let action = history.actions[history.played];
            game.revert(action)
        }
        Direction::Forward => {
            let action = history.actions[history.played];
            history.played += 1;
            // It was accepted in this very position before.
            game.apply(action).unwrap_or_default()
        }
    }
}

/// Takes several steps. A cell that two of them touched may look as it did, like a flag set and
/// removed. Going there and back to compare costs what the steps changed, not a copy of the board.
fn there_and_back<G: Reversible>(game: &mut G, direction: Direction, steps: usize) -> Changes {
    let mut cells: Vec<usize> = Vec::new();
    (0..steps).for_each(|_| cells.extend(step(game, direction).cells()));
    let touches = cells.len();
    let cells = ascending(cells);
    if cells.len() == touches {
        return cells.into_iter().collect();
    }
    let mut looks_after = |direction| -> Vec<u8> {
        (0..steps).for_each(|_| drop(step(game, direction)));
        cells.iter().map(|&cell| game.look(cell)).collect()
    };
    let before = looks_after(match direction {
        Direction::Back => Direction::Forward,
        Direction::Forward => Direction::Back,
    });
    let after = looks_after(direction);
    (0..cells.len()).filter(|&i| before[i] != after[i]).map(|i| cells[i]).collect()
}
