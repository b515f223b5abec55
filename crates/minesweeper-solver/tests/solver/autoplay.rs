use gridplay_core::game::Game;
use gridplay_core::history::Direction;
use gridplay_minesweeper::{Face, Status};
use gridplay_minesweeper_solver::{autoplay, probabilities};

use crate::positions::{drawn, lattice, new_game, request, small_games};

#[test]
fn autoplay_ends_any_game_whatever_is_flagged() {
    for mut game in small_games("autoplay").take(2000).chain([lattice(45)]) {
        let status = autoplay(&mut game).unwrap();
        assert!(matches!(status, Status::Won | Status::Lost) && status == game.status());
    }
}

#[test]
fn autoplay_cannot_tell_apart_boards_that_look_alike() {
    let mut results =
        [["oo*", "oo."], ["oo.", "oo*"]].map(|rows| autoplay(&mut drawn(&rows)).unwrap());
    results.sort_by_key(|&status| status == Status::Lost);
    assert_eq!(results, [Status::Won, Status::Lost]);
}

#[test]
fn autoplay_loses_only_on_a_guess_made_when_no_cell_was_safe() {
    for seed in 0..200 {
        let mut game = new_game(&request(16, 30, 99), seed);
        if autoplay(&mut game) == Ok(Status::Lost) {
            let fatal = game.view().faces.iter().position(|&face| face == Face::EXPLODED).unwrap();
            game.travel(Direction::Back, 1).unwrap();
            let (risks, faces) = (probabilities(&game).unwrap().values, game.view().faces);
            assert!(risks[fatal] < 1.0);
            assert!(
                faces.iter().zip(risks).all(|(face, risk)| face.adjacent().is_some() || risk > 0.0)
            );
        }
    }
}

#[test]
fn autoplay_finishes_a_board_that_takes_thousands_of_lucky_guesses() {
    // Surveying the board before each coin flip would take minutes.
    let rows = ["ooo.", "ooo*"].map(|tile| tile.repeat(30_000));
    assert_eq!(autoplay(&mut drawn(&[&rows[0], &rows[1]])), Ok(Status::Won));
}
