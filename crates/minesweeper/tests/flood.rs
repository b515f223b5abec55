//! The scanline flood against a plain one, on boards wider than the words that it reads.

use gridplay_core::game::Game;
use gridplay_core::rng::Rng;
use gridplay_minesweeper::{Face, FirstClick, Minesweeper, Request};

fn plain_flood(game: &Minesweeper, start: usize) -> Vec<usize> {
    let (faces, values) = (game.view().faces, game.layout().unwrap().values());
    let mut opened = vec![false; faces.len()];
    let mut pending = vec![start];
    while let Some(cell) = pending.pop() {
        if faces[cell] == Face::HIDDEN && !opened[cell] {
            opened[cell] = true;
            pending.extend(game.grid().neighbours(cell).filter(|_| values[cell] == 0));
        }
    }
    (0..faces.len()).filter(|&cell| opened[cell]).collect()
}

#[test]
fn a_flood_opens_what_a_plain_one_does_around_flags_and_earlier_floods() {
    let mut rng = Rng::new("test", "flood");
    for seed in 0..2000 {
        let (rows, cols) = (1 + rng.below(12), 1 + rng.below(70));
        let area = rows * cols;
        let [rows, cols, mines] = [rows, cols, rng.below(area / 12 + 1)].map(|n| Some(n as i64));
        let first_click = Some(FirstClick::Any);
        let request = Request { rows, cols, mines, first_click, ..Request::default() };
        let mut game: Minesweeper =
            Minesweeper::new(request.check().unwrap(), &seed.to_string()).unwrap();
        for _ in 0..30 {
            let cell = rng.below(area);
            if rng.below(4) > 0 || game.layout().unwrap().is_mine(cell) {
                drop(game.toggle_flag(cell));
                continue;
            }
            let expected = plain_flood(&game, cell);
            let Ok(changes) = game.reveal(cell) else { continue };
            let is_open = |cell: &usize| game.view().faces[*cell].adjacent().is_some();
            let mut opened: Vec<usize> = changes.cells().filter(is_open).collect();
            opened.sort_unstable();
            assert_eq!(opened, expected, "seed {seed}");
        }
    }
}
