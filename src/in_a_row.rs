//! The class behind `InARow`.

use gridplay_engine::error::Code;
use gridplay_engine::game::Game;
use gridplay_engine::in_a_row::{InARow, Player, Request};
use gridplay_engine::save::{from_json, to_json};

use crate::crossing::{Result, Thrown, moved};
use crate::handle::{Slot, shared_methods};
use crate::host::{Either, Env, napi};

#[napi(custom_finalize)]
pub struct InARowHandle {
    slot: Slot<InARow>,
}

shared_methods!(InARowHandle, InARow);

#[napi]
impl InARowHandle {
    /// `options` is JSON.
    #[napi]
    pub fn create(&mut self, env: &Env, options: String, moves: String) -> Result<()> {
        let request: Request = from_json(&options, Code::InvalidArgument).thrown()?;
        self.slot.set(env, Some(InARow::from_moves(request.check().thrown()?, &moves).thrown()?));
        Ok(())
    }

    #[napi]
    pub fn play(&mut self, row: i64, col: i64) -> Result<Either<u32, String>> {
        let game = self.slot.get_mut()?;
        Ok(moved(game.play(game.grid().cell(row, col).thrown()?)))
    }

    #[napi]
    pub fn drop_into(&mut self, col: i64) -> Result<Either<u32, String>> {
        Ok(moved(self.slot.get_mut()?.drop_into(col).thrown()?))
    }

    #[napi]
    pub fn resign(&mut self, player: i64) -> Result<Either<u32, String>> {
        Ok(moved(self.slot.get_mut()?.resign(Player::new("player", player).thrown()?)))
    }

    #[napi]
    pub fn next_round(&mut self, starter: Option<i64>) -> Result<()> {
        let starter =
            starter.map(|number| Player::new("firstPlayer", number)).transpose().thrown()?;
        self.slot.get_mut().map(|game| game.next_round(starter))
    }

    #[napi]
    pub fn reset(&mut self) -> Result<()> {
        self.slot.get_mut().map(InARow::reset)
    }

    /// Flat indexes, as JSON.
    #[napi]
    pub fn legal_moves(&self) -> Result<String> {
        Ok(to_json(&self.slot.get()?.legal_moves().as_slice()))
    }

    /// Flat indexes, as JSON.
    #[napi]
    pub fn moves(&self) -> Result<String> {
        Ok(to_json(&self.slot.get()?.board().moves()))
    }

    #[napi]
    pub fn is_winning_cell(&self, row: i64, col: i64) -> Result<bool> {
        let game = self.slot.get()?;
        Ok(game.board().winning_cells().contains(&game.grid().cell(row, col).thrown()?))
    }

    #[napi]
    pub fn notation(&self) -> Result<String> {
        Ok(self.slot.get()?.notation())
    }
}
