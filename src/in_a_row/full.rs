//! The class behind the `InARow` of `gridplay`, which also records and reads text.

use gridplay_in_a_row::Score;
use gridplay_text::{read_diagram, read_moves};

use super::*;

game_class!(InARowHandle, Recorded<InARow>);
rules_methods!(InARowHandle);
recording_methods!(InARowHandle);

#[napi]
impl InARowHandle {
    #[napi]
    pub fn play_moves(&mut self, env: &Env, options: Json, moves: String) -> Result<()> {
        self.slot.set(env, read_moves(read_options(&options)?, &moves).thrown()?);
        Ok(())
    }

    #[napi]
    pub fn set_up_diagram(
        &mut self,
        env: &Env,
        options: Json,
        diagram: String,
        turn: Option<i64>,
    ) -> Result<()> {
        let options = read_options(&options)?;
        let cells = read_diagram(&diagram, options.rules.grid(), turn.is_some()).thrown()?;
        self.slot.set(env, set_up(options, cells, turn)?);
        Ok(())
    }

    #[napi]
    pub fn wipe(&mut self) -> Result<()> {
        self.slot.get_mut().map(Recorded::wipe)
    }
}

#[napi]
pub fn score_with(score: Json, winner: Option<i64>) -> Result<Value> {
    let score: Score = from_json(&score, Code::InvalidArgument).thrown()?;
    let winner = winner.map(|number| Player::new("winner", number)).transpose().thrown()?;
    Ok(to_value(&score.with(winner)))
}
