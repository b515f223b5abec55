//! What the solver does for a game. It is handed the view and the rules' promises, never the mines.

use gridplay_core::changes::Moved;
use gridplay_core::error::{Refusal, Result};
use gridplay_minesweeper::{Face, Status};

use crate::autoplayer::Autoplayer;
use crate::hint::{self, Advice, Hint};
use crate::odds::{self, Probabilities};
use crate::{Minesweeper, small_boards};

/// The chance of a mine in each cell. Once the game has ended, the board shows them all.
pub fn probabilities(game: &Minesweeper) -> Result<Probabilities> {
    let view = game.view();
    if !game.status().is_over() {
        return odds::probabilities_of_faces(view.grid, view.faces, Some(view.mines));
    }
    let is_mine = |face| matches!(face, Face::MINE | Face::EXPLODED | Face::FLAGGED);
    let values = view.faces.iter().map(|&face| f64::from(u8::from(is_mine(face)))).collect();
    Ok(Probabilities { values, exact: true })
}

/// The next move. `None` at the end, and where no first click gives a no-guess board.
pub fn hint(game: &Minesweeper) -> Option<Hint> {
    if game.status().is_over() {
        return None;
    }
    let mut hint = match safe_first_clicks(game) {
        None => hint::hint(game.view())?,
        Some(clicks) => {
            // Only on a small board is it quick to find out.
            let is_small = game.view().faces.len() <= small_boards::MOST_CELLS;
            let cell = clicks.into_iter().find(|&cell| !game.is_known_barren(cell, is_small))?;
            Hint::to_open(game.view(), cell, 0.0)
        }
    };
    if hint.action == Advice::Unflag && !game.is_protected(hint.cell) {
        hint.action = Advice::Reveal;
    }
    Some(hint)
}

/// Plays to the end, each move a step of the history. It takes off the flags in its way, and
/// sets only those that the win needs. Refused at the end, and where no first click gives a
/// no-guess board.
pub fn autoplay(game: &mut Minesweeper) -> Result<Status, Refusal> {
    if game.status().is_over() {
        return Err(Refusal::GameOver);
    }
    if let Some(clicks) = safe_first_clicks(game) {
        let first = clicks.into_iter().find(|&cell| game.lay_mines(cell).is_ok());
        unflag_and_reveal(game, first.ok_or(Refusal::NoGuessFailed)?)?;
    }
    let mut autoplayer = Autoplayer::new(game.view());
    while !game.status().is_over()
        && !game.is_cleared()
        && let Some(cell) = autoplayer.choose()
    {
        if game.view().faces[cell].adjacent().is_none() {
            unflag_and_reveal(game, cell)?;
        }
        if let Some(number) = game.view().faces[cell].adjacent() {
            autoplayer.see(cell, number);
        }
    }
    if game.status() == Status::Playing && game.is_cleared() {
        for cell in 0..game.view().faces.len() {
            if game.view().faces[cell].is_unflagged() {
                toggle_flag(game, cell)?;
            }
        }
    }
    Ok(game.status())
}

/// While nothing is open, the cells that the rules promise to be safe, the best first.
fn safe_first_clicks(game: &Minesweeper) -> Option<Vec<usize>> {
    if game.status() != Status::Ready {
        return None;
    }
    if game.layout().is_some() {
        return game.start().map(|start| vec![start]);
    }
    // A corner is likeliest to open an area. If that is promised, one a little way in is larger.
    let rules = game.rules();
    let depth = if rules.grid.area() > 16 * 16 { 3 } else { 2 };
    let inset = |len: usize| (len / 4).min(depth);
    let inside = inset(rules.grid.rows()) * rules.grid.cols() + inset(rules.grid.cols());
    let opens = rules.no_guess || rules.kept_clear(inside).len() > 1;
    let mut clicks = if opens && inside > 0 { vec![inside, 0] } else { vec![0] };
    if rules.no_guess && rules.grid.area() <= small_boards::MOST_CELLS {
        // Every other cell is the mirror image of one in the top left quarter.
        clicks.extend((1..rules.grid.area()).filter(|&cell| {
            let (row, col) = rules.grid.coordinates(cell);
            cell != inside && 2 * row < rules.grid.rows() && 2 * col < rules.grid.cols()
        }));
    }
    Some(clicks)
}

fn unflag_and_reveal(game: &mut Minesweeper, cell: usize) -> Moved {
    if game.is_protected(cell) {
        toggle_flag(game, cell)?;
    }
    game.reveal(cell)
}

fn toggle_flag(game: &mut Minesweeper, cell: usize) -> Moved {
    // Past the limit on a history, a flag can still come off, and go on where the win needs it.
    game.toggle_flag(cell).unwrap_or(Err(Refusal::Flagged))
}
