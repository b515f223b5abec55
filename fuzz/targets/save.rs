//! Whatever loads can be saved, loaded again, and undone to its start.
#![no_main]

use gridplay_core::game::Game;
use gridplay_core::history::Direction;
use gridplay_in_a_row::InARow;
use gridplay_minesweeper_solver::Minesweeper;

fn check<G: Game>(text: &str) {
    let Ok(mut game) = G::load(text) else { return };
    let saved = game.save();
    assert_eq!(G::load(&saved).unwrap().save(), saved);
    let mut steps = 0;
    while game.travel(Direction::Back, 1).is_ok() {
        steps += 1;
    }
    game.travel(Direction::Forward, steps).unwrap();
    assert_eq!(game.save(), saved);
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Minesweeper>(text);
    check::<InARow>(text);
});
