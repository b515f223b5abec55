//! The two integer widths that a bitboard comes in.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A set of cells.
pub trait Bits:
    Copy
    + Ord
    + Default
    + From<u64>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// No cells.
    const NONE: Self;

    /// The low bits of a set of full width.
    fn truncate(wide: u128) -> Self;

    /// How many cells there are.
    fn count(self) -> i32;

    /// The bit number of the first cell.
    fn index(self) -> u32;

    /// The first cell alone.
    fn first(self) -> Self;

    /// Whether there is a cell.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Each cell alone, in ascending order.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.first();
            self = self ^ cell;
            cell.any().then_some(cell)
        })
    }
}

macro_rules! impl_bits {
    ($($width:ty),*) => {$(
        impl Bits for $width {
            const NONE: Self = 0;

            #[inline(always)]
            fn truncate(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn index(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn first(self) -> Self {
                self & self.wrapping_neg()
            }
        }
    )*};
}

impl_bits!(u64, u128);
