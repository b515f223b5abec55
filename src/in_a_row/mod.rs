//! The classes behind `InARow`.

#[cfg(feature = "in-a-row")]
pub mod full;
mod rules;

use gridplay_core::history::Direction;
use gridplay_in_a_row::{Details, InARow, Options, Player, Request, SetUp, read_numbers};
use gridplay_in_a_row_search::{Data, module_for};

use crate::handle::prelude::*;
use rules::rules_methods;

#[cfg(feature = "in-a-row-rules")]
game_class!(InARowRulesHandle, Unrecorded<InARow>);
#[cfg(feature = "in-a-row-rules")]
rules_methods!(InARowRulesHandle);

fn read_options(options: &Json) -> Result<Options> {
    from_json::<Request>(options, Code::InvalidArgument).thrown()?.check().thrown()
}

fn player(name: &str, number: Option<i64>) -> Result<Option<Player>> {
    number.map(|number| Player::new(name, number)).transpose().thrown()
}
