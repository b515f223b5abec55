//! Whatever reads as MBF is written so that it reads the same.
#![no_main]

use gridplay_minesweeper::{read_mbf, write_mbf};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(layout) = read_mbf(bytes) {
        assert_eq!(read_mbf(&write_mbf(&layout).unwrap()), Ok(layout));
    }
});
