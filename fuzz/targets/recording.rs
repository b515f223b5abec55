//! Whatever replays looks the same forwards and backwards, and verifies on its own board. A
//! recording that loads inside a save can be saved, loaded again and replayed.
#![no_main]

use gridplay_core::recording::{Recordable, Recorded, Recorder};
use gridplay_core::save::to_json;
use gridplay_in_a_row::InARow;
use gridplay_minesweeper_solver::Minesweeper;

fn check_replay<G: Recordable>(text: &str) {
    let Ok((mut replay, times)) = Recorded::<G>::replay(text) else { return };
    assert!(times.is_sorted());
    if let Err(error) = replay.verify(text) {
        assert!(error.message.contains("past the limit"), "{error}");
    }
    let mut save_at = |index| replay.seek(index).map(|_| to_json(&replay.game().saved())).unwrap();
    let saves: Vec<String> = (0..times.len().min(200) as i64).map(&mut save_at).collect();
    for (index, save) in saves.iter().enumerate().rev() {
        assert_eq!(save_at(index as i64), *save);
    }
}

fn check_save<G: Recordable>(text: &str) {
    let Ok(loaded) = Recorded::<G>::load(text) else { return };
    let saved = to_json(&loaded.saved());
    assert_eq!(to_json(&Recorded::<G>::load(&saved).unwrap().saved()), saved);
    if let Ok(recording) = loaded.recording() {
        assert!(Recorded::<G>::replay(&to_json(&recording)).is_ok());
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_replay::<Minesweeper>(text);
    check_replay::<InARow>(text);
    check_save::<Minesweeper>(text);
    check_save::<InARow>(text);
});
