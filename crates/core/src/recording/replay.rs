//! Shows a recording at any of its attempts.
//!
//! It moves one game through its own undo and redo. A step or a restart drops the undone steps,
//! so those are put aside, and put back on the way back. A seek changes only that list on its way:
//! the game goes back to the last step that the two points share, and forward from there.

use super::tape::Phase;
use super::{Recordable, Recorded, Recorder, Verb, playback};
use crate::changes::Changes;
use crate::error::Result;
use crate::game::Game;
use crate::grid::within;
use crate::history::Direction;
use crate::save::{Format, Json};

/// The game after an attempt.
#[derive(Clone, Copy)]
struct Frame<Action> {
    ms: i64,
    phase: Phase,
    played: usize,
    effect: Effect<Action>,
}

/// What an attempt did to the list of steps.
#[derive(Clone, Copy)]
enum Effect<Action> {
    Kept,
    Added(Action),
    Cleared,
}

#[derive(Clone)]
pub struct Replay<Action> {
    /// The first is the beginning.
    frames: Vec<Frame<Action>>,
    index: usize,
    put_aside: Vec<Vec<Action>>,
}

impl<G: Recordable> Recorded<G> {
    /// The beginning of a recording, for [`Recorded::seek`], and the time of each index.
    pub fn replay(recording: &(impl Json + ?Sized)) -> Result<(Recorded<G>, Vec<i64>)> {
        let mut frames =
            vec![Frame { ms: 0, phase: Phase::Ready, played: 0, effect: Effect::Kept }];
        let opened = playback::read::<G>(recording).and_then(|(game, attempts, _)| {
            Recorded::play_back(game.clone(), &attempts, &mut |recorded, attempt, has_changed| {
                let phase = recorded.phase().unwrap_or_default();
                let history = recorded.game.history();
                let effect = match history.actions().last() {
                    _ if !has_changed || matches!(attempt.call.0, Verb::Undo | Verb::Redo) => {
                        Effect::Kept
                    }
                    Some(&action) => Effect::Added(action),
                    None => Effect::Cleared,
                };
                frames.push(Frame { ms: attempt.ms, phase, played: history.played(), effect });
            })?;
            Ok(game)
        });
        let mut shown = Recorded::new(opened.map_err(|error| Format::Recording.unreadable(error))?);
        shown.record()?;
        shown.game.show_begun(false);
        let times = frames.iter().map(|frame| frame.ms).collect();
        shown.replay = Some(Box::new(Replay { frames, index: 0, put_aside: Vec::new() }));
        Ok((shown, times))
    }

    /// Shows the game after that many attempts. Gives the first cell of each row that it touched.
    pub fn seek(&mut self, index: i64) -> Result<Changes> {
        let (Some(replay), Some(tape)) = (&mut self.replay, &mut self.tape) else {
            return Ok(Changes::default());
        };
        let index = within("index", index, replay.frames.len())?;
        let grid = self.game.grid();
        let mut walk = Walk { game: &mut self.game, touched: vec![false; grid.rows()] };
        let is_forward = replay.index < index;
        while replay.index != index {
            replay.cross(&mut walk, is_forward);
        }
        walk.go_to(replay.frames[index].played);
        tape.clock.phase = replay.frames[index].phase;
        walk.game.show_begun(tape.clock.phase != Phase::Ready);
        Ok((0..grid.rows()).filter(|&row| walk.touched[row]).map(|row| row * grid.cols()).collect())
    }
}

impl<Action: Copy> Replay<Action> {
    /// Gives the game the steps of the next or the previous frame.
    fn cross<G: Recordable<Action = Action>>(&mut self, walk: &mut Walk<G>, is_forward: bool) {
        let Frame { played, effect, .. } = self.frames[self.index + usize::from(is_forward)];
        self.index = if is_forward { self.index + 1 } else { self.index - 1 };
        let (kept, added) = match effect {
            Effect::Kept => return,
            Effect::Added(action) => (played - 1, Some(action)),
            Effect::Cleared => (0, None),
        };
        if walk.game.history().played() > kept {
            walk.go_to(kept);
        }
        let history = walk.game.history();
        if is_forward {
            self.put_aside.push(history.replace_undone(kept, added.as_slice()));
        } else {
            history.replace_undone(kept, &self.put_aside.pop().unwrap_or_default());
        }
    }
}

/// A game on its way through its history, and the rows that have changed.
struct Walk<'a, G> {
    game: &'a mut G,
    touched: Vec<bool>,
}

impl<G: Recordable> Walk<'_, G> {
    fn go_to(&mut self, played: usize) {
        let (from, cols) = (self.game.history().played(), self.game.grid().cols());
        let direction = if played < from { Direction::Back } else { Direction::Forward };
        for _ in 0..from.abs_diff(played) {
            for run in Game::travel(self.game, direction, 1).unwrap_or_default().runs() {
                let cells = run.cells();
                self.touched[cells.start / cols..cells.end.div_ceil(cols)].fill(true);
            }
        }
    }
}
