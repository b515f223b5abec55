//! Positions that no alternating play from an empty board need reach.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Overline, Player};
use gridplay_in_a_row_search::{Outcome, Searcher};

use crate::boards::{
    after, choose, default_work, empty, played, random_renju, random_set_up, scattered, work,
};
use crate::minimax::Minimax;
use crate::solving::assert_agrees;

#[test]
fn agrees_with_minimax_on_random_set_ups() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "set-ups"));
    let boards = (0..).map(|index| random_set_up(&mut rng, [4, 6, 9][index % 3], 3 + index % 7));
    for board in boards.filter(|board| board.empty_cells() <= 9).take(500) {
        assert_agrees(&mut searcher, &mut Minimax::default(), &board);
    }
}

#[test]
fn the_parity_arguments_hold_in_connect_four_whatever_the_counts_and_the_turn() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "parity"));
    let rules = empty(6, 7, 4, true, Overline::Wins).rules();
    for index in 0..200 {
        let board = scattered(rules, 8 + index % 6, 3 + index % 5, &mut rng);
        assert_agrees(&mut searcher, &mut Minimax::default(), &board);
    }
}

#[test]
fn the_book_is_read_for_the_player_to_move() {
    let start = empty(6, 7, 4, true, Overline::Wins);
    let opened = played(start.clone(), &[38]);
    let outcome = |turn| {
        let board = Board::set_up(start.rules(), Player::One, opened.cells(), turn);
        Searcher::default().solve(&board, &mut work(1000)).outcome
    };
    assert_eq!(outcome(Player::Two), Outcome::Loss);
    assert_eq!(outcome(Player::One), Outcome::Unknown);
}

#[test]
fn the_generic_search_agrees_with_minimax_under_every_rule() {
    let (mut searcher, mut rng) = (Searcher::generic(), Rng::new("test", "plain"));
    let boards = (0..).map(|index| match index % 2 {
        0 => random_set_up(&mut rng, 5, 2 + index % 5),
        _ => random_renju(&mut rng, 1 + index % 5),
    });
    for board in boards.filter(|board| board.empty_cells() <= 6).take(200) {
        let minimax = &mut Minimax::default();
        assert_agrees(&mut searcher, minimax, &board);
        let ply = choose(&mut searcher, &board, 5, 0, &mut default_work());
        assert_eq!(minimax.solve_ply(&board, ply).outcome, minimax.solve(&board).0, "{board:?}");
    }
}

#[test]
fn every_level_plays_on_from_a_set_up() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "levels"));
    for index in 0..100 {
        let mut board = random_set_up(&mut rng, 8, 4 + index % 20);
        while !board.is_over() {
            let cell =
                choose(&mut searcher, &board, 1 + index as i64 % 5, index, &mut work(20_000));
            board = after(&board, cell.unwrap());
        }
    }
}
