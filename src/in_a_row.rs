//! The class behind `InARow`.

use gridplay_core::error::Code;
use gridplay_core::game::Game;
use gridplay_core::history::Direction;
use gridplay_core::recording::{Recorded, Verb};
use gridplay_core::save::{from_json, to_json};
use gridplay_in_a_row::{InARow, Options, Player, Request, SetUp, read_numbers};
use gridplay_text::{read_diagram, read_moves};

use crate::crossing::{Result, Thrown, moved};
use crate::handle::{Slot, shared_methods};
use crate::host::{Either, Env, napi};

#[napi(custom_finalize)]
pub struct InARowHandle {
    slot: Slot<InARow>,
}

shared_methods!(InARowHandle);

/// From JSON.
fn read_options(options: &str) -> Result<Options> {
    from_json::<Request>(options, Code::InvalidArgument).thrown()?.check().thrown()
}

fn set_up(options: Options, cells: Vec<Option<Player>>, turn: Option<i64>) -> Result<InARow> {
    let turn = turn.map(|number| Player::new("turn", number)).transpose().thrown()?;
    Ok(InARow::from_set_up(options, SetUp::new(options, cells, turn).thrown()?))
}

#[napi]
impl InARowHandle {
    #[napi]
    pub fn create(&mut self, env: &Env, options: String, moves: String) -> Result<()> {
        self.slot.set(env, read_moves(read_options(&options)?, &moves).thrown()?);
        Ok(())
    }

    #[napi]
    pub fn set_up_diagram(
        &mut self,
        env: &Env,
        options: String,
        diagram: String,
        turn: Option<i64>,
    ) -> Result<()> {
        let options = read_options(&options)?;
        let cells = read_diagram(&diagram, options.rules.grid(), turn.is_some()).thrown()?;
        self.slot.set(env, set_up(options, cells, turn)?);
        Ok(())
    }

    #[napi]
    pub fn set_up_cells(
        &mut self,
        env: &Env,
        options: String,
        numbers: &[u8],
        rows: u32,
        turn: Option<i64>,
    ) -> Result<()> {
        let options = read_options(&options)?;
        let cells = read_numbers(numbers, rows as usize, options.rules.grid()).thrown()?;
        self.slot.set(env, set_up(options, cells, turn)?);
        Ok(())
    }

    #[napi]
    pub fn play(&mut self, row: i64, col: i64) -> Result<Either<u32, String>> {
        self.slot.attempt(Verb::Play, [row, col])
    }

    #[napi]
    pub fn drop_into(&mut self, col: i64) -> Result<Either<u32, String>> {
        self.slot.attempt(Verb::Drop, [col, 0])
    }

    #[napi]
    pub fn resign(&mut self, player: i64) -> Result<Either<u32, String>> {
        self.slot.attempt(Verb::Resign, [player, 0])
    }

    #[napi]
    pub fn pass(&mut self) -> Result<Either<u32, String>> {
        self.slot.attempt(Verb::Pass, [0; 2])
    }

    #[napi]
    pub fn forfeit(&mut self, player: i64, is_timeout: bool) -> Result<Either<u32, String>> {
        self.slot.attempt(if is_timeout { Verb::Timeout } else { Verb::Abandon }, [player, 0])
    }

    #[napi]
    pub fn next_round(&mut self, starter: Option<i64>) -> Result<()> {
        let starter =
            starter.map(|number| Player::new("firstPlayer", number)).transpose().thrown()?;
        self.slot.get_mut()?.off_the_record().next_round(starter);
        self.slot.get_mut().map(Recorded::start_anew)
    }

    #[napi]
    pub fn reset(&mut self) -> Result<()> {
        self.slot.get_mut()?.off_the_record().reset();
        self.slot.get_mut().map(Recorded::start_anew)
    }

    #[napi]
    pub fn wipe(&mut self) -> Result<()> {
        self.slot.get_mut().map(Recorded::wipe)
    }

    #[napi]
    pub fn winning_move(&self) -> Result<Option<u32>> {
        Ok(self.slot.get()?.winning_move().map(|cell| cell as u32))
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

    /// Pairs of a flat index and a foul's name, as JSON.
    #[napi]
    pub fn forbidden_moves(&self) -> Result<String> {
        let fouls = self.slot.get()?.forbidden_moves();
        Ok(to_json(&fouls.iter().map(|&(cell, foul)| (cell, foul.name())).collect::<Vec<_>>()))
    }

    /// Lists of flat indexes, as JSON.
    #[napi]
    pub fn winning_lines(&self) -> Result<String> {
        Ok(to_json(&self.slot.get()?.winning_lines()))
    }

    #[napi]
    pub fn cell_name(&self, row: i64, col: i64) -> Result<String> {
        let game = self.slot.get()?;
        Ok(game.board().rules().cell_name(game.grid().cell(row, col).thrown()?))
    }

    #[napi]
    pub fn is_turn_of(&self, player: i64) -> Result<bool> {
        Ok(self.slot.get()?.is_turn_of(Player::new("player", player).thrown()?))
    }

    #[napi]
    pub fn steps_to_turn(&self, player: i64, forward: bool) -> Result<u32> {
        let direction = if forward { Direction::Forward } else { Direction::Back };
        let player = Player::new("player", player).thrown()?;
        Ok(self.slot.get()?.steps_to_turn(player, direction) as u32)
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
