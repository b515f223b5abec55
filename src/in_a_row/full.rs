//! The class behind the `InARow` of `gridplay`, which also records.

use gridplay_in_a_row::Score;

use super::*;

game_class!(InARowHandle, Recorded<InARow>);
rules_methods!(InARowHandle);
recording_methods!(InARowHandle);

#[napi]
impl InARowHandle {
    #[napi]
    pub fn wipe(&mut self) -> Result<()> {
        self.slot.get_mut().map(Recorded::wipe)
    }

    #[napi]
    pub fn turn(&self) -> Result<u32> {
        Ok(self.slot.game()?.board().turn() as u32)
    }

    #[napi]
    pub fn opener(&self) -> Result<u32> {
        Ok(self.slot.game()?.opener() as u32)
    }
}

#[napi]
pub fn score_with(score: Json, winner: Option<i64>) -> Result<Value> {
    let score: Score = from_json(&score, Code::InvalidArgument).thrown()?;
    Ok(to_value(&score.with(player("winner", winner)?)))
}
