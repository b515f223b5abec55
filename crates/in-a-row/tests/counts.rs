//! Counts of games and positions that are known from the literature.

use std::collections::HashSet;

use gridplay_in_a_row::{Board, Player, Request};

fn empty(preset: &str) -> Board {
    let request = Request { preset: Some(preset.to_owned()), ..Request::default() };
    Board::new(request.check().unwrap().rules, Player::One)
}

/// Two bits a cell.
fn key(board: &Board) -> u128 {
    board.cells().iter().fold(0, |key, cell| key << 2 | cell.map_or(0, |player| player as u128))
}

/// Visits every line of play, as far as `visit` returns true.
fn walk(board: &mut Board, visit: &mut impl FnMut(&Board) -> bool) {
    if visit(board) {
        for cell in board.legal_moves() {
            board.place(cell).unwrap();
            walk(board, visit);
            board.take_back();
        }
    }
}

#[test]
fn tic_tac_toe_has_255_168_games_and_5_478_positions() {
    let (mut endings, mut positions) = ([0; 3], HashSet::new());
    walk(&mut empty("tic-tac-toe"), &mut |board| {
        positions.insert(key(board));
        endings[board.winner().map_or(0, |player| player as usize)] += usize::from(board.is_over());
        true
    });
    assert_eq!(endings, [46_080, 131_184, 77_904]);
    assert_eq!(positions.len(), 5_478);
}

#[test]
fn connect_four_positions_follow_oeis_a212693() {
    let (mut counts, mut seen) = ([0; 10], HashSet::new());
    walk(&mut empty("connect-four"), &mut |board| {
        let (moves, is_new) = (board.moves().len(), seen.insert(key(board)));
        counts[moves] += usize::from(is_new);
        is_new && moves + 1 < counts.len()
    });
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275, 558_186]);
}

#[test]
fn ultimate_tic_tac_toe_has_its_known_numbers_of_games_of_up_to_seven_moves() {
    let (mut counts, mut listed) = ([0; 7], Vec::new());
    walk(&mut empty("ultimate-tic-tac-toe"), &mut |board| {
        let moves = board.moves().len();
        board.list_moves(&mut listed);
        counts[moves] += listed.len();
        if moves < 5 {
            listed.sort_unstable();
            assert_eq!(listed, board.legal_moves());
        }
        moves + 1 < counts.len()
    });
    assert_eq!(counts, [81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544]);
}
