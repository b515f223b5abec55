//! Whatever reads as moves is written so that it reads the same.
#![no_main]

use gridplay_in_a_row::{Fouls, Options, Overline, Player, Rules};
use gridplay_text::read_moves;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (rows, cols, gravity) in [(6, 7, true), (4, 12, true), (15, 15, false), (11, 30, false)] {
        let rules = Rules::new(rows, cols, 5, gravity, Overline::Wins).unwrap();
        let fouls = if rows == cols { Fouls::Refuse } else { Fouls::None };
        let rules = rules.with_fouls(fouls).unwrap();
        let options = Options { rules, first_player: Player::One };
        if let Ok(game) = read_moves(options, text) {
            assert_eq!(read_moves(options, &game.notation()).unwrap().board(), game.board());
        }
    }
});
