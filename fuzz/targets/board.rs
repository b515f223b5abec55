//! Whatever reads as a text board is written so that it reads the same.
#![no_main]

use gridplay_engine::minesweeper::Layout;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(layout) = Layout::from_text(text) {
        assert_eq!(Layout::from_text(&layout.to_text()), Ok(layout));
    }
});
