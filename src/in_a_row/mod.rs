//! The classes behind `InARow`.

#[cfg(feature = "in-a-row")]
pub mod full;
mod rules;

use gridplay_core::history::Direction;
use gridplay_in_a_row::{InARow, Options, Player, Request, SetUp, read_numbers};
use gridplay_in_a_row_search::{Data, needs_whole_module};

use crate::handle::prelude::*;
use rules::rules_methods;

#[cfg(feature = "in-a-row-rules")]
game_class!(InARowRulesHandle, Unrecorded<InARow>);
#[cfg(feature = "in-a-row-rules")]
rules_methods!(InARowRulesHandle);

fn read_options(options: &Json) -> Result<Options> {
    from_json::<Request>(options, Code::InvalidArgument).thrown()?.check().thrown()
}

fn set_up(options: Options, cells: Vec<Option<Player>>, turn: Option<i64>) -> Result<InARow> {
    let turn = turn.map(|number| Player::new("turn", number)).transpose().thrown()?;
    Ok(InARow::from_set_up(options, SetUp::new(options, cells, turn).thrown()?))
}
