//! The sentences that every form of the report shares.

use std::collections::BTreeSet;

use smartnim_game::frontend::{Catalog, escape};
use smartnim_game::{Lang, Localize, catalog, tr};

use super::{Finding, Obstacle, Outcome, Verdict};
use crate::judge::{Cause, Fault, Kind};
use crate::process::MEMORY_CAP_MIB;
use crate::reading::{Event, Failure};
use crate::rule;

static CHECK: Catalog = catalog!("check");

impl Localize for Verdict {
    fn localize(&self, lang: Lang) -> String {
        tr!(CHECK, lang, self.name())
    }
}

impl Localize for Kind {
    fn localize(&self, lang: Lang) -> String {
        tr!(CHECK, lang, self.name())
    }
}

impl Localize for Cause {
    fn localize(&self, lang: Lang) -> String {
        tr!(CHECK, lang, self.name())
    }
}

impl Localize for Obstacle {
    fn localize(&self, lang: Lang) -> String {
        let key = self.name();
        match self {
            Self::System(detail) | Self::MissingTool(detail) => {
                tr!(CHECK, lang, key, detail = escape(detail))
            }
            Self::RefusesLegalMove { heap, take, .. } => {
                tr!(CHECK, lang, "refuses-a-move", heap = heap, take = take)
            }
            _ => tr!(CHECK, lang, key),
        }
    }
}

/// What the example shows.
impl Localize for Fault {
    fn localize(&self, lang: Lang) -> String {
        match self.example.event {
            Event::Move { heap, take, claimed, .. } => {
                let left = heap as f64 - take;
                match claimed.filter(|claimed| *claimed != take && take == 0.0) {
                    _ if self.kind == Kind::MissedWin => {
                        tr!(CHECK, lang, "fault-missed", heap = heap, take = take, left = left)
                    }
                    Some(claimed) => {
                        tr!(CHECK, lang, "fault-unchanged", heap = heap, take = claimed)
                    }
                    None => tr!(
                        CHECK,
                        lang,
                        "fault-illegal",
                        heap = heap,
                        take = take,
                        most = rule::most(heap)
                    ),
                }
            }
            Event::Ended { heap } => {
                tr!(CHECK, lang, "fault-ends-early", heap = heap, most = rule::most(heap))
            }
            Event::UsedRefusedTake { heap, take } => {
                tr!(CHECK, lang, "fault-uses-refused", heap = heap, take = take)
            }
            Event::AcceptedIllegal { heap, take } => {
                tr!(CHECK, lang, "fault-accepts", heap = heap, take = take, most = rule::most(heap))
            }
            Event::RefusedLegal { heap, .. } => tr!(CHECK, lang, "fault-stuck", heap = heap),
            Event::Failed { heap: Some(heap), failure } => {
                tr!(CHECK, lang, "fault-failed-at", heap = heap, failure = failure.localize(lang))
            }
            Event::Failed { heap: None, failure } => {
                tr!(CHECK, lang, "fault-failed", failure = failure.localize(lang))
            }
            Event::ChokedOnInput { failure } => {
                tr!(CHECK, lang, "fault-chokes", failure = failure.localize(lang))
            }
            Event::IgnoredEndOfFile => tr!(CHECK, lang, "fault-endless"),
            Event::RefusedIllegal | Event::Unread => self.kind.localize(lang),
        }
    }
}

impl Localize for Failure {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Crash => tr!(CHECK, lang, "failure-crash"),
            Self::OutOfMemory => tr!(CHECK, lang, "failure-memory", mebibytes = MEMORY_CAP_MIB),
            Self::Silence => tr!(CHECK, lang, "failure-silence"),
            Self::Flood => tr!(CHECK, lang, "failure-flood"),
        }
    }
}

/// What the computer should have done in the example.
fn right_move(fault: &Fault, lang: Lang) -> Option<String> {
    let heap = fault.example.event.faced()?;
    Some(match (rule::winning_take(heap), rule::most(heap)) {
        (Some(take), _) => tr!(CHECK, lang, "right-winning", take = take, left = heap - take),
        (None, most) => tr!(CHECK, lang, "right-losing", most = most),
    })
}

fn advice(obstacle: &Obstacle, lang: Lang) -> Option<String> {
    Some(match obstacle.flag()? {
        "--setup" => tr!(CHECK, lang, "advice-setup"),
        "--heap-pattern" => tr!(CHECK, lang, "advice-pattern"),
        _ => tr!(CHECK, lang, "advice-command"),
    })
}

pub(crate) fn list(items: impl IntoIterator<Item = String>, lang: Lang) -> String {
    items.into_iter().collect::<Vec<String>>().join(&tr!(CHECK, lang, "list-separator"))
}

/// Such as "1–63, 65, 70–99".
pub(crate) fn ranges(heaps: &BTreeSet<u64>, lang: Lang) -> String {
    let heaps: Vec<u64> = heaps.iter().copied().collect();
    let runs = heaps.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        _ => run.iter().map(u64::to_string).collect(),
    });
    list(runs, lang)
}

/// A program's result in a few words.
fn gist(outcome: &Outcome, lang: Lang) -> String {
    match &outcome.obstacle {
        Some(obstacle) => obstacle.localize(lang),
        None if outcome.findings.is_empty() => {
            tr!(CHECK, lang, "gist-pass", heaps = outcome.covered.len(), games = outcome.games)
        }
        None => list(outcome.findings.iter().map(|finding| finding.kind.localize(lang)), lang),
    }
}

impl Localize for Finding {
    fn localize(&self, lang: Lang) -> String {
        self.fault.localize(lang)
    }
}

impl Finding {
    /// What the computer should have done in the transcript.
    pub fn right_move(&self, lang: Lang) -> Option<String> {
        right_move(&self.fault, lang)
    }
}

impl Obstacle {
    /// What the user can try.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        advice(self, lang)
    }
}

impl Outcome {
    /// The result in a few words.
    pub fn gist(&self, lang: Lang) -> String {
        gist(self, lang)
    }

    /// Sentences on what the games covered, and on what they could not reach.
    pub fn coverage(&self, lang: Lang) -> Vec<String> {
        let heaps = ranges(&self.covered, lang);
        let said = tr!(CHECK, lang, "covered", games = self.games, heaps = heaps);
        if self.covered.is_empty() { Vec::new() } else { vec![said] }
    }
}
