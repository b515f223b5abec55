//! An in-a-row game inside a save.

use serde::{Deserialize, Serialize};

use super::game::{Action, Concession, Deed, Score, Settlement};
use super::{Details, Fouls, InARow, Move, Opening, Player, Request, SetUp, Threes, Variant};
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
    /// The [`Details`] of the set-up.
    #[serde(rename = "activeBoard", skip_serializing_if = "Option::is_none")]
    active_board: Option<i64>,
    #[serde(rename = "piecesLeft", skip_serializing_if = "Option::is_none")]
    pieces_left: Option<i64>,
}

pub fn write(game: &InARow) -> Saved {
    let mut options = Request::from(game.options);
    options.fouls.take_if(|fouls| *fouls == Fouls::None);
    options.variant.take_if(|variant| *variant == Variant::Standard);
    options.opening.take_if(|opening| *opening == Opening::Free);
    let details = game.set_up.as_ref().map(|set_up| set_up.details).unwrap_or_default();
    let digits = |set_up: &SetUp| {
        let turns = [Some(set_up.turn), Some(game.first_turn)];
        let digit = |piece: &Option<Player>| char::from(b'0' + piece.map_or(0, |side| side as u8));
        set_up.cells.iter().chain(&turns).map(digit).collect()
    };
    Saved {
        r#type: Type::InARow,
        options,
        starter: game.opener as i64,
        score: game.score,
        steps: save::write_steps(game.history.actions().iter().map(|action| match action.deed {
            Deed::Play(Move::Place(cell)) => ('p', cell.into()),
            Deed::Play(Move::Pass) => ('s', 0),
            Deed::Play(Move::Swap) => ('s', 1),
            Deed::Play(Move::Defer) => ('s', 2),
            Deed::Settle(Settlement::AgreedDraw) => ('d', 0),
            Deed::Settle(Settlement::Conceded(player, concession)) => match concession {
                Concession::Resigned => ('x', player as usize),
                Concession::Timeout => ('t', player as usize),
                Concession::Abandoned => ('a', player as usize),
            },
        })),
        undone: game.history.undone() as u32,
        set_up: game.set_up.as_ref().map(digits),
        old_threes: (game.options.rules.threes == Threes::Old).then_some(true),
        active_board: details.active_board,
        pieces_left: details.pieces_left,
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
            let Saved { active_board, pieces_left, .. } = saved;
            let details = Details { active_board, pieces_left };
            (Some(SetUp::new(options, cells, Some(turn), details)?), first_turn)
        }
        None => (None, starter),
    };
    let mut game = InARow::round(options, set_up, [starter, first_turn], saved.score);
    save::replay(&mut game, &saved.steps, saved.undone, |game, letter, number| {
        Ok(Action { turn: game.board().turn(), deed: read_step(game, version, letter, number)? })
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

fn read_step(game: &InARow, version: Version, letter: char, number: i64) -> Result<Deed> {
    let concession = match letter {
        'p' => return Ok(Deed::Play(Some(within("the cell", number, game.grid().area())?).into())),
        's' if (0..3).contains(&number) => {
            return Ok(Deed::Play([Move::Pass, Move::Swap, Move::Defer][number as usize]));
        }
        'd' if number == 0 && version != Version::One => {
            return Ok(Deed::Settle(Settlement::AgreedDraw));
        }
        'x' => Concession::Resigned,
        't' => Concession::Timeout,
        'a' => Concession::Abandoned,
        _ => return Err(invalid("expected p, x, t, a, s0 to s2 or, from version 2, d0")),
    };
    Ok(Deed::Settle(Settlement::Conceded(Player::new("the player", number)?, concession)))
}
