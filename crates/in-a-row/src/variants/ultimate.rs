//! Ultimate tic-tac-toe: nine small boards, in which a move's place names the board for the reply.
//!
//! Places in a small board, and the small boards, are numbered 0 to 8 from the top left. A set of
//! them is nine bits. The memo is:
//!
//! ```text
//! 31          27 26    18 17       9 8         0
//! [ active + 1 ][ closed ][ won by 2 ][ won by 1 ]    an active board of 0 is any
//! ```

use serde::Serialize;

use super::{Aim, Memo, Rule};
use crate::{Added, Board, Details, Ending, Player, Point, Terms};
use gridplay_core::error::{Code, Error, Refusal};

const ALL: u32 = 0o777;
const LINES: [u32; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const CLOSED: u32 = 18;
const ACTIVE: u32 = 27;

pub(crate) struct Ultimate;

/// How a small board stands: 0, a player, or `"draw"`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Standing {
    Winner(u8),
    Named(&'static str),
}

/// The cell at a place of a small board.
fn cell_of(small: usize, place: usize) -> usize {
    let offset = |number: usize| number + number / 3 * 6;
    3 * offset(small) + offset(place)
}

/// The small board that a cell is in, at ultimate.
pub fn small_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// A cell's place in its small board, at ultimate.
pub fn place_of(cell: usize) -> usize {
    cell / 9 % 3 * 3 + cell % 3
}

fn has(set: u32, member: usize) -> bool {
    set >> member & 1 == 1
}

fn line_in(set: u32) -> Option<u32> {
    LINES.into_iter().find(|&line| set & line == line)
}

fn won_by(memo: Memo, player: Player) -> u32 {
    memo >> (9 * (player as u32 - 1)) & ALL
}

fn active(memo: Memo) -> Option<usize> {
    ((memo >> ACTIVE) as usize).checked_sub(1)
}

fn is_playable(memo: Memo, small: usize) -> bool {
    active(memo).map_or(!has(memo >> CLOSED, small), |active| active == small)
}

/// The places that each player holds in a small board.
fn places(board: &Board, small: usize) -> [u32; 2] {
    let mut held = [0; 3];
    for place in 0..9 {
        held[board.cells()[cell_of(small, place)].map_or(0, |player| player as usize)] |=
            1 << place;
    }
    [held[1], held[2]]
}

/// What a small board adds to the memo.
fn judge(board: &Board, small: usize) -> Memo {
    let [ones, twos] = places(board, small);
    let won = Memo::from(line_in(ones).is_some()) | Memo::from(line_in(twos).is_some()) << 9;
    (won | Memo::from(won != 0 || ones | twos == ALL) << CLOSED) << small
}

/// With the reply sent to a small board, or to any if that is closed.
fn sent(memo: Memo, small: usize) -> Memo {
    let active = if small >= 9 || has(memo >> CLOSED, small) { 0 } else { small as u32 + 1 };
    memo & ((1 << ACTIVE) - 1) | active << ACTIVE
}

impl Rule for Ultimate {
    const AIM: Aim = Aim::Other;

    fn misfit(terms: &Terms) -> Option<&'static str> {
        let fits = (terms.grid.rows(), terms.grid.cols(), terms.win_length) == (9, 9, 3);
        (!fits || terms.gravity)
            .then_some("variant 'ultimate' needs 9 rows and cols, a winLength of 3 and no gravity")
    }

    fn set_up_fault(board: &Board) -> Option<Error> {
        (won_by(board.memo, Player::One) & won_by(board.memo, Player::Two) != 0)
            .then(|| Code::InvalidBoard.error("both players have a line in a small board"))
    }

    fn start(board: &Board, details: Details) -> Memo {
        let memo = (0..9).fold(0, |memo, small| memo | judge(board, small));
        sent(memo, details.active_board.unwrap_or(9) as usize)
    }

    fn refusal(board: &Board, cell: usize) -> Option<Refusal> {
        (!is_playable(board.memo, small_of(cell))).then_some(Refusal::WrongBoard)
    }

    fn list_moves(board: &Board, moves: &mut Vec<usize>) {
        for small in (0..9).filter(|&small| is_playable(board.memo, small)) {
            let cells = (0..9).map(|place| cell_of(small, place));
            moves.extend(cells.filter(|&cell| board.cells()[cell].is_none()));
        }
    }

    fn placed(board: &mut Board, cell: usize) {
        board.memo = sent(board.memo | judge(board, small_of(cell)), place_of(cell));
    }

    fn has_made_line(board: &Board, _: usize, player: Player) -> bool {
        line_in(won_by(board.memo, player)).is_some()
    }

    /// A line from each of the small boards that are in a line.
    fn lines(board: &Board, player: Player) -> Vec<Vec<usize>> {
        let won = won_by(board.memo, player);
        let mut lines = Vec::new();
        for small in 0..9 {
            if LINES.iter().any(|&line| won & line == line && has(line, small)) {
                let line = line_in(places(board, small)[player as usize - 1]).unwrap_or(0);
                let mut cells = Vec::new();
                (0..9).filter(|&at| has(line, at)).for_each(|at| cells.push(cell_of(small, at)));
                lines.push(cells);
            }
        }
        lines
    }

    fn draw(board: &Board) -> Option<Ending> {
        (board.memo >> CLOSED & ALL == ALL).then_some(Ending::Full)
    }

    fn tell(board: &Board, is_playing: bool, added: &mut Added) {
        let mut boards = [[Standing::Named("draw"); 3]; 3];
        for (small, standing) in boards.as_flattened_mut().iter_mut().enumerate() {
            let memo = board.memo >> small;
            let winner = memo & 1 | memo >> 8 & 2;
            if winner != 0 || !has(memo, CLOSED as usize) {
                *standing = Standing::Winner(winner as u8);
            }
        }
        added.boards = Some(boards);
        let active = active(board.memo).filter(|_| is_playing);
        added.active_board = Some(active.map(|small| Point::at(small, 3)));
    }
}
