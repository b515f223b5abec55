//! The incremental position against one set up afresh, and both against the rules.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Overline, Player};

use super::*;
use crate::patterns::{Threat, Weights};

/// Calls `check` after each move of random games, with a position that has followed the moves.
fn follow_random_games(check: impl Fn(&mut PatternBoard, &Board)) {
    let mut rng = Rng::new("test", "positions");
    for game in 0..64 {
        let overline = [Overline::Wins, Overline::Ignored][game / 8 % 2];
        let rules =
            Rules::new(1 + rng.below(9) as i64, 9, 2 + game as i64 % 8, false, overline).unwrap();
        let mut board = Board::new(rules, Player::One);
        let mut catalogue = Catalogue::new(rules, None, Weights::for_rules(rules), None);
        let mut position = PatternBoard::new(&board, &mut catalogue);
        loop {
            let mut moves = board.legal_moves();
            moves.retain(|&cell| !board.makes_line(cell, board.turn()));
            if moves.len() < 2 {
                break;
            }
            // Each side keeps mostly to its own end, so that long runs occur.
            let draws = [0; 4].map(|_| moves[rng.below(moves.len())]).into_iter();
            let cell = if position.mover() == 0 { draws.min() } else { draws.max() }.unwrap();
            position.play(moves[rng.below(moves.len())]);
            position.undo();
            position.play(cell);
            board.place(cell).unwrap();
            check(&mut position, &board);
        }
    }
}

#[test]
fn playing_and_undoing_match_a_fresh_set_up() {
    follow_random_games(|position, board| {
        let mut catalogue =
            Catalogue::new(board.rules(), None, Weights::for_rules(board.rules()), None);
        let mut fresh = PatternBoard::new(board, &mut catalogue);
        assert_eq!(position.evaluate(), fresh.evaluate(), "{board:?}");
        for role in 0..2 {
            let side = position.mover() ^ role;
            assert_eq!(position.unions[side], fresh.unions[role], "{board:?}");
            assert_eq!(position.threats[side], fresh.threats[role], "{board:?}");
            for cell in 0..board.cells().len() {
                assert_eq!(position.shapes(cell, side), fresh.shapes(cell, role), "{board:?}");
            }
        }
    });
}

#[test]
fn fives_and_fours_are_what_the_rules_make_them() {
    follow_random_games(|position, board| {
        let player = board.turn();
        let wins = |board: &Board, cell| board.makes_line(cell, player);
        for cell in board.legal_moves() {
            let threat = position.threat(cell, position.mover());
            assert_eq!(threat == Threat::Five, wins(board, cell), "{cell} of {board:?}");
            if position.has(position.mover(), Threat::Five) {
                continue;
            }
            let mut next = board.clone();
            next.place(cell).unwrap();
            let winning_cells = next.legal_moves().into_iter().filter(|&cell| wins(&next, cell));
            let fours =
                usize::from(threat >= Threat::Four) + usize::from(threat == Threat::DoubleFour);
            assert_eq!(winning_cells.count().min(2), fours, "{cell} of {board:?}");
        }
    });
}

#[test]
fn the_potential_sums_every_open_window() {
    follow_random_games(|position, board| {
        let (grid, length) = (board.rules().grid(), board.rules().win_length());
        let mut sum = 0;
        for start in 0..grid.area() {
            for step in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let cells = std::iter::successors(Some(start), |&cell| grid.step(cell, step));
                let window: Vec<_> = cells.take(length).map(|cell| board.cells()[cell]).collect();
                if window.len() == length && !window.contains(&Some(board.turn().other())) {
                    sum += 1 << window.iter().flatten().count();
                }
            }
        }
        assert_eq!(position.potential(position.mover()), sum, "{board:?}");
    });
}

#[test]
fn a_side_has_a_threat_just_when_one_of_its_cells_does() {
    use Threat::*;
    follow_random_games(|position, board| {
        for least in [Two, Three, DoubleThree, Four, FourAndMore, FourThree, DoubleFour, Five] {
            let counts =
                |threat| if least == DoubleThree { threat == least } else { threat >= least };
            let cells = (0..board.cells().len()).filter(|&cell| counts(position.threat(cell, 0)));
            let cells: Vec<_> = cells.collect();
            assert_eq!(position.cells_with(0, least).collect::<Vec<_>>(), cells, "{board:?}");
            assert_eq!(position.has(0, least), !cells.is_empty(), "{board:?}");
        }
    });
}
