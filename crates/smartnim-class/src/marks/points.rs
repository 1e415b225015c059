//! What each kind of fault costs.

use std::collections::BTreeMap;
use std::fmt;

use lazy_regex::regex_captures;
use smartnim_core::fold_width;

use crate::problem::Problem;
use smartnim_judge::Kind;

/// A number of points, kept in hundredths so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(u64);

impl Score {
    pub const ZERO: Self = Self(0);

    fn read(text: &str) -> Option<Self> {
        let (_, whole, part) = regex_captures!(r"^([0-9]{1,6})(?:\.([0-9]{1,2}))?$", text)?;
        format!("{whole}{part:0<2}").parse().ok().map(Self)
    }

    pub fn less(self, cost: Self) -> Self {
        Self(self.0.saturating_sub(cost.0))
    }

    pub fn to_json(self) -> serde_json::Value {
        if self.0.is_multiple_of(100) {
            (self.0 / 100).into()
        } else {
            (self.0 as f64 / 100.0).into()
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_json().fmt(formatter)
    }
}

const FULL: &str = "full";
const COMPILE_ERROR: &str = "compile-error";

/// The full score, and what is taken from it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Points {
    chosen: BTreeMap<&'static str, Score>,
}

impl Points {
    /// Reads a list such as `missed-win=40,full=50`.
    pub fn read(text: &str) -> Result<Self, Problem> {
        let names: Vec<&str> =
            Kind::ALL.map(Kind::name).into_iter().chain([COMPILE_ERROR, FULL]).collect();
        let text = fold_width(text);
        let chosen = text.split([',', '、']).filter(|part| !part.trim().is_empty()).map(|part| {
            let read = part.split_once('=').and_then(|(name, number)| {
                Some((*names.iter().find(|it| **it == name.trim())?, Score::read(number.trim())?))
            });
            read.ok_or_else(|| Problem::Points(part.to_owned(), names.clone()))
        });
        Ok(Self { chosen: chosen.collect::<Result<_, _>>()? })
    }

    pub fn full(&self) -> Score {
        self.chosen.get(FULL).copied().unwrap_or(Score(100 * 100))
    }

    pub fn cost(&self, kind: Kind) -> Score {
        let percent = match kind {
            Kind::IllegalMove | Kind::MissedWin => 30,
            Kind::AcceptsIllegalMove | Kind::Crash | Kind::Hang => 20,
            Kind::WrongWinner | Kind::RefusesLegalMove => 10,
            Kind::CrashOnText | Kind::EndlessAtEof | Kind::NoDumbMode | Kind::WrongAbove100 => 0,
        };
        self.chosen_or(kind.name(), percent)
    }

    pub fn cost_of_not_compiling(&self) -> Score {
        self.chosen_or(COMPILE_ERROR, 100)
    }

    fn chosen_or(&self, name: &str, percent: u64) -> Score {
        self.chosen.get(name).copied().unwrap_or(Score(self.full().0 * percent / 100))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defaults_follow_the_full_score_and_chosen_points_do_not() {
        let points = Points::read("full=5， crash=0.25,").unwrap();
        let costs =
            [Kind::MissedWin, Kind::Crash, Kind::CrashOnText].map(|it| points.cost(it).to_string());
        assert_eq!(costs, ["1.5", "0.25", "0"]);
        assert_eq!(points.cost_of_not_compiling(), points.full());
        for wrong in ["crash", "crash=-1", "crush=1", "crash=1e3", "crash=0.125", "full=10²"] {
            assert!(Points::read(wrong).is_err(), "{wrong}");
        }
    }
}
