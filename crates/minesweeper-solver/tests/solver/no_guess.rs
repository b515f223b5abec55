use gridplay_core::error::Refusal;
use gridplay_minesweeper::{Face, FirstClick, Layout, Request, Status};
use gridplay_minesweeper_solver::autoplay;

use crate::plain::Puzzle;
use crate::positions::{drawn, new_game, request};

/// Plays by one rule, that a cell is not what would break the numbers near it, and by the count.
fn logic_finishes(layout: &Layout, start: usize) -> bool {
    let grid = layout.grid();
    let mut puzzle = Puzzle::of(grid, &vec![Face::HIDDEN; grid.area()]);
    let learn = |puzzle: &mut Puzzle, cell: usize, is_mine: bool| {
        assert_eq!(is_mine, layout.is_mine(cell));
        puzzle.is_mine[cell] = Some(is_mine);
        puzzle.numbers[cell] = u8::try_from(layout.values()[cell]).ok();
    };
    learn(&mut puzzle, start, false);
    loop {
        let unknown = puzzle.unknown();
        let unfound =
            layout.mines() - puzzle.is_mine.iter().filter(|&&known| known == Some(true)).count();
        if unfound == 0 || unfound == unknown.len() {
            return true;
        }
        for &cell in &unknown {
            if let Some(wrong) =
                [true, false].into_iter().find(|&guess| breaks(&mut puzzle, cell, guess))
            {
                learn(&mut puzzle, cell, !wrong);
            }
        }
        if puzzle.unknown() == unknown {
            return false;
        }
    }
}

/// Whether a guess leaves some number beside it no layout that the numbers around allow.
fn breaks(puzzle: &mut Puzzle, cell: usize, is_mine: bool) -> bool {
    let grid = puzzle.grid;
    let numbers = |puzzle: &Puzzle, cell| {
        grid.neighbours(cell).filter(|&n| puzzle.numbers[n].is_some()).collect::<Vec<_>>()
    };
    let unknown = |puzzle: &Puzzle, cell| {
        grid.neighbours(cell).filter(|&n| puzzle.is_mine[n].is_none()).collect::<Vec<_>>()
    };
    puzzle.is_mine[cell] = Some(is_mine);
    let broken = numbers(puzzle, cell).into_iter().any(|number| {
        let cells = unknown(puzzle, number);
        !puzzle.can_meet(number) || !puzzle.allows(&cells)
    });
    puzzle.is_mine[cell] = None;
    broken
}

fn no_guess(rows: i64, cols: i64, mines: i64) -> Request {
    Request { no_guess: Some(true), ..request(rows, cols, mines) }
}

#[test]
fn the_plain_solver_does_not_finish_a_coin_flip() {
    assert!(!logic_finishes(drawn(&["...*", "...."]).layout().unwrap(), 0));
    assert!(logic_finishes(drawn(&["..*.", "..*."]).layout().unwrap(), 0));
}

#[test]
fn logic_alone_finishes_a_no_guess_board_from_any_first_click() {
    let sizes = [
        (9, 9, 10),
        (9, 9, 35),
        (16, 30, 99),
        (16, 30, 170),
        (30, 7, 50),
        (1, 30, 5),
        (5, 5, 16),
        (3, 3, 8),
        (1, 1, 0),
    ];
    for (rows, cols, mines) in sizes {
        for seed in 0..81 {
            let first_click = Some([FirstClick::Safe, FirstClick::Opening][seed % 2]);
            let mut game = new_game(&Request { first_click, ..no_guess(rows, cols, mines) }, seed);
            let start = seed * 13 % game.view().faces.len();
            game.reveal(start).unwrap_or_else(|_| panic!("{rows}×{cols}/{mines}, seed {seed}"));
            let layout = game.layout().unwrap();
            assert_eq!(layout.mines() as i64, mines);
            assert!(game.rules().kept_clear(start).iter().all(|&cell| !layout.is_mine(cell)));
            assert!(logic_finishes(layout, start), "{rows}×{cols}/{mines}, seed {seed}");
            assert!(game.status() == Status::Won || autoplay(&mut game) == Ok(Status::Won));
        }
    }
}

#[test]
fn where_no_board_exists_the_click_is_refused_and_nothing_changes() {
    for (rows, cols, mines, start) in [(2, 2, 1, 0), (1, 3, 1, 1), (5, 5, 21, 12)] {
        let mut game = new_game(&no_guess(rows, cols, mines), 0);
        assert_eq!(game.reveal(start).unwrap_err(), Refusal::NoGuessFailed);
        assert!(game.status() == Status::Ready && game.layout().is_none());
    }
}

#[test]
fn mines_are_not_pushed_away_from_the_first_click() {
    let mut by_third = [0; 3];
    for seed in 0..300 {
        let mut game = new_game(&no_guess(16, 30, 170), seed);
        game.reveal(0).unwrap();
        let mines = (0..480).filter(|&cell| game.layout().unwrap().is_mine(cell));
        mines.for_each(|cell| by_third[cell % 30 / 10] += 1);
    }
    assert!(by_third.iter().all(|mines| (16_000..18_000).contains(mines)), "{by_third:?}");
}

/// Whether opening only the cells that no layout has a mine on finishes a board.
fn counting_finishes(layout: &Layout, start: usize) -> bool {
    let grid = layout.grid();
    let mut faces = vec![Face::HIDDEN; grid.area()];
    let mut safe = vec![start];
    while !safe.is_empty() {
        safe.iter().for_each(|&cell| faces[cell] = Face::open(layout.values()[cell] as u8));
        let chances = Puzzle::of(grid, &faces).chances_with(layout.mines()).unwrap();
        safe =
            (0..grid.area()).filter(|&c| faces[c] == Face::HIDDEN && chances[c] == 0.0).collect();
    }
    faces.iter().filter(|&&face| face == Face::HIDDEN).count() == layout.mines()
}

#[test]
fn a_small_board_is_refused_only_if_none_exists() {
    let (mut found, mut refused) = (0, 0);
    for (rows, cols) in [(1, 6), (2, 4), (3, 3), (3, 4)] {
        let area = (rows * cols) as usize;
        for (mines, start) in (1..area as i64).flat_map(|mines| [0, 1, 5].map(|at| (mines, at))) {
            for first_click in [FirstClick::Safe, FirstClick::Opening].map(Some) {
                let mut game = new_game(&Request { first_click, ..no_guess(rows, cols, mines) }, 1);
                let (grid, clear) = (game.rules().grid, game.rules().kept_clear(start));
                let is_fair = |layout: &Layout| {
                    clear.iter().all(|&cell| !layout.is_mine(cell))
                        && counting_finishes(layout, start)
                };
                let case = format!("{rows}×{cols}/{mines} from {start}, {first_click:?}");
                if game.reveal(start).is_ok() {
                    assert!(is_fair(game.layout().unwrap()), "{case}");
                    assert!(game.status() == Status::Won || autoplay(&mut game) == Ok(Status::Won));
                    found += 1;
                } else {
                    let all = (0..1_u32 << area).filter(|bits| bits.count_ones() == mines as u32);
                    let cells = |bits: u32| (0..area as i64).filter(move |at| bits >> at & 1 != 0);
                    let mut layouts = all.map(|bits| Layout::new(grid, cells(bits)).unwrap());
                    assert!(!layouts.any(|layout| is_fair(&layout)), "{case}");
                    refused += 1;
                }
            }
        }
    }
    assert!(found > 50 && refused > 20, "{found} and {refused}");
}

#[test]
fn a_search_that_is_stopped_finds_nothing_and_bars_no_later_one() {
    let mut game = new_game(&no_guess(16, 30, 99), 0);
    assert_eq!(game.find_mines(0, &|| true), "");
    assert!(game.reveal(0).is_ok());
}
