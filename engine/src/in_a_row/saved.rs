//! An in-a-row game inside a save.

use serde::{Deserialize, Serialize};

use super::game::{Action, Score};
use super::{InARow, Player, Request};
use crate::error::Result;
use crate::game::Game;
use crate::grid::within;
use crate::save::{self, invalid};

#[derive(Serialize, Deserialize)]
enum Type {
    #[serde(rename = "in-a-row")]
    InARow,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    r#type: Type,
    options: Request,
    starter: i64,
    score: Score,
    steps: String,
    undone: u32,
}

pub fn write(game: &InARow) -> String {
    save::write(Saved {
        r#type: Type::InARow,
        options: game.options.into(),
        starter: game.starter as i64,
        score: game.score,
        steps: save::write_steps(game.history.actions().iter().map(|&action| match action {
            Action::Place(cell) => ('p', cell),
            Action::Resign(player) => ('x', player as usize),
        })),
        undone: game.history.undone() as u32,
    })
}

pub fn read(text: &str) -> Result<InARow> {
    save::read(text, |saved: Saved| {
        let starter = Player::new("starter", saved.starter)?;
        let mut game = InARow::round(saved.options.check()?, starter, saved.score);
        save::replay(&mut game, &saved.steps, saved.undone, |game, letter, number| match letter {
            'p' => within("the cell", number, game.grid().area()).map(Action::Place),
            'x' => Player::new("the player", number).map(Action::Resign),
            _ => Err(invalid("expected p or x")),
        })?;
        Ok(game)
    })
}
