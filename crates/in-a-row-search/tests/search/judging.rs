//! Evaluations and reviews.

use std::num::NonZero;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Fouls, Overline, Player, Rules};
use gridplay_in_a_row_search::{
    Budget, Candidate, Evaluation, MoveReview, Outcome, Review, Searcher, Solution, Verdict,
};

use crate::boards::{
    default_work, empty, filled, free, gomoku_middle_game, played, random_renju, random_set_up,
    work,
};
use crate::minimax::Minimax;

fn evaluate(
    searcher: &mut Searcher,
    board: &Board,
    lines: usize,
    mut budget: Budget,
) -> Evaluation {
    searcher.evaluate(board, NonZero::new(lines).unwrap(), &mut budget, &mut |_| {})
}

fn review(searcher: &mut Searcher, board: &Board, units: Option<u64>) -> Vec<MoveReview> {
    let mut review = Review::new(board, searcher);
    while review.moves_left() > 0 {
        review.go_on(units, &mut work(u64::MAX));
    }
    review.finish(board.winner())
}

fn after_named(board: Board, plies: &str) -> Board {
    plies.split(' ').fold(board, |mut board, name| {
        let cell = (0..board.cells().len()).find(|&cell| board.rules().cell_name(cell) == name);
        assert_eq!(cell.is_none(), name == "pass");
        board.play(cell).unwrap();
        board
    })
}

fn points(outcome: Outcome) -> u16 {
    match outcome {
        Outcome::Win => 1000,
        Outcome::Draw => 500,
        Outcome::Loss => 0,
        Outcome::Unknown => panic!("nothing is proven"),
    }
}

/// Higher for a better move.
fn merit(solution: Solution) -> i32 {
    (i32::from(points(solution.outcome)) - 500) / 500 * (1000 - solution.plies.unwrap_or(0) as i32)
}

fn small_boards(seed: &str) -> impl Iterator<Item = Board> {
    let mut rng = Rng::new("test", seed);
    let boards = (0..).map(move |index| match index % 3 {
        0 => random_renju(&mut rng, 1 + index % 7),
        _ => random_set_up(&mut rng, [4, 6][index % 2], 2 + index % 7),
    });
    boards.filter(|board| board.empty_cells() <= 8 && !board.is_over())
}

fn with_random_moves(mut board: Board, rng: &mut Rng) -> Board {
    while !board.is_over() {
        let plies = board.legal_plies();
        board.play(plies[rng.below(plies.len())]).unwrap();
    }
    board
}

#[test]
fn proven_evaluations_are_those_of_minimax() {
    let mut searchers = [Searcher::default(), Searcher::default(), Searcher::generic()];
    for (index, board) in small_boards("evaluations").take(600).enumerate() {
        let (minimax, lines) = (&mut Minimax::default(), [1, 2, 100][index / 3 % 3]);
        let evaluation = evaluate(&mut searchers[index % 3], &board, lines, default_work());
        let Solution { outcome, plies, .. } = evaluation.solution;
        assert_eq!((outcome, plies), minimax.solve(&board), "{board:?}");
        assert_eq!(evaluation.score, points(outcome));

        let moves = board.fair_moves().into_iter();
        let mut merits: Vec<i32> =
            moves.map(|cell| merit(minimax.solve_move(&board, cell))).collect();
        merits.sort_by_key(|&merit| -merit);
        merits.truncate(lines);
        let found: Vec<i32> = evaluation.candidates.iter().map(|it| merit(it.solution)).collect();
        assert_eq!(found, merits, "{board:?}");
        for Candidate { score, solution, line } in evaluation.candidates {
            assert_eq!(solution, minimax.solve_move(&board, line[0]), "{board:?}");
            assert_eq!(score, points(solution.outcome));
            let end = played(board.clone(), &line);
            if !board.rules().has_fouls() {
                assert!(end.is_over(), "{board:?}");
                assert_eq!(
                    Solution::of_ended(end.winner(), board.turn()).outcome,
                    solution.outcome
                );
                assert!(
                    solution.plies.is_none_or(|plies| plies as usize == line.len()),
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn every_board_gets_ranked_moves_with_legal_lines_whatever_the_work() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "ranked"));
    for index in 0..240 {
        let board = match index % 3 {
            0 => random_renju(&mut rng, 20 + index % 30),
            _ => random_set_up(&mut rng, 12, 20 + index),
        };
        let (lines, units) = ([1, 3, 1000, 2][index % 4], [0, 5000, 40_000, 200_000, 1][index % 5]);
        let Evaluation { score, solution, candidates, .. } =
            evaluate(&mut searcher, &board, lines, work(units));
        assert_eq!(candidates.len(), lines.min(board.fair_moves().len()), "{board:?}");
        assert!(candidates.is_sorted_by_key(|it| 1000 - it.score), "{board:?}");
        assert!(board.rules().has_fouls() || candidates.iter().take(1).all(|it| it.score == score));
        assert!(solution.outcome != Outcome::Unknown || (1..1000).contains(&score), "{board:?}");
        let mut moves = board.fair_moves();
        for candidate in candidates {
            moves.swap_remove(moves.iter().position(|&cell| cell == candidate.cell()).unwrap());
            played(board.clone(), &candidate.line);
        }
    }
}

#[test]
fn estimates_rank_the_middle_well_above_the_edge() {
    let gomoku = after_named(free(15, 15, 5), "h8 h9 i9");
    for (board, middle) in [(gomoku, 5..=9), (empty(8, 9, 4, true, Overline::Wins), 3..=5)] {
        let all = evaluate(&mut Searcher::default(), &board, 1000, work(3_000_000)).candidates;
        let column = |candidate: &Candidate| candidate.cell() % board.rules().grid().cols();
        let edge = all.iter().find(|&candidate| column(candidate) == 0).unwrap();
        assert!([&all[0], edge].iter().all(|it| it.solution.outcome == Outcome::Unknown));
        assert!(middle.contains(&column(&all[0])), "{:?}", all[0]);
        assert!(all[0].score > edge.score + 50, "{:?} {edge:?}", all[0]);
    }
}

#[test]
fn an_evaluation_reports_as_it_deepens_and_ends_with_its_last_report() {
    for board in [gomoku_middle_game(), played(empty(8, 9, 4, true, Overline::Wins), &[67])] {
        let mut reports = Vec::new();
        let (lines, budget) = (NonZero::new(3).unwrap(), &mut work(3_000_000));
        let last =
            Searcher::default().evaluate(&board, lines, budget, &mut |it| reports.push(it.clone()));
        assert_eq!(reports.last(), Some(&last));
        assert!(
            reports.is_sorted_by_key(|report| report.depth) && reports[0].depth + 2 < last.depth
        );
        assert!(last.candidates.iter().all(|candidate| candidate.line.len() > 2), "{last:?}");
    }
}

#[test]
fn no_search_changes_the_evaluation_of_another() {
    let mut searcher = Searcher::default();
    let boards =
        [gomoku_middle_game(), played(empty(6, 7, 4, true, Overline::Wins), &[35, 36, 37, 41, 40])];
    for board in boards.iter().chain(&boards) {
        let fresh = evaluate(&mut Searcher::default(), board, 2, work(500_000));
        assert_eq!(evaluate(&mut searcher, board, 2, work(500_000)), fresh);
    }
}

#[test]
fn evaluations_of_the_largest_boards_keep_to_their_work() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "large evaluations"));
    for (win_length, gravity, lines) in [(3, false, 10_000), (5, false, 1), (30, true, 5)] {
        let board = filled(empty(100, 100, win_length, gravity, Overline::Wins), 30, &mut rng);
        let budget = &mut work(1_000_000);
        searcher.evaluate(&board, NonZero::new(lines).unwrap(), budget, &mut |_| {});
        assert!(budget.spent() < 1_400_000, "{}", budget.spent());
    }
}

#[test]
fn proven_blunders_are_exactly_the_moves_that_worsen_the_outcome() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "games"));
    let starts = small_boards("reviews").take(300).chain(std::iter::repeat_n(free(3, 3, 3), 20));
    let mut blunders = 0;
    for start in starts {
        let (minimax, mut board) = (&mut Minimax::default(), with_random_moves(start, &mut rng));
        let mut reviewed = review(&mut searcher, &board, None);
        while let Some(ply) = board.take_back() {
            let Some(cell) = ply.cell() else { continue };
            let (it, made) = (reviewed.pop().unwrap(), minimax.solve_move(&board, cell));
            assert_eq!((it.cell, it.player), (cell, board.turn() as u8));
            let moves = board.legal_moves().into_iter();
            let top = moves.map(|cell| merit(minimax.solve_move(&board, cell))).max().unwrap();
            let best = minimax.solve_move(&board, it.best);
            assert_eq!(merit(best), top, "{board:?}");
            assert_eq!(
                [it.before, it.after],
                [best.outcome, made.outcome].map(points),
                "{board:?}"
            );
            let only_a_pass_wins = top == 0 && minimax.solve(&board).0 == Outcome::Win;
            assert!(it.proven || only_a_pass_wins, "{board:?}");
            let verdict = match it.after < it.before {
                true => Verdict::Blunder,
                false if it.before == 0 => Verdict::Lost,
                false if merit(made) == top => Verdict::Best,
                false => Verdict::Good,
            };
            assert_eq!(it.verdict, verdict, "{board:?} {cell}");
            blunders += usize::from(verdict == Verdict::Blunder);
        }
        assert!(reviewed.is_empty());
    }
    assert!(blunders > 100);
}

#[test]
fn a_review_of_gomoku_finds_the_move_that_ignored_a_three() {
    // After h8 h9 i8 g8 i9 i10, Black plays a15.
    let board = played(free(15, 15, 5), &[112, 97, 113, 111, 98, 83, 0, 69, 55, 125]);
    let reviewed = review(&mut Searcher::default(), &board, Some(1_000_000));
    assert_eq!(
        (reviewed[6].verdict, reviewed[6].after, reviewed[6].proven),
        (Verdict::Blunder, 0, false)
    );
    assert!(["f7", "j11"].contains(&board.rules().cell_name(reviewed[6].best).as_str()));
    assert!(reviewed[7..].iter().all(|it| it.proven && it.before == it.after));
    assert!(reviewed.windows(2).all(|pair| pair[0].after + pair[1].before == 1000));
}

#[test]
fn verdicts_change_at_their_thresholds() {
    for (before, after, verdict) in [
        (600, 600, Verdict::Good),
        (600, 501, Verdict::Good),
        (600, 500, Verdict::Inaccuracy),
        (600, 351, Verdict::Inaccuracy),
        (600, 350, Verdict::Blunder),
        (99, 50, Verdict::Good),
        (99, 49, Verdict::Inaccuracy),
        (0, 0, Verdict::Lost),
        (30, 0, Verdict::Lost),
        (31, 0, Verdict::Inaccuracy),
        (99, 0, Verdict::Inaccuracy),
        (100, 0, Verdict::Blunder),
        (110, 10, Verdict::Inaccuracy),
    ] {
        assert_eq!(Verdict::of(before, after, false, false), verdict, "{before} {after}");
    }
    assert_eq!(Verdict::of(10, 0, false, true), Verdict::Inaccuracy);
    assert_eq!(Verdict::of(0, 0, false, true), Verdict::Lost);
}

#[test]
fn a_close_game_gets_every_mark_by_what_its_moves_give_away() {
    let moves = "h9 i10 g10 i8 i7 h8 g7 h7 g6 h6 j8 i11 e10 k10 f10 d10 k11 g8 h5 e8 f8 f11 j9 j10";
    let board = after_named(free(15, 15, 5), moves);
    let reviewed = review(&mut Searcher::default(), &board, Some(300_000));
    for it in &reviewed {
        assert_eq!(it.verdict, Verdict::of(it.before, it.after, it.best == it.cell, it.hastened));
        assert!(it.best != it.cell || it.before == it.after, "{it:?}");
    }
    for verdict in [Verdict::Best, Verdict::Good, Verdict::Inaccuracy, Verdict::Blunder] {
        assert!(reviewed.iter().any(|it| it.verdict == verdict), "{verdict:?} {reviewed:?}");
    }
}

#[test]
fn a_move_is_not_blamed_for_being_worse_than_a_pass() {
    let rules = Rules::new(15, 15, 5, false, Overline::Wins).unwrap().with_fouls(Fouls::Refuse);
    let board = after_named(Board::new(rules.unwrap(), Player::One), "h8 a1 i9 a15 pass j10");
    let last = review(&mut Searcher::default(), &board, Some(1_000_000))[4];
    assert!(
        last.before < 100 && !matches!(last.verdict, Verdict::Inaccuracy | Verdict::Blunder),
        "{last:?}"
    );
}

#[test]
fn with_long_lines_the_engine_stays_near_even_against_itself_and_finds_no_fault() {
    let mut searcher = Searcher::default();
    for (side, win_length) in [(20, 12), (12, 6)] {
        let mut board = empty(side, side, win_length, true, Overline::Wins);
        for _ in 0..6 {
            let Evaluation { score, candidates, .. } =
                evaluate(&mut searcher, &board, 1, work(500_000));
            assert!((400..=600).contains(&score), "{score} {board:?}");
            board.place(candidates[0].cell()).unwrap();
        }
        let reviewed = review(&mut searcher, &board, Some(500_000));
        assert!(
            reviewed.iter().all(|it| matches!(it.verdict, Verdict::Best | Verdict::Good)),
            "{reviewed:?}"
        );
    }
}

#[test]
fn with_long_lines_an_empty_board_stays_near_even_from_depth_to_depth() {
    for (side, win_length, gravity) in [(19, 6, false), (30, 10, false), (20, 7, true)] {
        let board = empty(side, side, win_length, gravity, Overline::Wins);
        let mut scores = Vec::new();
        let (lines, budget) = (NonZero::<usize>::MIN, &mut work(2_000_000));
        Searcher::default().evaluate(&board, lines, budget, &mut |it| scores.push(it.score));
        let is_near_even = |score: &u16| (400..700).contains(score);
        assert!(scores.len() > 3 && scores.iter().all(is_near_even), "{side}: {scores:?}");
    }
}

#[test]
fn with_no_work_an_evaluation_still_has_a_first_impression() {
    let mut board = free(15, 15, 5);
    [112, 0, 98, 210].into_iter().for_each(|cell| board.place(cell).unwrap());
    let glance = evaluate(&mut Searcher::default(), &board, 2, work(0));
    assert!(glance.depth == 0 && glance.score > 700, "{glance:?}");
    let glance = evaluate(&mut Searcher::default(), &free(7, 7, 5), 2, work(0));
    assert_eq!(glance.candidates[0].cell(), 24);
}
