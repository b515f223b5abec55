//! Numbers of layouts, which pass the range of `f64` on all but small boards.

use std::ops::{AddAssign, Mul};

/// 2²⁵⁶, so that scaling by it never rounds.
const UNIT: f64 = f64::from_bits((1023 + 256) << 52);

/// The non-negative number `digits × UNIT ^ scale`. Only a true zero is ever zero.
#[derive(Clone, Copy)]
pub struct Wide {
    /// Zero, or from `1 / UNIT` to `UNIT`.
    digits: f64,
    scale: i32,
}

impl Wide {
    pub const ZERO: Wide = Wide { digits: 0.0, scale: 0 };
    pub const ONE: Wide = Wide { digits: 1.0, scale: 0 };

    #[inline]
    fn new(mut digits: f64, mut scale: i32) -> Wide {
        while digits > UNIT {
            (digits, scale) = (digits / UNIT, scale + 1);
        }
        while digits < 1.0 / UNIT && digits > 0.0 {
            (digits, scale) = (digits * UNIT, scale - 1);
        }
        Wide { digits, scale }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The quotient, which stays above zero however small it is.
    pub fn over(self, divisor: Wide) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        rescale(self.digits / divisor.digits, self.scale - divisor.scale).max(f64::MIN_POSITIVE)
    }
}

/// `digits × UNIT ^ steps`. Eight steps cross the whole range of `f64`.
fn rescale(digits: f64, steps: i32) -> f64 {
    let factor = if steps > 0 { UNIT } else { 1.0 / UNIT };
    (0..steps.abs().min(8)).fold(digits, |digits, _| digits * factor)
}

impl From<f64> for Wide {
    fn from(finite: f64) -> Wide {
        Wide::new(finite, 0)
    }
}

impl Mul for Wide {
    type Output = Wide;

    #[inline]
    fn mul(self, other: Wide) -> Wide {
        Wide::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Wide) {
        if self.is_zero() {
            *self = other;
        } else if !other.is_zero() {
            let (high, low) =
                if self.scale < other.scale { (other, *self) } else { (*self, other) };
            *self =
                Wide::new(high.digits + rescale(low.digits, low.scale - high.scale), high.scale);
        }
    }
}
