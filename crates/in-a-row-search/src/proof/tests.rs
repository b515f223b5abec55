//! The fast ways of proving, each alone against a slow one.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Player};

use super::fours::Fours;
use super::hunt::Ground;
use super::prover::{Answer, EXHAUSTIVE, Question};
use super::{Memory, Prover};
use crate::Budget;
use crate::position::{PatternBoard, Tension};
use crate::solvers::Catalogues;
use crate::tests::variants;

fn work(units: u64) -> Budget<'static> {
    Budget::new(units, &|| false)
}

/// Hands `check` boards of each rule in which nobody is about to win, full of threes and near fouls.
/// Those of one rule share a memory.
fn on_crowded_boards(
    side: usize,
    count: usize,
    mut check: impl FnMut(&Board, &mut PatternBoard, &mut Memory),
) {
    let [freestyle, exact, renju] = variants(side as i64);
    let mut rng = Rng::new("test", "crowded boards");
    for rules in [freestyle, exact, renju, renju] {
        let (mut catalogues, mut memory) = (Catalogues::default(), Memory::default());
        memory.start(side * side, None);
        for _ in 0..count {
            let mut board = Board::new(rules, Player::One);
            for _ in 0..side * side / 3 + rng.below(side * side) {
                if board.place(rng.below(side * side)).is_ok()
                    && (board.is_over() || catalogues.position(&board).tension() != Tension::Calm)
                {
                    board.take_back();
                }
            }
            check(&board, &mut catalogues.position(&board), &mut memory);
        }
    }
}

fn winning_cells(board: &Board, player: Player) -> Vec<usize> {
    let wins = |&cell: &usize| board.makes_line(cell, player);
    (0..board.cells().len()).filter(|&cell| board.cells()[cell].is_none()).filter(wins).collect()
}

/// Whether the mover wins by fours within so many plies, starting on one of these cells. It goes by
/// the rules alone.
fn wins_by_fours(board: &mut Board, cells: Vec<usize>, plies: u8) -> bool {
    let mover = board.turn();
    let wins_after_four = |board: &mut Board| match winning_cells(board, mover)[..] {
        [] => false,
        _ if plies < 3 || !winning_cells(board, mover.other()).is_empty() => false,
        [block] if board.place(block).is_ok() => {
            let wins = wins_by_fours(board, board.fair_moves(), plies - 2);
            board.take_back();
            wins
        }
        _ => true,
    };
    cells.into_iter().any(|cell| {
        board.place(cell).unwrap();
        let wins = board.winner() == Some(mover) || wins_after_four(board);
        board.take_back();
        wins
    })
}

#[test]
fn the_search_over_fours_finds_the_wins_that_a_plain_one_does_and_no_others() {
    let mut long_wins = 0;
    on_crowded_boards(9, 60, |board, position, memory| {
        let win = Fours::new(&mut memory.table, true).attack(position, &mut work(u64::MAX));
        let (cells, plies) =
            win.map_or((board.fair_moves(), u8::MAX), |it| (vec![it.cell], it.plies));
        assert_eq!(win.is_some(), wins_by_fours(&mut board.clone(), cells, plies), "{board:?}");
        long_wins += usize::from(win.is_some() && plies > 7);
    });
    assert!(long_wins > 10, "{long_wins}");
}

#[test]
fn what_an_often_interrupted_hunt_proves_holds_in_a_search_of_every_move() {
    let (mut confirmed, mut too_deep) = ([0; 2], 0);
    on_crowded_boards(8, 100, |board, position, memory| {
        position.consult_network();
        for (attacker, confirmed) in confirmed.iter_mut().enumerate() {
            let mut turns = (0..20).map(|_| {
                let (table, budget) = (&mut memory.table, &mut work(5000));
                let hunt = &mut memory.hunts[position.colour(attacker)];
                hunt.run(&mut Ground { attacker, position, table, budget }, None)
            });
            let Some(found) = turns.find(|found| found.cost == 0) else { continue };
            let after = found.cell.filter(|_| attacker == 0);
            let plies = found.plies - u8::from(after.is_some());
            let question = Question { attacker, plies, effort: EXHAUSTIVE };
            let budget = &mut work(3_000_000);
            match Prover::new(board, position, memory).ask(position, after, question, budget).0 {
                Answer::Wins(_) => *confirmed += usize::from(plies > 5),
                Answer::Held(_) if budget.is_exhausted() => too_deep += 1,
                Answer::Held(_) => panic!("{attacker} does not win {board:?}"),
            }
        }
    });
    assert!(confirmed[0] > 50 && confirmed[1] > 5, "{confirmed:?}");
    assert!(10 * too_deep < confirmed[0], "{too_deep} {confirmed:?}");
}
