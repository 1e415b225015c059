//! What the check of one program comes to. It is plain data, which can be saved.

mod kind;
mod reason;
mod sentence;
mod text;

use std::collections::BTreeSet;

pub use kind::{Cause, Kind};
pub use reason::{Reason, ReasonKind};
pub use sentence::ranges;
pub(crate) use sentence::{Sentence, sentence};
use serde::{Deserialize, Serialize};
use smartnim_game::frontend::say;
use smartnim_game::{Lang, Localize};
pub use text::Text;

use crate::hints::Lesson;
use crate::program::SourceLine;
use crate::tests_run::TestsRun;
use crate::trail::Trail;
use crate::transcript::Transcript;

/// The result for one program, or the gravest among several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It was seen to do right whatever it could be made to face.
    Pass,
    /// It could not be played, or not be read with confidence.
    Unchecked,
    /// It showed the same kind of fault in two games or more.
    Fail,
}

impl Verdict {
    /// Its name in the JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Unchecked => "unchecked",
            Self::Fail => "fail",
        }
    }
}

impl Localize for Verdict {
    fn localize(&self, lang: Lang) -> String {
        sentence!(self.name()).localize(lang)
    }
}

/// One kind of fault of one program, or a note about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// What is wrong.
    pub kind: Kind,
    /// What the transcript shows.
    pub message: Text,
    /// The plainest game that shows it.
    pub transcript: Transcript,
    /// The heaps at which it was seen.
    pub heaps: BTreeSet<u64>,
    /// In how many games it was seen.
    pub games: usize,
    /// The mistake behind it. Findings with the same cause come of one mistake.
    pub cause: Option<Cause>,
    /// Where in the source it happens.
    pub source_line: Option<SourceLine>,
    /// How the program came to that line.
    pub trail: Option<Trail>,
    /// Where the course teaches what the program gets wrong.
    pub lesson: Option<Lesson>,
    /// What the computer should have done in the transcript.
    pub right_move: Option<Text>,
}

/// A program's last words, where it could not be read whom they name as the winner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endings {
    /// After a game that the player won by the rules.
    pub player_won: Transcript,
    /// After a game that the computer won.
    pub computer_won: Transcript,
}

/// All that is reported about one program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The faults that fail it.
    pub findings: Vec<Finding>,
    /// Remarks on what the exercise does not demand.
    pub notes: Vec<Finding>,
    /// Present only where there are no findings.
    pub reason: Option<Reason>,
    /// How many games were played.
    pub games: usize,
    /// The heaps at which the computer's move was seen.
    pub covered: BTreeSet<u64>,
    /// What a pass does not cover.
    pub reservations: Vec<Text>,
    /// Present where a person has to see whether the right winner is named.
    pub unread_endings: Option<Endings>,
    /// For a lab report. It is empty where the program is unchecked.
    #[serde(default)]
    pub tests: TestsRun,
    /// The lines of an account of the check, if one was asked for.
    pub trace: Vec<Text>,
}

impl Outcome {
    /// A finding fails a program, and a reason leaves it unchecked.
    pub fn verdict(&self) -> Verdict {
        match (self.findings.is_empty(), &self.reason) {
            (false, _) => Verdict::Fail,
            (true, Some(_)) => Verdict::Unchecked,
            (true, None) => Verdict::Pass,
        }
    }

    /// The names of all that was found, as in "fail crash(no-case-for-one) crash-on-text".
    pub fn summary(&self) -> String {
        let findings = self.findings.iter().chain(&self.notes).map(|finding| match finding.cause {
            Some(cause) => format!("{}({})", finding.kind.name(), cause.name()),
            None => finding.kind.name().to_owned(),
        });
        let reason = self.reason.iter().map(|reason| reason.kind.name().to_owned());
        let names = [self.verdict().name().to_owned()].into_iter().chain(findings).chain(reason);
        names.collect::<Vec<_>>().join(" ")
    }

    /// The result in a few words.
    pub fn gist(&self, lang: Lang) -> String {
        match &self.reason {
            Some(reason) => reason.message.localize(lang),
            None if self.findings.is_empty() => {
                let (heaps, games) = (self.covered.len() as u64, self.games as u64);
                sentence!("gist-pass", heaps = heaps, games = games).localize(lang)
            }
            None => say::list(
                self.findings.iter().map(|fault| fault.kind.title(fault.cause, lang)),
                lang,
            ),
        }
    }

    /// Sentences on what the games covered, and on what they could not reach.
    pub fn coverage(&self, lang: Lang) -> Vec<String> {
        let covered = sentence!("covered", games = self.games as u64, heaps = self.covered.clone());
        let covered = (!self.covered.is_empty()).then(|| covered.localize(lang));
        covered
            .into_iter()
            .chain(self.reservations.iter().map(|text| text.localize(lang)))
            .collect()
    }
}

impl From<Reason> for Outcome {
    fn from(reason: Reason) -> Self {
        Self { reason: Some(reason), ..Self::default() }
    }
}
