use gridplay_minesweeper::{Face, Status};
use gridplay_minesweeper_solver::{Advice, Hint, Minesweeper, hint, probabilities};

use crate::plain::Puzzle;
use crate::positions::{lattice, new_game, request, small_games};

fn follow(game: &mut Minesweeper, hint: &Hint) {
    let before = if hint.action == Advice::Unflag { Face::FLAGGED } else { Face::HIDDEN };
    assert_eq!(game.view().faces[hint.cell], before);
    match hint.action {
        Advice::Reveal => game.reveal(hint.cell).unwrap(),
        Advice::Flag | Advice::Unflag => game.toggle_flag(hint.cell).unwrap().unwrap(),
    };
}

/// Whether the numbers in `reasons` force the hint, with the mine count if it says so.
fn forces(game: &Minesweeper, hint: &Hint, reasons: &[u32]) -> bool {
    let view = game.view();
    let mut puzzle = Puzzle::of(view.grid, view.faces);
    let chances = if hint.uses_mine_count {
        let by_numbers = puzzle.chances(|_| 1.0).unwrap();
        assert_ne!(by_numbers[hint.cell], hint.risk, "the count is not needed in {view:?}");
        for cell in (0..by_numbers.len()).filter(|&cell| by_numbers[cell] == 1.0) {
            puzzle.is_mine[cell] = Some(true);
        }
        puzzle.keeping(reasons).chances_with(view.mines)
    } else {
        puzzle.keeping(reasons).chances(|_| 1.0)
    };
    chances.unwrap()[hint.cell] == hint.risk
}

#[test]
fn a_hint_is_certain_whenever_a_move_is_and_gives_its_true_risk() {
    for game in small_games("risks").take(2000) {
        let (view, hint) = (game.view(), hint(&game).unwrap());
        let chances = Puzzle::of(view.grid, view.faces).chances_with(view.mines).unwrap();
        let is_certain_move = |(&face, &chance): (&Face, &f64)| {
            (chance == 0.0 && face.adjacent().is_none()) || (chance == 1.0 && face == Face::HIDDEN)
        };
        assert_eq!(hint.is_certain(), view.faces.iter().zip(&chances).any(is_certain_move));
        assert!((hint.risk - chances[hint.cell]).abs() < 1e-12, "{hint:?} in {view:?}");
    }
}

#[test]
fn the_reasons_force_the_move_and_none_can_be_left_out() {
    let (mut by_count, mut longest) = (0, 0);
    for game in small_games("reasons").take(1200) {
        let hint = hint(&game).unwrap();
        if !hint.is_certain() {
            assert!(hint.because.is_empty() && !hint.uses_mine_count);
            continue;
        }
        assert!(forces(&game, &hint, &hint.because), "{hint:?} in {:?}", game.view());
        for index in 0..hint.because.len() {
            let rest = [&hint.because[..index], &hint.because[index + 1..]].concat();
            assert!(!forces(&game, &hint, &rest), "{hint:?} in {:?}", game.view());
        }
        by_count += usize::from(hint.uses_mine_count);
        longest = longest.max(hint.because.len());
    }
    assert!(by_count > 50 && longest > 2);
}

#[test]
fn following_hints_ends_the_game_and_only_a_guess_can_lose_it() {
    let experts = (0..10).map(|seed| new_game(&request(16, 30, 99), seed));
    for mut game in small_games("progress").take(1000).chain(experts) {
        // A cell is unflagged and revealed, or flagged.
        for _ in 0..2 * game.view().faces.len() {
            let Some(hint) = hint(&game) else { break };
            follow(&mut game, &hint);
            assert!(game.status() != Status::Lost || !hint.is_certain());
        }
        assert!(matches!(game.status(), Status::Won | Status::Lost));
    }
}

#[test]
fn hints_stay_sound_in_a_region_too_wide_to_count() {
    let mut game = lattice(45);
    assert!(!probabilities(&game).unwrap().exact);
    for _ in 0..5 {
        let hint = hint(&game).unwrap();
        let is_mine = game.layout().unwrap().is_mine(hint.cell);
        assert_eq!(hint.risk, f64::from(u8::from(is_mine)));
        follow(&mut game, &hint);
    }
}

#[test]
fn a_hint_lists_exactly_the_mines_that_its_reasons_prove() {
    let mut beside_a_safe_cell = 0;
    for game in small_games("mines").take(1200) {
        let (view, mut hint) = (game.view(), hint(&game).unwrap());
        let mut puzzle = Puzzle::of(view.grid, view.faces);
        let chances = if hint.uses_mine_count {
            let by_numbers = puzzle.chances(|_| 1.0).unwrap();
            for cell in (0..by_numbers.len()).filter(|&cell| by_numbers[cell] == 1.0) {
                puzzle.is_mine[cell] = Some(true);
            }
            puzzle.keeping(&hint.because).chances_with(view.mines)
        } else {
            puzzle.keeping(&hint.because).chances(|_| 1.0)
        };
        let proven = (0..).zip(chances.unwrap()).filter(|&(_, chance)| chance == 1.0);
        hint.mines.sort_unstable();
        assert_eq!(
            hint.mines,
            Vec::from_iter(proven.map(|(cell, _)| cell)),
            "{hint:?} in {view:?}"
        );
        beside_a_safe_cell += usize::from(hint.risk == 0.0 && !hint.mines.is_empty());
    }
    assert!(beside_a_safe_cell > 100);
}
