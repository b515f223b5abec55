//! The fast ways of proving, each alone against a slow one.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Player};

use super::fours::Fours;
use super::hunt::Ground;
use super::prover::{Answer, EXHAUSTIVE, Question};
use super::{Memory, Prover};
use crate::Budget;
use crate::position::Tension;
use crate::solvers::Catalogues;
use crate::tests::variants;

fn work(units: u64) -> Budget<'static> {
    Budget::new(units, &|| false)
}

/// Hands `check` boards of each rule in which nobody is about to win, full of threes and near fouls.
fn on_crowded_boards(side: usize, count: usize, mut check: impl FnMut(&Board, &mut Catalogues)) {
    let [freestyle, exact, renju] = variants(side as i64);
    let mut rng = Rng::new("test", "crowded boards");
    for rules in [freestyle, exact, renju, renju] {
        let mut catalogues = Catalogues::default();
        for _ in 0..count {
            let mut board = Board::new(rules, Player::One);
            for _ in 0..side * side / 3 + rng.below(side * side) {
                if board.place(rng.below(side * side)).is_ok()
                    && (board.is_over() || catalogues.position(&board).tension() != Tension::Calm)
                {
                    board.take_back();
                }
            }
            check(&board, &mut catalogues);
        }
    }
}

fn winning_cells(board: &Board, player: Player) -> Vec<usize> {
    let wins = |&cell: &usize| !board.lines_through(cell, player).is_empty();
    (0..board.cells().len()).filter(|&cell| board.cells()[cell].is_none()).filter(wins).collect()
}

/// Whether the mover wins by fours, by the rules alone.
fn wins_by_fours(board: &mut Board) -> bool {
    let mover = board.turn();
    let wins_after_four = |board: &mut Board| match winning_cells(board, mover)[..] {
        [] => false,
        _ if !winning_cells(board, mover.other()).is_empty() => false,
        [block] if board.place(block).is_ok() => {
            let wins = wins_by_fours(board);
            board.take_back();
            wins
        }
        _ => true,
    };
    board.fair_moves().into_iter().any(|cell| {
        board.place(cell).unwrap();
        let wins = board.winner() == Some(mover) || wins_after_four(board);
        board.take_back();
        wins
    })
}

#[test]
fn the_search_over_fours_finds_the_wins_that_a_plain_one_does_and_no_others() {
    let (mut memory, mut long_wins) = (Memory::default(), 0);
    on_crowded_boards(9, 60, |board, catalogues| {
        memory.start(81, None);
        let mut fours = Fours::new(&mut memory.table, true);
        let win = fours.attack(&mut catalogues.position(board), &mut work(u64::MAX));
        assert_eq!(win.is_some(), wins_by_fours(&mut board.clone()), "{board:?}");
        long_wins += usize::from(win.is_some_and(|win| win.plies > 7));
    });
    assert!(long_wins > 10, "{long_wins}");
}

#[test]
fn what_the_hunt_proves_holds_in_a_search_of_every_move() {
    let (mut memory, mut checked) = (Memory::default(), [0; 2]);
    on_crowded_boards(8, 100, |board, catalogues| {
        let position = &mut catalogues.position(board);
        position.consult_network();
        memory.start(64, None);
        for (attacker, checked) in checked.iter_mut().enumerate() {
            let (table, budget) = (&mut memory.table, &mut work(100_000));
            let ground = &mut Ground { position, table, budget };
            let found = memory.hunts[attacker].run(ground, attacker, None);
            if found.cost > 0 {
                continue;
            }
            let after = found.cell.filter(|_| attacker == 0);
            let plies = found.plies - u8::from(after.is_some());
            let question = Question { attacker, plies, effort: EXHAUSTIVE };
            let budget = &mut work(3_000_000);
            let (answer, _) =
                Prover::new(board, position, &mut memory).ask(position, after, question, budget);
            let is_confirmed = matches!(answer, Answer::Wins(_));
            assert!(is_confirmed || budget.is_exhausted(), "{attacker} {board:?}");
            *checked += usize::from(is_confirmed && plies > 5);
        }
    });
    assert!(checked[0] > 50 && checked[1] > 5, "{checked:?}");
}
