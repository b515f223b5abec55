//! An in-a-row game inside a save.

use serde::{Deserialize, Serialize};

use super::game::{Action, Concession, Score, Settlement};
use super::{Fouls, InARow, Player, Request, SetUp, Threes};
use gridplay_core::error::Result;
use gridplay_core::game::Game;
use gridplay_core::grid::within;
use gridplay_core::save::{self, Version, invalid};

#[derive(PartialEq, Serialize, Deserialize)]
enum Type {
    #[serde(rename = "in-a-row")]
    InARow,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    r#type: Type,
    options: Request,
    starter: i64,
    score: Score,
    steps: String,
    undone: u32,
    /// A digit for each cell, then who moves first from the set-up, then who did in this round.
    #[serde(rename = "setUp", skip_serializing_if = "Option::is_none")]
    set_up: Option<String>,
    /// Set in a round with [`Threes::Old`], which in version 1 is every round with fouls.
    #[serde(rename = "oldThrees", skip_serializing_if = "Option::is_none")]
    old_threes: Option<bool>,
}

pub fn write(game: &InARow) -> Saved {
    let mut options = Request::from(game.options);
    options.fouls.take_if(|fouls| *fouls == Fouls::None);
    let digits = |set_up: &SetUp| {
        let turns = [Some(set_up.turn), Some(game.first_turn)];
        let digit = |piece: &Option<Player>| char::from(b'0' + piece.map_or(0, |side| side as u8));
        set_up.cells.iter().chain(&turns).map(digit).collect()
    };
    Saved {
        r#type: Type::InARow,
        options,
        starter: game.board().starter() as i64,
        score: game.score,
        steps: save::write_steps(game.history.actions().iter().map(|&action| match action {
            Action::Play(Some(cell)) => ('p', cell),
            Action::Play(None) => ('s', 0),
            Action::Settle(Settlement::AgreedDraw) => ('d', 0),
            Action::Settle(Settlement::Conceded(player, concession)) => match concession {
                Concession::Resigned => ('x', player as usize),
                Concession::Timeout => ('t', player as usize),
                Concession::Abandoned => ('a', player as usize),
            },
        })),
        undone: game.history.undone() as u32,
        set_up: game.set_up.as_ref().map(digits),
        old_threes: (game.options.rules.threes == Threes::Old).then_some(true),
    }
}

pub fn read(saved: Saved, version: Version) -> Result<InARow> {
    let starter = Player::new("starter", saved.starter)?;
    let mut options = saved.options.check()?;
    if options.rules.has_fouls() && (version == Version::One || saved.old_threes == Some(true)) {
        options.rules.0.threes = Threes::Old;
    }
    let (set_up, first_turn) = match saved.set_up {
        Some(digits) => {
            let (cells, [turn, first_turn]) = read_set_up(&digits)
                .ok_or_else(|| invalid("setUp must be a digit for each cell, and two turns"))?;
            (Some(SetUp::new(options, cells, Some(turn))?), first_turn)
        }
        None => (None, starter),
    };
    let mut game = InARow::round(options, set_up, [starter, first_turn], saved.score);
    save::replay(&mut game, &saved.steps, saved.undone, |game, letter, number| {
        read_step(game, version, letter, number)
    })?;
    Ok(game)
}

fn read_set_up(digits: &str) -> Option<(Vec<Option<Player>>, [Player; 2])> {
    let mut cells = Vec::new();
    for digit in digits.bytes() {
        let pieces = [None, Some(Player::One), Some(Player::Two)];
        cells.push(*pieces.get(usize::from(digit.wrapping_sub(b'0')))?);
    }
    let (first_turn, turn) = (cells.pop()??, cells.pop()??);
    Some((cells, [turn, first_turn]))
}

fn read_step(game: &InARow, version: Version, letter: char, number: i64) -> Result<Action> {
    let concession = match letter {
        'p' => return Ok(Action::Play(Some(within("the cell", number, game.grid().area())?))),
        's' if number == 0 => return Ok(Action::Play(None)),
        'd' if number == 0 && version != Version::One => {
            return Ok(Action::Settle(Settlement::AgreedDraw));
        }
        'x' => Concession::Resigned,
        't' => Concession::Timeout,
        'a' => Concession::Abandoned,
        _ => return Err(invalid("expected p, x, t, a, s0 or, from version 2, d0")),
    };
    Ok(Action::Settle(Settlement::Conceded(Player::new("the player", number)?, concession)))
}
