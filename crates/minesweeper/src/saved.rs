//! A game of Minesweeper inside a save.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::{FirstClick, Flags, Generator, Layout, Minesweeper, Options, Request, Win};
use gridplay_core::error::Result;
use gridplay_core::game::Game;
use gridplay_core::grid::{Grid, within};
use gridplay_core::phrase;
use gridplay_core::save::{self, Version, invalid};

#[derive(PartialEq, Serialize, Deserialize)]
enum Type {
    #[serde(rename = "minesweeper")]
    Minesweeper,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    r#type: Type,
    options: Request,
    seed: Option<String>,
    #[serde(rename = "seedGiven", skip_serializing_if = "Option::is_none")]
    seed_given: Option<bool>,
    /// A hexadecimal digit for every four cells, whose highest bit is the first of them.
    layout: Option<String>,
    start: Option<i64>,
    steps: String,
    undone: u32,
}

pub fn write(game: &Minesweeper<impl Generator>) -> Saved {
    let steps = game.history.actions().iter();
    let mut options = Request::from(game.rules());
    options.win.take_if(|win| *win == Win::default());
    options.flags.take_if(|flags| *flags == Flags::default());
    Saved {
        r#type: Type::Minesweeper,
        options,
        seed: game.seed.clone(),
        seed_given: game.is_seed_given.then_some(true),
        layout: game.layout().map(write_layout),
        start: game.start.map(|cell| cell as i64),
        steps: save::write_steps(steps.map(|step| step.written())),
        undone: game.history.undone() as u32,
    }
}

pub fn read<G: Generator>(saved: Saved, version: Version) -> Result<Minesweeper<G>> {
    let options = saved.options.check()?;
    G::check(options)?;
    let layout = saved.layout.map(|digits| read_layout(options.grid, &digits)).transpose()?;
    let start = saved.start.map(|cell| within("start", cell, options.grid.area())).transpose()?;
    check_secrets(options, saved.seed.is_some(), layout.as_ref(), start)?;
    let mut game = Minesweeper::from_parts(options, saved.seed, layout, start);
    game.is_seed_given = version != Version::One && saved.seed_given == Some(true);
    save::replay(&mut game, &saved.steps, saved.undone, read_action)?;
    Ok(game)
}

/// Checks that play could have led to these secrets under these options.
pub fn check_secrets(
    options: Options,
    seeded: bool,
    layout: Option<&Layout>,
    start: Option<usize>,
) -> Result<()> {
    let possible = match options.first_click {
        FirstClick::Any => layout.is_some() && start.is_none(),
        FirstClick::Safe | FirstClick::Opening => seeded && layout.is_some() == start.is_some(),
    };
    if !possible {
        return Err(invalid("seed, layout and start do not fit the firstClick option"));
    }
    if options.first_click != FirstClick::Any && options.start.is_some() && options.start != start {
        return Err(invalid("start does not fit the start option"));
    }
    let Some(layout) = layout else { return Ok(()) };
    if layout.mines() != options.mines {
        let (found, promised) = (layout.mines(), options.mines);
        return Err(invalid(phrase!(
            "the layout has {} mines, and the options {}",
            found,
            promised
        )));
    }
    if start.is_some_and(|cell| options.kept_clear(cell).iter().any(|&at| layout.is_mine(at))) {
        return Err(invalid("the layout has a mine where firstClick allows none"));
    }
    Ok(())
}

fn read_action(game: &Minesweeper<impl Generator>, letter: char, cell: i64) -> Result<Action> {
    let action = Action::read(game.grid(), letter, cell)?;
    if action.opens() && game.layout.is_none() {
        return Err(invalid("a cell is opened, but there is no layout"));
    }
    game.check_room(action).map(|()| action)
}

pub fn write_layout(layout: &Layout) -> String {
    let bits = |cells: &[i8]| {
        cells.iter().enumerate().map(|(i, &value)| usize::from(value < 0) << (3 - i)).sum()
    };
    hexadecimal(layout.values().chunks(4).map(bits))
}

/// A digit for the lowest four bits of each number.
pub fn hexadecimal(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| char::from(b"0123456789abcdef"[number % 16])).collect()
}

pub fn read_layout(grid: Grid, digits: &str) -> Result<Layout> {
    let len = grid.area().div_ceil(4);
    if digits.len() != len || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err(invalid(phrase!("layout must be {} hexadecimal digits", len)));
    }
    let values = digits.chars().filter_map(|digit| digit.to_digit(16));
    let bits = values.flat_map(|value| [8, 4, 2, 1].map(|bit| value & bit != 0));
    Layout::new(grid, (0..).zip(bits).filter_map(|(cell, mine)| mine.then_some(cell)))
}
