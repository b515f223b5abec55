//! The positions of recorded games, as the network sees them and with what it should say of them.

use std::collections::BTreeMap;

use gridplay_in_a_row::Board;
use gridplay_in_a_row_search::Budget;
use gridplay_in_a_row_search::internals::offsets::{self, Seat};
use gridplay_in_a_row_search::internals::{
    Catalogues, DECIDED, PatternBoard, SCALE, Sight, seats, win_by_fours, worth_a_search,
};

use super::record::{Annotation, Record};

/// How much of a position's target comes from later in the game, as in TD(λ).
const HINDSIGHT: f32 = 0.7;

/// What one side sees along one line, which is one row of weights.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    pub seat: Seat,
    pub sight: Sight,
    pub is_diagonal: bool,
}

pub struct Lesson {
    /// The mover's.
    pub seat: Seat,
    /// The [`Syllabus::lines`] of each cell that may have features. The moves come first.
    pub cells: Box<[[u16; 4]]>,
    /// For each move, where the weights for its nearness lie in a block; 0 for none. The best move
    /// comes first, and there are none if it is not known.
    pub moves: Box<[[u16; 2]]>,
    /// The points that the mover can expect.
    pub chance: f32,
}

#[derive(Default)]
pub struct Syllabus {
    pub lessons: Vec<Lesson>,
    /// The mover's row and the other side's.
    pub lines: Vec<[u16; 2]>,
    pub rows: Vec<Row>,
    row_numbers: BTreeMap<Row, u16>,
    /// By the mover's seat and codebook entry, one more than the place in `lines`.
    line_numbers: [Vec<u16>; offsets::SEATS],
    /// By variant. Only their codebooks' sights are read, so any weights will do.
    catalogues: [Option<Catalogues>; 3],
}

impl Syllabus {
    /// `None` if a move is not legal.
    pub fn add(&mut self, record: &Record) -> Option<()> {
        let kept = self.catalogues[record.variant as usize].take();
        let mut catalogues =
            kept.unwrap_or_else(|| Catalogues::new(vec![0; offsets::LENGTH].into()));
        let mut board = record.variant.empty_board();
        for (&(cell, annotation), chance) in record.moves.iter().zip(chances(record)) {
            if let Some(annotation) = annotation {
                let mut position = catalogues.position(&board);
                // A search sees such a win for itself.
                if win_by_fours(&mut position, &mut Budget::new(u64::MAX, &|| false)).is_none() {
                    let lesson = self.lesson(&board, &position, annotation, chance);
                    self.lessons.push(lesson);
                }
            }
            board.place(cell).ok()?;
        }
        self.catalogues[record.variant as usize] = Some(catalogues);
        Some(())
    }

    fn lesson(
        &mut self,
        board: &Board,
        position: &PatternBoard,
        annotation: Annotation,
        chance: f32,
    ) -> Lesson {
        let grid = board.rules().grid();
        let seats = seats(board.rules(), (0..2).find(|&side| position.is_black(side)));
        let mut moves: Vec<usize> = worth_a_search(position).cells().collect();
        match moves.iter().position(|&cell| cell == annotation.best) {
            Some(index) if annotation.score > -DECIDED && moves.len() > 1 => moves.swap(0, index),
            _ => moves.clear(),
        }
        let nearness = |&cell: &usize| {
            [0, 1].map(|age| {
                let Some(&other) = board.moves().iter().nth_back(age) else { return 0 };
                let ((row, col), (from_row, from_col)) =
                    (grid.coordinates(cell), grid.coordinates(other));
                offsets::nearness(age, row.abs_diff(from_row), col.abs_diff(from_col)).unwrap_or(0)
                    as u16
            })
        };
        let mut is_move = vec![false; grid.area()];
        moves.iter().for_each(|&cell| is_move[cell] = true);
        let sees_piece = |cell: usize| {
            let mut sights =
                position.state(cell).lines.into_iter().flat_map(|it| position.sights(it));
            board.cells()[cell].is_none() && sights.any(|sight| !sight.is_bare)
        };
        let others = (0..grid.area()).filter(|&cell| !is_move[cell] && sees_piece(cell));
        let lines = |cell| {
            let lines = position.state(cell).lines;
            lines.map(|entry| self.line_number(seats, entry.into(), position.sights(entry)))
        };
        let cells: Vec<_> = moves.iter().copied().chain(others).map(lines).collect();
        Lesson {
            seat: seats[0],
            cells: cells[..].into(),
            moves: moves.iter().map(nearness).collect(),
            chance,
        }
    }

    fn line_number(&mut self, seats: [Seat; 2], entry: usize, sights: [Sight; 2]) -> u16 {
        let numbers = &mut self.line_numbers[seats[0] as usize];
        numbers.resize(numbers.len().max(entry + 1), 0);
        if numbers[entry] == 0 {
            self.lines.push([0, 1].map(|side| {
                let row =
                    Row { seat: seats[side], sight: sights[side], is_diagonal: entry % 2 == 1 };
                *self.row_numbers.entry(row).or_insert_with(|| {
                    self.rows.push(row);
                    self.rows.len() as u16 - 1
                })
            }));
            numbers[entry] = self.lines.len().try_into().expect("there are fewer kinds of line");
        }
        numbers[entry] - 1
    }
}

/// Before each move, what the mover can expect: a blend of that search and the later ones, as far
/// as the best moves were played.
fn chances(record: &Record) -> Vec<f32> {
    let mut chances = vec![0.5; record.moves.len()];
    let mut later: Option<f32> = None;
    for (chance, &(cell, annotation)) in chances.iter_mut().zip(&record.moves).rev() {
        later = later.map(|later| 1.0 - later);
        if let Some(Annotation { best, score }) = annotation {
            let own = 1.0 / (1.0 + (-score as f32 / SCALE as f32).exp());
            let hindsight = later.filter(|_| cell == best && score.abs() < DECIDED);
            *chance = hindsight.map_or(own, |later| own + HINDSIGHT * (later - own));
            later = Some(*chance);
        }
    }
    chances
}
