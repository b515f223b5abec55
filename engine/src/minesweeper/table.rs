//! The board in play: what opening, flagging and chording do to it, and how to take that back.

use serde::Serialize;

use super::{Face, Layout, Options, flood};
use crate::changes::{Changes, Moved, Run};
use crate::error::Refusal;

/// Marks the run that a move's part of the journal begins with. A run leaves this bit free.
const FIRST_OF_MOVE: u32 = 1 << 31;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// No cell is open yet.
    Ready,
    /// Some safe cells are open, and no mine.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl Status {
    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        matches!(self, Status::Won | Status::Lost)
    }
}

/// The faces of a board, with running totals so that no move has to count them.
#[derive(Clone, Debug)]
pub struct Table {
    options: Options,
    faces: Vec<Face>,
    opened: usize,
    flags: usize,
    exploded: bool,
    /// The cells that each move changed, oldest first. Every move changes at least one.
    journal: Vec<u32>,
}

impl Table {
    pub fn new(options: Options) -> Table {
        let faces = vec![Face::HIDDEN; options.grid.area()];
        Table { options, faces, opened: 0, flags: 0, exploded: false, journal: Vec::new() }
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The flags on the board, those shown as wrong included.
    pub fn flags(&self) -> usize {
        self.flags
    }

    pub fn status(&self) -> Status {
        match self.opened {
            _ if self.exploded => Status::Lost,
            0 => Status::Ready,
            opened if opened + self.options.mines == self.faces.len() => Status::Won,
            _ => Status::Playing,
        }
    }

    /// The face of a cell, as long as the game goes on.
    fn face_in_play(&self, cell: usize) -> Result<Face, Refusal> {
        if self.status().is_over() { Err(Refusal::GameOver) } else { Ok(self.faces[cell]) }
    }

    /// The cells that revealing `cell` opens, before any flood.
    pub fn reveal_targets(&self, cell: usize) -> Result<Vec<usize>, Refusal> {
        match self.face_in_play(cell)? {
            Face::HIDDEN => Ok(vec![cell]),
            Face::FLAGGED => Err(Refusal::Flagged),
            _ => Err(Refusal::Revealed),
        }
    }

    /// The cells that chording on `cell` opens, before any flood.
    pub fn chord_targets(&self, cell: usize) -> Result<Vec<usize>, Refusal> {
        let adjacent = self.face_in_play(cell)?.adjacent().map(usize::from);
        let around =
            |face| self.options.grid.neighbours(cell).filter(move |&n| self.faces[n] == face);
        let hidden: Vec<usize> = around(Face::HIDDEN).collect();
        if adjacent != Some(around(Face::FLAGGED).count()) || hidden.is_empty() {
            return Err(Refusal::CannotChord);
        }
        Ok(hidden)
    }

    pub fn toggle_flag(&mut self, cell: usize) -> Moved {
        (self.faces[cell], self.flags) = match self.face_in_play(cell)? {
            Face::HIDDEN => (Face::FLAGGED, self.flags + 1),
            Face::FLAGGED => (Face::HIDDEN, self.flags - 1),
            _ => return Err(Refusal::Revealed),
        };
        Ok(self.record([cell].into_iter().collect()))
    }

    /// Opens the targets of a reveal or chord, and ends the game if that decides it.
    pub fn open(&mut self, layout: &Layout, targets: &[usize]) -> Changes {
        let mut changes = Changes::default();
        for &cell in targets {
            if self.faces[cell] != Face::HIDDEN {
                // The flood from an earlier target got here first.
            } else if layout.is_mine(cell) {
                self.faces[cell] = Face::EXPLODED;
                self.exploded = true;
                changes.add(cell..cell + 1);
            } else {
                let spreads = self.options.flood;
                self.opened += flood::open(&mut self.faces, layout, cell, spreads, &mut changes);
            }
        }
        if self.status() != Status::Playing {
            self.show_mines(layout, &mut changes);
        }
        self.record(changes)
    }

    /// A win flags the mines. A loss shows them, and the flags that were wrong.
    fn show_mines(&mut self, layout: &Layout, changes: &mut Changes) {
        for (cell, face) in self.faces.iter_mut().enumerate() {
            *face = match (*face, layout.is_mine(cell)) {
                (Face::HIDDEN, true) if self.exploded => Face::MINE,
                (Face::HIDDEN, true) => {
                    self.flags += 1;
                    Face::FLAGGED
                }
                (Face::FLAGGED, false) => Face::WRONG_FLAG,
                _ => continue,
            };
            changes.add(cell..cell + 1);
        }
    }

    fn record(&mut self, changes: Changes) -> Changes {
        let first = self.journal.len();
        self.journal.extend(changes.runs().iter().map(|run| run.bits()));
        self.journal[first] |= FIRST_OF_MOVE;
        changes
    }

    /// Takes back the last move.
    pub fn take_back(&mut self) -> Changes {
        let first = self.journal.iter().rposition(|bits| bits & FIRST_OF_MOVE != 0).unwrap_or(0);
        let runs = self.journal.drain(first..).map(|bits| Run(bits & !FIRST_OF_MOVE));
        let changes = Changes(runs.collect());
        for run in changes.runs() {
            for face in &mut self.faces[run.cells()] {
                self.opened -= usize::from(face.adjacent().is_some());
                self.flags += usize::from(*face == Face::HIDDEN);
                self.flags -= usize::from(*face == Face::FLAGGED);
                *face = face.previous();
            }
        }
        self.exploded = false;
        changes
    }
}
