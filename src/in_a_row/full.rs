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
}

#[napi]
pub fn score_with(score: Json, winner: Option<i64>) -> Result<Value> {
    let score: Score = from_json(&score, Code::InvalidArgument).thrown()?;
    let winner = winner.map(|number| Player::new("winner", number)).transpose().thrown()?;
    Ok(to_value(&score.with(winner)))
}
