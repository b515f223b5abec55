//! The generic search under every variant, against trying all moves.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Player, Request, Variant};
use gridplay_in_a_row_search::{Outcome, Searcher, Solution};

use crate::boards::{choose, default_work, work};
use crate::minimax::{forces_win, holds_after};

fn empty(variant: Variant, [rows, cols, win_length]: [i64; 3], gravity: bool) -> Board {
    let request = Request {
        rows: Some(rows),
        cols: Some(cols),
        win_length: Some(win_length),
        gravity: Some(gravity),
        variant: Some(variant),
        ..Request::default()
    };
    Board::new(request.check().unwrap().rules, Player::One)
}

/// One of each, small enough to try all moves on.
fn small_boards() -> [Board; 8] {
    [
        empty(Variant::Misere, [4, 4, 3], false),
        empty(Variant::Misere, [4, 5, 3], true),
        empty(Variant::Vanishing, [4, 4, 3], false),
        empty(Variant::Caro, [5, 6, 3], false),
        empty(Variant::Caro, [5, 6, 3], true),
        empty(Variant::Connect6, [4, 6, 4], false),
        empty(Variant::Connect6, [6, 6, 4], true),
        empty(Variant::Ultimate, [9, 9, 3], false),
    ]
}

/// A random game, taken back by up to so many moves from its end.
fn near_end(board: &Board, most: usize, rng: &mut Rng) -> Board {
    let mut board = board.clone();
    while !board.is_over() {
        let moves = board.legal_moves();
        board.place(moves[rng.below(moves.len())]).unwrap();
    }
    (0..=rng.below(most)).for_each(|_| _ = board.take_back());
    board
}

/// Checks a solution as far as so many plies can tell.
fn assert_holds(
    board: &mut Board,
    mover: Player,
    Solution { outcome, plies, .. }: Solution,
    most: u32,
) {
    let winner = match outcome {
        Outcome::Win => Some(mover),
        Outcome::Loss => Some(mover.other()),
        Outcome::Draw => None,
        Outcome::Unknown => return,
    };
    for player in [Player::One, Player::Two] {
        let length = plies.filter(|&plies| winner == Some(player) && plies <= most);
        if let Some(length) = length {
            assert!(forces_win(board, player, length), "{board:?}");
            assert!(length == 0 || !forces_win(board, player, length - 1), "{board:?}");
        } else if winner != Some(player) || plies.is_some() {
            assert!(!forces_win(board, player, most), "{board:?}");
        }
    }
}

#[test]
fn vanishing_tic_tac_toe_is_solved_exactly_whatever_has_been_repeated() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "vanishing"));
    let start = empty(Variant::Vanishing, [3, 3, 3], false);
    let solution = searcher.solve(&start, &mut default_work());
    assert_eq!((solution.outcome, solution.plies), (Outcome::Win, Some(13)));
    assert_holds(&mut start.clone(), Player::One, solution, 13);

    // Each side goes round four cells, until one more move would be a third repetition.
    let (mut board, mut outcomes) = (start.clone(), Vec::new());
    let laps = [0, 1, 2, 4, 3, 5, 7, 6].into_iter().cycle();
    for cell in laps.take(21) {
        board.place(cell).unwrap();
        if matches!(board.moves().len(), 5 | 13 | 19..) {
            let solution = searcher.solve(&board, &mut default_work());
            outcomes.push(solution.outcome);
            assert_holds(&mut board.clone(), board.turn(), solution, 12);
        }
    }
    for _ in 0..5 {
        let mut board = near_end(&start, 12, &mut rng);
        let (mover, solution) = (board.turn(), searcher.solve(&board, &mut default_work()));
        outcomes.push(solution.outcome);
        assert_holds(&mut board, mover, solution, 12);
    }
    assert!(
        !outcomes.contains(&Outcome::Unknown) && outcomes.contains(&Outcome::Draw),
        "{outcomes:?}"
    );
}

#[test]
fn what_is_proven_of_each_move_holds() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "proven"));
    for start in small_boards() {
        let mut proven = 0;
        for _ in 0..12 {
            let mut board = near_end(&start, 6, &mut rng);
            let mover = board.turn();
            for solution in searcher.analyze(&board, &mut work(300_000)) {
                proven += usize::from(solution.outcome != Outcome::Unknown);
                board.place(solution.cell.unwrap()).unwrap();
                let plies = solution.plies.map(|plies| plies - 1);
                assert_holds(&mut board, mover, Solution { plies, ..solution }, 3);
                board.take_back();
            }
        }
        assert!(proven > 12, "{:?}", start.rules());
    }
}

/// Whether a player can play to the end of this turn so that `test` holds.
fn can_reach(board: &mut Board, player: Player, test: &dyn Fn(&mut Board) -> bool) -> bool {
    if board.is_over() || board.turn() != player {
        return test(board);
    }
    let mut moves = board.legal_plies().into_iter();
    moves.any(|ply| holds_after(board, ply, |next| can_reach(next, player, test)))
}

#[test]
fn from_level_2_up_no_win_or_loss_in_one_turn_is_missed_even_with_no_work() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "one turn"));
    for start in small_boards() {
        let mut tested = 0;
        for index in 0..60 {
            let mut board = near_end(&start, 4, &mut rng);
            let (mover, other) = (board.turn(), board.turn().other());
            let has_won = |end: &mut Board| end.winner() == Some(mover);
            let is_safe =
                |end: &mut Board| !can_reach(end, other, &|end| end.winner() == Some(other));
            let goals: [&dyn Fn(&mut Board) -> bool; 2] = [&has_won, &is_safe];
            let Some(goal) = goals.into_iter().find(|goal| can_reach(&mut board, mover, goal))
            else {
                continue;
            };
            while !board.is_over() && board.turn() == mover {
                let (level, budget) = (2 + index as i64 % 4, &mut work([0, 20_000][index / 4 % 2]));
                board.play(choose(&mut searcher, &board, level, index, budget)).unwrap();
            }
            assert!(goal(&mut board), "{board:?}");
            tested += 1;
        }
        assert!(tested > 20, "{:?}", start.rules());
    }
}
