//! The sentence about a period that `period` and `table` both print.

use smartnim_core::{Finding, Survey};
use smartnim_game::frontend::Catalog;
use smartnim_game::{Lang, catalog, tr};

pub static PERIOD: Catalog = catalog!("period");

pub fn finding(survey: Survey, lang: Lang) -> String {
    match survey.finding {
        Finding::Periodic { preperiod, period } => {
            tr!(PERIOD, lang, "period-proved", preperiod = preperiod, period = period)
        }
        Finding::Unproved => tr!(PERIOD, lang, "period-unproved", last = survey.last_heap),
        Finding::Unprovable => tr!(PERIOD, lang, "period-unprovable"),
        Finding::Unbounded => tr!(PERIOD, lang, "period-unbounded"),
    }
}
