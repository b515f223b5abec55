//! Whatever reads as a text board is written so that it reads the same.
#![no_main]

use gridplay_text::{read_board, write_board};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(layout) = read_board(text) {
        assert_eq!(read_board(&write_board(&layout)), Ok(layout));
    }
});
