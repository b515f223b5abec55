//! Games and positions to test on.

use gridplay_core::grid::Grid;
use gridplay_core::rng::Rng;
use gridplay_minesweeper::{Face, Layout, Request, Status};
use gridplay_minesweeper_solver::Minesweeper;

pub fn request(rows: i64, cols: i64, mines: i64) -> Request {
    Request { rows: Some(rows), cols: Some(cols), mines: Some(mines), ..Request::default() }
}

pub fn new_game(request: &Request, seed: usize) -> Minesweeper {
    Minesweeper::new(request.check().unwrap(), &seed.to_string()).unwrap()
}

/// A game drawn as text, without flood: `*` a mine, `.` a closed safe cell, `o` an open one.
pub fn drawn(rows: &[&str]) -> Minesweeper {
    let grid = Grid::new(rows.len() as i64, rows[0].len() as i64).unwrap();
    let text = rows.concat();
    let cells = |symbol| text.match_indices(symbol).map(|(cell, _)| cell);
    let layout = Layout::new(grid, cells('*').map(|cell| cell as i64)).unwrap();
    let mut game =
        Minesweeper::from_layout(layout, &Request { flood: Some(false), ..Request::default() });
    cells('o').for_each(|cell| drop(game.reveal(cell).unwrap()));
    game
}

/// Games in progress with at most 14 closed cells, some of them flagged, rightly or not.
pub fn small_games(purpose: &str) -> impl Iterator<Item = Minesweeper> {
    let mut rng = Rng::new("test", purpose);
    let games = (0..).map(move |seed| {
        let (rows, cols) = (1 + rng.below(5) as i64, 3 + rng.below(4) as i64);
        let mines = 1 + rng.below((rows * cols / 2).min(9) as usize) as i64;
        let mut game =
            new_game(&Request { flood: Some(seed % 2 == 0), ..request(rows, cols, mines) }, seed);
        let (area, most_closed) = (game.view().faces.len(), 14 - rng.below(4));
        while game.status() == Status::Ready
            || (game.status() == Status::Playing && closed(&game) > most_closed)
        {
            let cell = rng.below(area);
            if game.layout().is_none_or(|layout| !layout.is_mine(cell)) {
                game.reveal(cell).ok();
            }
        }
        for _ in 0..rng.below(8) {
            game.toggle_flag(rng.below(area)).unwrap().ok();
        }
        game
    });
    games.filter(|game| game.status() == Status::Playing)
}

fn closed(game: &Minesweeper) -> usize {
    game.view().faces.iter().filter(|&&face| face == Face::HIDDEN).count()
}

/// A square game with every other cell of every other row open: one region, too wide to count.
pub fn lattice(side: usize) -> Minesweeper {
    let mut rng = Rng::new("test", "lattice");
    let mut symbol = |row: usize, col: usize| match (row % 2, col % 2) {
        (1, 1) => 'o',
        _ if rng.below(5) < 2 => '*',
        _ => '.',
    };
    let rows: Vec<String> =
        (0..side).map(|row| (0..side).map(|col| symbol(row, col)).collect()).collect();
    drawn(&rows.iter().map(String::as_str).collect::<Vec<_>>())
}
