//! Whatever loads can be saved, loaded again, and undone to its start.
#![no_main]

use gridplay_core::recording::{Recordable, Recorded, Recorder, Verb};
use gridplay_core::save::to_json;
use gridplay_in_a_row::InARow;
use gridplay_minesweeper_solver::Minesweeper;

fn check<G: Recordable>(text: &str) {
    let Ok(mut held) = Recorded::<G>::load(text) else { return };
    let saved = to_json(&held.saved());
    assert_eq!(to_json(&Recorded::<G>::load(&saved).unwrap().saved()), saved);
    let (game, mut steps) = (held.game().saved(), 0);
    while held.attempt((Verb::Undo, [1, 0])).unwrap().is_ok() {
        steps += 1;
    }
    held.attempt((Verb::Redo, [steps, 0])).unwrap().unwrap();
    assert!(held.game().saved() == game);
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Minesweeper>(text);
    check::<InARow>(text);
});
