use std::cell::Cell;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Overline};
use gridplay_in_a_row_search::{Budget, Outcome, Searcher, Solution};

use crate::boards::{choose, empty, filled, free, gomoku_middle_game, played, work};

/// Every kind of search, each with a budget of its own.
const SEARCHES: [fn(&mut Searcher, &Board, &mut Budget); 3] = [
    |searcher, board, budget| assert!(choose(searcher, board, 5, 0, budget).is_some()),
    |searcher, board, budget| _ = searcher.solve(board, budget),
    |searcher, board, budget| {
        assert_eq!(searcher.analyze(board, budget).len(), board.legal_moves().len())
    },
];

#[test]
fn a_portion_leaves_the_rest_of_the_budget() {
    let mut budget = work(100);
    assert!(!budget.portion(10, |portion| portion.spend(10)));
    assert!(budget.spend(80));
    assert!(!budget.portion(50, |portion| portion.spend(10)));
    assert!(budget.is_exhausted());
}

#[test]
fn a_stop_within_a_portion_ends_the_whole_budget() {
    let mut budget = Budget::new(u64::MAX, &|| true);
    budget.portion(1 << 40, |portion| portion.spend(1 << 20));
    assert!(budget.is_exhausted());
}

#[test]
fn searches_of_the_largest_boards_keep_to_their_work_on_a_small_stack() {
    let search_all = || {
        let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "large"));
        for (rows, win_length) in
            [(100, 1), (100, 3), (100, 5), (100, 6), (100, 30), (100, 100), (1, 4)]
        {
            for (gravity, overline) in
                [(false, Overline::Wins), (false, Overline::Ignored), (true, Overline::Ignored)]
            {
                for pieces in [1, 30 * rows as usize] {
                    let board =
                        filled(empty(rows, 100, win_length, gravity, overline), pieces, &mut rng);
                    for search in SEARCHES {
                        let mut budget = work(300_000);
                        search(&mut searcher, &board, &mut budget);
                        assert!(
                            budget.spent() < 400_000,
                            "{} under {:?}",
                            budget.spent(),
                            board.rules()
                        );
                    }
                }
            }
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(search_all).unwrap().join().unwrap();
}

#[test]
fn the_stop_condition_ends_a_search_that_has_no_limit() {
    for search in SEARCHES {
        let polls = Cell::new(0);
        let stop = || {
            polls.set(polls.get() + 1);
            polls.get() >= 20
        };
        search(&mut Searcher::default(), &gomoku_middle_game(), &mut Budget::new(u64::MAX, &stop));
        assert_eq!(polls.get(), 20);
    }
}

#[test]
fn moves_too_hard_to_solve_do_not_starve_the_others() {
    // Only near the last cells can the player to move make two open threes.
    let (board, polls) =
        (played(free(15, 15, 5), &[189, 0, 190, 14, 161, 105, 176, 210]), Cell::new(0));
    let stop = || polls.replace(polls.get() + 1) > 100;
    let solutions = Searcher::default().analyze(&board, &mut Budget::new(u64::MAX, &stop));
    assert_eq!(solutions[0].outcome, Outcome::Unknown);
    assert!(solutions.contains(&Solution {
        outcome: Outcome::Win,
        plies: Some(5),
        cell: Some(191)
    }));
}

#[test]
fn only_a_move_with_no_limit_on_work_goes_on_from_the_last() {
    // The player to move wins, but not at a glance.
    let board = played(free(15, 15, 5), &[112, 0, 113, 14, 97, 210]);
    let mut searcher = Searcher::default();
    let spent = [1 << 40, u64::MAX, u64::MAX, 1 << 40].map(|limit| {
        let budget = &mut work(limit);
        choose(&mut searcher, &board, 5, 0, budget);
        budget.spent()
    });
    assert_eq!([spent[1], spent[3]], [spent[0]; 2]);
    assert!(spent[2] < spent[0] / 2, "{spent:?}");
}
