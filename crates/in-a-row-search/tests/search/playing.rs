use std::collections::HashSet;

use gridplay_core::error::Code;
use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Overline, Player};
use gridplay_in_a_row_search::{Budget, Level, Outcome, Searcher};

use crate::boards::{
    after, choose, default_work, empty, free, gomoku_middle_game, played, random, work,
};
use crate::minimax::Minimax;

/// The winner when two levels play on from a position, the first of them to move.
fn play_out(
    searcher: &mut Searcher,
    mut board: Board,
    levels: [i64; 2],
    units: u64,
    seed: usize,
) -> Option<Player> {
    for level in levels.into_iter().cycle() {
        let Some(cell) =
            choose(searcher, &board, level, seed + 1000 * board.moves().len(), &mut work(units))
        else {
            break;
        };
        board.place(cell).unwrap();
    }
    board.winner()
}

#[test]
fn levels_run_from_one_to_five() {
    assert_eq!(Level::new(5), Ok(Level::STRONGEST));
    assert!(Level::new(1).is_ok());
    for level in [0, 6, -1, 261] {
        let error = Level::new(level).unwrap_err();
        assert_eq!(error.code, Code::InvalidArgument);
        assert_eq!(error.message, format!("level must be from 1 to 5, got {level}"));
    }
}

#[test]
fn moves_are_legal_and_from_level_two_take_a_win_and_block_a_loss_on_any_budget() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "tactics"));
    let (mut wins, mut blocks) = (0, 0);
    for seed in 0..400 {
        let empty_cells = 1 + rng.below(100);
        let board = random(&mut rng, 14, empty_cells);
        let completing = |player| -> Vec<usize> {
            let moves = board.legal_moves().into_iter();
            moves.filter(|&cell| board.makes_line(cell, player)).collect()
        };
        let (own, other) = (completing(board.turn()), completing(board.turn().other()));
        wins += usize::from(!own.is_empty());
        blocks += usize::from(own.is_empty() && !other.is_empty());
        let urgent = if own.is_empty() { other } else { own };
        for (level, units) in (1..=5).flat_map(|level| [(level, 0), (level, 20_000)]) {
            let cell = choose(&mut searcher, &board, level, seed, &mut work(units)).unwrap();
            assert!(board.legal_moves().contains(&cell), "level {level}, {board:?}");
            assert!(
                level == 1 || urgent.is_empty() || urgent.contains(&cell),
                "level {level}, {board:?}"
            );
        }
    }
    assert!(wins > 20 && blocks > 20, "{wins} wins, {blocks} blocks");
}

#[test]
fn level_five_keeps_the_outcome_of_small_boards() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "endgames"));
    for seed in 0..300 {
        let board = random(&mut rng, 5, 8);
        if board.cells().len() - board.moves().len() == 8 {
            let mut minimax = Minimax::default();
            let cell = choose(&mut searcher, &board, 5, seed, &mut default_work()).unwrap();
            assert_eq!(
                minimax.solve_move(&board, cell).outcome,
                minimax.solve(&board).0,
                "{board:?}"
            );
        }
    }
}

#[test]
fn level_five_never_loses_tic_tac_toe_on_any_line() {
    let (mut searcher, mut minimax) = (Searcher::default(), Minimax::default());
    for (index, board) in Minimax::positions(free(3, 3, 3)).iter().enumerate() {
        for seed in 0..3 {
            if let Some(cell) =
                choose(&mut searcher, board, 5, 3 * index + seed, &mut default_work())
            {
                assert_eq!(
                    minimax.solve_move(board, cell).outcome,
                    minimax.solve(board).0,
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn level_five_moving_first_wins_four_in_a_row_after_every_reply() {
    let (mut searcher, start) = (Searcher::default(), free(10, 10, 4));
    for seed in 0..99 {
        let opened = after(&start, choose(&mut searcher, &start, 5, seed, &mut work(0)).unwrap());
        let board = after(&opened, opened.legal_moves()[seed]);
        let defender = 1 + seed as i64 % 5;
        let winner = play_out(&mut searcher, board, [5, defender], Budget::DEFAULT_WORK, seed);
        assert_eq!(winner, Some(Player::One), "seed {seed}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let mut searcher = Searcher::default();
    let large_gravity = empty(10, 12, 5, true, Overline::Wins);
    let exactly_five = empty(13, 13, 5, false, Overline::Ignored);
    for board in [free(15, 15, 5), large_gravity, exactly_five] {
        for level in 2..=4 {
            let mut lead = 0;
            for seed in 0..10 {
                for (levels, stronger) in
                    [([level, level - 1], Player::One), ([level - 1, level], Player::Two)]
                {
                    let winner = play_out(&mut searcher, board.clone(), levels, 200_000, seed);
                    lead += winner.map_or(0, |winner| if winner == stronger { 1 } else { -1 });
                }
            }
            assert!(lead >= 6, "level {level} leads by {lead} under {:?}", board.rules());
        }
    }
}

#[test]
fn a_long_line_is_built_against_no_resistance() {
    let mut searcher = Searcher::default();
    for (side, win_length) in [(20, 7), (30, 12), (40, 20)] {
        for level in 2..=5 {
            let winner =
                play_out(&mut searcher, free(side, side, win_length), [level, 1], 50_000, 0);
            assert_eq!(winner, Some(Player::One), "level {level}, {win_length} in a row");
        }
    }
}

#[test]
fn earlier_searches_change_neither_the_move_nor_the_work() {
    let (mut used, mut rng) = (Searcher::default(), Rng::new("test", "history"));
    for seed in 0..20 {
        let board = if seed % 2 == 0 { gomoku_middle_game() } else { random(&mut rng, 12, 100) };
        let search = |searcher: &mut Searcher| {
            let mut budget = work(300_000);
            let cell = choose(searcher, &board, 1 + seed as i64 % 5, seed, &mut budget);
            (cell, budget.spent(), searcher.solve(&board, &mut work(50_000)))
        };
        let fresh = search(&mut Searcher::default());
        assert_eq!([search(&mut used), search(&mut used)], [fresh; 2], "{board:?}");
    }
}

#[test]
fn seeds_vary_the_moves_of_every_level() {
    let mut searcher = Searcher::default();
    for board in [free(3, 3, 3), free(10, 10, 4), after(&free(15, 15, 5), 112)] {
        for level in 1..=5 {
            let moves =
                (0..20).map(|seed| choose(&mut searcher, &board, level, seed, &mut work(200_000)));
            assert!(moves.collect::<HashSet<_>>().len() > 1, "level {level}, {:?}", board.rules());
        }
    }
}

#[test]
fn a_forced_or_proven_move_takes_little_work() {
    let mut searcher = Searcher::default();
    let must_block = played(free(15, 15, 5), &[112, 111, 113, 0, 114, 30, 115]);
    let won = played(free(10, 10, 4), &[44, 45]);
    assert_eq!(searcher.solve(&won, &mut default_work()).outcome, Outcome::Win);
    for board in [must_block, won, free(3, 3, 3), free(5, 4, 4)] {
        let mut budget = default_work();
        choose(&mut searcher, &board, 5, 0, &mut budget);
        assert!(budget.spent() < Budget::DEFAULT_WORK / 50, "{} for {board:?}", budget.spent());
    }
}
