//! Which move a search tries first. The weights were tuned for the fewest nodes in Connect Four.

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::geometry::Geometry;

const PER_LINE: i16 = 4;
const PER_COLUMN_OFF_CENTRE: i16 = -8;
const PER_SAFE_REPLY: i32 = -8;
const PER_THREAT: i32 = 20;
const PER_EVEN_THREAT: i32 = 30;
const FORCING: i32 = 30;
const STACKED_THREATS: i32 = 60;
const SPOILS_OWN_THREAT: i32 = -60;
/// History runs from minus this to this.
const HISTORY_RANGE: i32 = 1024;
const HISTORY_PER_POINT: i32 = 80;

/// What is known of each cell apart from any position.
pub struct Order {
    /// How central each cell is.
    placement: [i16; 128],
    /// For each side, how a cell has lately done against its rivals (the history heuristic).
    history: [[i16; 128]; 2],
}

impl Order {
    pub fn new(geometry: &Geometry) -> Order {
        let mut placement = [0; 128];
        for cell in geometry.cells.each() {
            let off_centre = geometry.off_centre(cell) as i16;
            placement[cell.index() as usize] = PER_COLUMN_OFF_CENTRE * off_centre / 2;
        }
        for step in [1, geometry.stride() - 1, geometry.stride(), geometry.stride() + 1] {
            for start in geometry.lines(geometry.cells, step).each() {
                for along in 0..geometry.win_length {
                    placement[(start.index() + along * step) as usize] += PER_LINE;
                }
            }
        }
        Order { placement, history: [[0; 128]; 2] }
    }

    /// How promising the move on `cell` is, which leads from `before` to `after`.
    #[inline(always)]
    pub fn promise<B: Bits>(
        &self,
        geometry: &Geometry<B>,
        before: &Bitboard<B>,
        cell: B,
        after: &Bitboard<B>,
    ) -> i32 {
        let (side, index) = slot(before, cell);
        let (threats, playable) = (after.their_threats, after.playable(geometry));
        let stacked = threats & threats << 1;
        let lasting = threats & !playable & !(after.own_threats << 1) & geometry.up_to(stacked);
        let mut promise = i32::from(self.placement[index])
            + i32::from(self.history[side][index]) / HISTORY_PER_POINT
            + PER_SAFE_REPLY * after.safe_moves(geometry).count()
            + PER_THREAT * lasting.count()
            + FORCING * i32::from((threats & playable).any())
            + STACKED_THREATS * i32::from(stacked.any())
            + SPOILS_OWN_THREAT * i32::from((before.own_threats & cell << 1).any());
        if side == 1 {
            promise += PER_EVEN_THREAT * (lasting & geometry.even).count();
        }
        promise
    }

    /// Learns that `cell` reached the target after the moves in `failed` had not.
    #[inline(always)]
    pub fn learn<B: Bits>(&mut self, position: &Bitboard<B>, cell: B, failed: B) {
        let mut pull = |cell, towards| {
            let (side, index) = slot(position, cell);
            let history = &mut self.history[side][index];
            *history += ((towards - i32::from(*history)) >> 5) as i16;
        };
        if failed.any() {
            pull(cell, HISTORY_RANGE);
            failed.each().for_each(|cell| pull(cell, -HISTORY_RANGE));
        }
    }
}

#[inline(always)]
fn slot<B: Bits>(position: &Bitboard<B>, cell: B) -> (usize, usize) {
    (position.empties as usize % 2, cell.index() as usize % 128)
}
