//! The board in play: what opening, marking and chording do to it, and how to take that back.

use super::journal::Journal;
use super::{Face, Flags, Layout, Options, Win, flood};
use gridplay_core::changes::{Changes, Moved};
use gridplay_core::error::Refusal;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open yet.
    Ready,
    /// Some safe cells are open, and no mine.
    Playing,
    /// Every safe cell is open, and every mine flagged.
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
pub struct Field {
    options: Options,
    faces: Vec<Face>,
    opened: usize,
    flags: usize,
    exploded: bool,
    /// Whether a flood may meet a mark that does not stop it.
    may_flood_marks: bool,
    journal: Journal,
}

impl Field {
    pub fn new(options: Options) -> Field {
        Field {
            options,
            faces: vec![Face::HIDDEN; options.grid.area()],
            opened: 0,
            flags: 0,
            exploded: false,
            may_flood_marks: options.flags != Flags::Protect,
            journal: Journal::default(),
        }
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

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.opened
    }

    /// Whether every safe cell is open.
    pub fn is_cleared(&self) -> bool {
        self.opened + self.options.mines == self.faces.len()
    }

    pub fn status(&self) -> Status {
        match self.opened {
            _ if self.exploded => Status::Lost,
            0 => Status::Ready,
            _ if self.is_cleared() && self.flags == self.options.mines => Status::Won,
            _ => Status::Playing,
        }
    }

    /// Whether a flag keeps the cell from being revealed.
    pub fn is_protected(&self, cell: usize) -> bool {
        self.faces[cell] == Face::FLAGGED && self.options.flags != Flags::Mark
    }

    /// The face of a cell, as long as the game goes on.
    fn face_in_play(&self, cell: usize) -> Result<Face, Refusal> {
        if self.status().is_over() { Err(Refusal::GameOver) } else { Ok(self.faces[cell]) }
    }

    /// The face of a cell that can be marked.
    pub fn closed_face(&self, cell: usize) -> Result<Face, Refusal> {
        let face = self.face_in_play(cell)?;
        if face.adjacent().is_some() { Err(Refusal::Revealed) } else { Ok(face) }
    }

    /// The cells that revealing `cell` opens, before any flood.
    pub fn reveal_targets(&self, cell: usize) -> Result<Vec<usize>, Refusal> {
        self.closed_face(cell)?;
        if self.is_protected(cell) { Err(Refusal::Flagged) } else { Ok(vec![cell]) }
    }

    /// The unflagged cells around the number on `cell`, if it leaves no doubt that they are all
    /// `mines`, or all safe.
    pub fn chord_targets(&self, cell: usize, mines: bool) -> Result<Vec<usize>, Refusal> {
        let adjacent = self.face_in_play(cell)?.adjacent().map(usize::from);
        let around = self.options.grid.neighbours(cell);
        let flags = around.clone().filter(|&n| self.faces[n] == Face::FLAGGED).count();
        let targets: Vec<usize> = around.filter(|&n| self.faces[n].is_unflagged()).collect();
        if adjacent != Some(flags + if mines { targets.len() } else { 0 }) || targets.is_empty() {
            return Err(Refusal::CannotChord);
        }
        Ok(targets)
    }

    /// Puts a mark on a cell in place of any other, or takes it off.
    pub fn toggle(&mut self, cell: usize, mark: Face) -> Moved {
        let face = if self.closed_face(cell)? == mark { Face::HIDDEN } else { mark };
        self.may_flood_marks |= face == Face::QUESTIONED;
        Ok(self.mark(&[cell], face))
    }

    /// Gives closed cells a face that they do not have.
    pub fn mark(&mut self, cells: &[usize], face: Face) -> Changes {
        let mut changes = Changes::default();
        cells.iter().for_each(|&cell| self.change(cell, face, &mut changes));
        self.journal.close(changes)
    }

    /// Takes any flag off a safe cell, as part of the move that is about to open it.
    pub fn lift_flag(&mut self, cell: usize) {
        if self.faces[cell] == Face::FLAGGED {
            self.journal.cover(cell, Face::FLAGGED);
            self.put(cell, Face::HIDDEN);
        }
    }

    /// Opens the targets of a reveal or chord, and ends the game if that decides it.
    pub fn open(&mut self, layout: &Layout, targets: &[usize]) -> Changes {
        let mut changes = Changes::default();
        for &cell in targets {
            if self.faces[cell].adjacent().is_some() {
                // The flood from an earlier target got here first.
            } else if layout.is_mine(cell) {
                self.exploded = true;
                self.change(cell, Face::EXPLODED, &mut changes);
            } else {
                let Field { faces, options, journal, .. } = self;
                let earlier = journal.covered();
                let marks = self.may_flood_marks.then_some(&mut *journal);
                self.opened += flood::open(faces, layout, cell, options, &mut changes, marks);
                self.flags -= journal.flags_covered_since(earlier);
            }
        }
        if self.exploded || (self.is_cleared() && self.options.win == Win::Open) {
            self.show_mines(layout, &mut changes);
        }
        self.journal.close(changes)
    }

    /// A win flags the mines. A loss shows them, and the flags that were wrong.
    fn show_mines(&mut self, layout: &Layout, changes: &mut Changes) {
        let mine = if self.exploded { Face::MINE } else { Face::FLAGGED };
        for (cell, &value) in layout.values().iter().enumerate() {
            match (self.faces[cell], value < 0) {
                (Face::HIDDEN | Face::QUESTIONED, true) => self.change(cell, mine, changes),
                (Face::FLAGGED, false) => self.change(cell, Face::WRONG_FLAG, changes),
                _ => {}
            }
        }
    }

    #[inline]
    fn change(&mut self, cell: usize, face: Face, changes: &mut Changes) {
        if self.faces[cell] != face.previous() {
            self.journal.cover(cell, self.faces[cell]);
        }
        self.put(cell, face);
        changes.add(cell..cell + 1);
    }

    #[inline]
    fn put(&mut self, cell: usize, face: Face) {
        self.flags += usize::from(face.has_flag());
        self.flags -= usize::from(self.faces[cell].has_flag());
        self.faces[cell] = face;
    }

    /// Takes back the last move.
    pub fn take_back(&mut self) -> Changes {
        let changes = self.journal.reopen();
        for run in changes.runs() {
            for face in &mut self.faces[run.cells()] {
                self.opened -= usize::from(face.adjacent().is_some());
                self.flags += usize::from(*face == Face::HIDDEN);
                self.flags -= usize::from(*face == Face::FLAGGED);
                *face = face.previous();
            }
        }
        while let Some((cell, face)) = self.journal.uncover() {
            self.put(cell, face);
        }
        self.exploded = false;
        changes
    }
}
