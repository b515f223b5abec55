//! The searches, where Black has fouls and both may pass.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Ending, Fouls, InARow, Request};
use gridplay_in_a_row_search::{Outcome, Searcher};

use crate::boards::{choose, default_work, random_renju, work};
use crate::minimax::{Minimax, forces_win};
use crate::solving::assert_agrees;

fn renju(fouls: Fouls, moves: &str) -> Board {
    let request =
        Request { preset: Some("renju".to_owned()), fouls: Some(fouls), ..Request::default() };
    let options = request.check().unwrap();
    let mut game = InARow::new(options);
    for name in moves.split(' ') {
        game.play((0..).find(|&cell| options.rules.cell_name(cell) == name).unwrap()).unwrap();
    }
    game.board().clone()
}

#[test]
fn agrees_with_minimax_on_random_set_ups_with_fouls() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "renju"));
    let (mut with_fouls, mut only_fouls, mut best_passes) = (0, 0, 0);
    let boards = (0..).map(|index| random_renju(&mut rng, 1 + index % 7));
    for board in boards.filter(|board| board.empty_cells() <= 7).take(2000) {
        let minimax = &mut Minimax::default();
        assert_agrees(&mut searcher, minimax, &board);
        let ply = choose(&mut searcher, &board, 5, 0, &mut default_work());
        assert_eq!(minimax.solve_ply(&board, ply).outcome, minimax.solve(&board).0, "{board:?}");

        let fair = board.fair_moves().len();
        with_fouls += usize::from(fair < board.empty_cells());
        only_fouls += usize::from(fair == 0);
        best_passes += usize::from(fair > 0 && ply.is_none());
    }
    assert!(with_fouls > 100 && only_fouls > 10 && best_passes > 10);
}

#[test]
fn short_wins_on_open_boards_are_those_of_trying_all_moves() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "open renju"));
    let mut compared = 0;
    for index in 0..200 {
        let mut board = random_renju(&mut rng, 12 + index % 16);
        let mover = board.turn();
        let most = if board.empty_cells() < 16 { 5 } else { 4 };
        let sides = [(mover, Outcome::Win), (mover.other(), Outcome::Loss)];
        let mut ends = (0..=most).flat_map(|plies| sides.map(|side| (plies, side)));
        if let Some((plies, (_, outcome))) =
            ends.find(|&(plies, side)| forces_win(&mut board, side.0, plies))
        {
            let fast = searcher.solve(&board, &mut default_work());
            assert_eq!((fast.outcome, fast.plies), (outcome, Some(plies)), "{board:?}");
            compared += usize::from(plies > 2);
        }
    }
    assert!(compared > 5);
}

#[test]
fn black_loses_where_the_only_block_is_a_foul() {
    for fouls in [Fouls::Refuse, Fouls::Lose] {
        let board = renju(fouls, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
        let solution = Searcher::default().solve(&board, &mut default_work());
        assert_eq!((solution.outcome, solution.plies), (Outcome::Loss, Some(2)));
        assert!(board.fair_moves().contains(&solution.cell.unwrap()));
    }
}

#[test]
fn the_upper_levels_force_a_foul_as_white() {
    // A four on g6 can only be blocked on g7, a double three.
    let board = renju(Fouls::Refuse, "h8 g3 f6 g5 f7 g4 g2 a1 h7");
    for (level, seed) in (3..=5).flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        let cell = choose(&mut Searcher::default(), &board, level, seed, &mut default_work());
        assert_eq!(board.rules().cell_name(cell.unwrap()), "g6", "level {level}");
    }
}

#[test]
fn no_level_plays_a_foul() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "no fouls"));
    for index in 0..250 {
        let mut board = random_renju(&mut rng, 5 + index % 37);
        while !board.is_over() {
            let budget = &mut work([0, 20_000][index % 2]);
            board.play(choose(&mut searcher, &board, 1 + index as i64 % 5, index, budget)).unwrap();
            assert_ne!(board.ending(), Some(Ending::Foul), "{board:?}");
        }
    }
}
