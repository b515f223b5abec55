//! Whatever reads as MBF is written so that it reads the same.
#![no_main]

use gridplay_engine::minesweeper::Layout;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(layout) = Layout::from_mbf(bytes) {
        assert_eq!(Layout::from_mbf(&layout.to_mbf().unwrap()), Ok(layout));
    }
});
