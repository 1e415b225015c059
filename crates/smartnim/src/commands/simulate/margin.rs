//! How far a measured win rate may be from the true one.

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.959_964;

/// A win rate with its 95% Wilson score interval, all as fractions of 1.
///
/// The textbook ±1.96·√(p(1 − p)/n) would claim certainty after no wins, which is a usual result
/// against the smart level.
pub struct Estimate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    pub fn new(wins: u64, games: u64) -> Self {
        let (wins, games) = (wins as f64, games as f64);
        let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Self { rate: wins / games, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
    }

    /// The distance to the further end, so that the rate ± this covers the interval.
    pub fn margin(&self) -> f64 {
        (self.rate - self.low).max(self.high - self.rate)
    }
}
