//! What each kind of fault costs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use lazy_regex::regex_captures;
use serde::{Deserialize, Serialize};
use smartnim_core::fold_width;
use smartnim_game::frontend::{quote, say};
use smartnim_judge::{Cause, Finding, Kind, Outcome, Text};

/// A number of points, kept in hundredths so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Score(u64);

impl Score {
    pub const ZERO: Self = Self(0);

    /// A number as a spreadsheet saves it, rounded to hundredths.
    pub fn read(text: &str) -> Option<Self> {
        let text = fold_width(text);
        let (_, whole, part) =
            regex_captures!(r"^([0-9]{1,6})(?:[.,]([0-9]+))? ?分?$", text.trim())?;
        let thousandths: u64 = format!("{whole}{part:0<3.3}").parse().ok()?;
        Some(Self((thousandths + 5) / 10))
    }

    pub fn less(self, cost: Self) -> Self {
        Self(self.0.saturating_sub(cost.0))
    }

    /// The same share of `to` as this is of `from`.
    pub fn scaled(self, from: Self, to: Self) -> Self {
        Self(
            (self.0.saturating_mul(to.0).saturating_add(from.0 / 2))
                .checked_div(from.0)
                .unwrap_or(0),
        )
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
const NEVER_SMART: &str = "never-smart";

/// The full score, and what is taken from it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Points(BTreeMap<String, Score>);

impl Points {
    /// Reads a list such as `missed-win=40,full=50`.
    pub fn read(text: &str) -> Result<Self, Text> {
        let names = Vec::from_iter(Kind::ALL.map(Kind::name).into_iter().chain([
            NEVER_SMART,
            COMPILE_ERROR,
            FULL,
        ]));
        let text = fold_width(text);
        let chosen = text.split([',', '、']).filter(|part| !part.trim().is_empty()).map(|part| {
            let read = regex_captures!(r"^\s*(\S+?)\s*=\s*([0-9]+(?:\.[0-9]{1,2})?)\s*$", part)
                .filter(|(_, name, _)| names.contains(name))
                .and_then(|(_, name, number)| Some((name.to_owned(), Score::read(number)?)))
                .filter(|(name, number)| name != FULL || *number > Score::ZERO);
            let kinds = |lang| say::whole_list(names.iter().map(|name| (*name).to_owned()), lang);
            read.ok_or_else(|| {
                Text::new(|lang| {
                    say!(lang, "problem-points", part = quote(part), kinds = kinds(lang))
                })
            })
        });
        chosen.collect::<Result<_, _>>().map(Self)
    }

    pub fn full(&self) -> Score {
        self.0.get(FULL).copied().unwrap_or(Score(100 * 100))
    }

    pub fn cost(&self, kind: Kind) -> Score {
        let percent = match kind {
            Kind::IllegalMove | Kind::MissedWin => 30,
            Kind::AcceptsIllegalMove | Kind::Crash | Kind::Hang => 20,
            Kind::WrongWinner | Kind::RefusesLegalMove => 10,
            Kind::CrashOnText | Kind::EndlessAtEof | Kind::NoDumbMode | Kind::WrongAbove100 => 0,
        };
        self.0.get(kind.name()).copied().unwrap_or(self.share(percent))
    }

    /// Leaving out half the exercise never costs less than one slip in it.
    pub fn cost_of_no_smart_mode(&self) -> Score {
        let least =
            Kind::ALL.into_iter().map(|kind| self.cost(kind)).fold(self.share(50), Score::max);
        self.0.get(NEVER_SMART).copied().unwrap_or(least)
    }

    pub fn cost_of_not_compiling(&self) -> Score {
        self.0.get(COMPILE_ERROR).copied().unwrap_or(self.full())
    }

    fn share(&self, percent: u64) -> Score {
        Score(self.full().0.saturating_mul(percent) / 100)
    }

    /// The findings and then the notes, each with what it costs. Of those with one cause or of one
    /// kind only the dearest is charged, and the others have `None`.
    pub fn charges<'a>(&self, outcome: &'a Outcome) -> Vec<(&'a Finding, Option<Score>)> {
        let faults: Vec<&Finding> = outcome.findings.iter().chain(&outcome.notes).collect();
        let cost = |fault: &Finding| match fault.cause {
            Some(Cause::NeverSmart) if !fault.kind.is_note() => self.cost_of_no_smart_mode(),
            _ => self.cost(fault.kind),
        };
        let rank = |at: usize| (cost(faults[at]), Reverse(at));
        let charge = |(at, fault): (usize, &&'a Finding)| {
            let is_alike = |other: &Finding| {
                other.kind == fault.kind || fault.cause.is_some() && other.cause == fault.cause
            };
            let is_covered =
                (0..faults.len()).any(|other| is_alike(faults[other]) && rank(other) > rank(at));
            (*fault, (!is_covered).then(|| cost(fault)))
        };
        faults.iter().enumerate().map(charge).collect()
    }

    /// The score of a program that was played.
    pub fn score(&self, outcome: &Outcome) -> Score {
        self.charges(outcome)
            .into_iter()
            .filter_map(|(_, cost)| cost)
            .fold(self.full(), Score::less)
    }
}
