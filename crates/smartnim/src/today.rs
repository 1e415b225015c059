//! The clock, for the daily puzzle.

use smartnim_game::frontend::Day;

/// The date where the player is; none on a clock that is set past the year 9999.
pub fn today() -> Option<Day> {
    chrono::Local::now().date_naive().to_string().parse().ok()
}
