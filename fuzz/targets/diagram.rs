//! Whatever reads as a diagram and can stand on a board is drawn so that it reads the same.
#![no_main]

use gridplay_core::game::Game;
use gridplay_in_a_row::{InARow, Options, Overline, Player, Rules, SetUp};
use gridplay_text::read_diagram;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (rows, cols, gravity) in [(3, 3, false), (3, 4, true), (1, 5, false)] {
        let rules = Rules::new(rows, cols, 3, gravity, Overline::Wins).unwrap();
        let options = Options { rules, first_player: Player::One };
        let Ok(cells) = read_diagram(text, rules.grid(), false) else { continue };
        if let Ok(set_up) = SetUp::new(options, cells.clone(), Some(Player::One)) {
            let drawn = InARow::from_set_up(options, set_up).ascii();
            assert_eq!(read_diagram(&drawn, rules.grid(), false), Ok(cells));
        }
    }
});
