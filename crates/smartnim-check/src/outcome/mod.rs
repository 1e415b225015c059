//! What the check of one program comes to.

mod kind;
mod obstacle;
mod sentence;

use std::collections::BTreeSet;

pub(crate) use kind::{Cause, Kind};
pub(crate) use obstacle::Obstacle;
pub(crate) use sentence::{Sentence, ranges};
use smartnim_game::frontend::say;
use smartnim_game::{Lang, Localize};

use crate::sentence;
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
    pub(crate) fn name(self) -> &'static str {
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

/// One kind of fault of one program, or a note about it. It localizes to a sentence on what its
/// transcript shows.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub kind: Kind,
    pub transcript: Transcript,
    /// The heaps at which it was seen.
    pub heaps: BTreeSet<u64>,
    /// In how many games it was seen.
    pub games: usize,
    pub cause: Option<Cause>,
    /// Where a traceback points.
    pub source_line: Option<SourceLine>,
    pub message: Sentence,
    pub right_move: Option<Sentence>,
}

/// A line of the student's source. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    pub file: String,
    pub number: usize,
    pub text: String,
}

impl Finding {
    /// What the computer should have done in the transcript.
    pub fn right_move(&self, lang: Lang) -> Option<String> {
        Some(self.right_move.as_ref()?.localize(lang))
    }

    /// For the tests of reports: any kind, with the sentences of taking 3 from a heap of 8.
    #[cfg(test)]
    pub fn example(kind: Kind) -> Self {
        Self {
            kind,
            transcript: Transcript::of_output("9? 1\n5?"),
            heaps: [4, 8, 16].into(),
            games: 5,
            cause: Some(Cause::TestsPowerOfTwo),
            source_line: None,
            message: sentence!("fault-missed", heap = 8_u64, take = 3_u64, left = 5_u64),
            right_move: Some(sentence!("right-winning", take = 1_u64, left = 7_u64)),
        }
    }
}

impl Localize for Finding {
    fn localize(&self, lang: Lang) -> String {
        self.message.localize(lang)
    }
}

/// What was learnt about a program, each probe, and why the verdict follows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace(Vec<(Sentence, Vec<Sentence>)>);

impl Trace {
    pub fn section(&mut self, heading: Sentence, lines: Vec<Sentence>) {
        if !lines.is_empty() {
            self.0.push((heading, lines));
        }
    }

    /// Lines that are safe to print; none unless a trace was asked for.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let sections = self.0.iter().flat_map(|(heading, lines)| {
            let lines = lines.iter().map(move |line| format!("  {}", line.localize(lang)));
            [heading.localize(lang)].into_iter().chain(lines)
        });
        sections.collect()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Outcome {
    pub findings: Vec<Finding>,
    pub notes: Vec<Finding>,
    /// Present only where there are no findings.
    pub obstacle: Option<Obstacle>,
    pub games: usize,
    /// The heaps at which the computer's move was seen.
    pub covered: BTreeSet<u64>,
    /// What a pass does not cover.
    pub reservations: Vec<Sentence>,
    pub trace: Trace,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match (self.findings.is_empty(), &self.obstacle) {
            (false, _) => Verdict::Fail,
            (true, Some(_)) => Verdict::Unchecked,
            (true, None) => Verdict::Pass,
        }
    }

    /// The result in a few words.
    pub fn gist(&self, lang: Lang) -> String {
        match &self.obstacle {
            Some(obstacle) => obstacle.localize(lang),
            None if self.findings.is_empty() => {
                let (heaps, games) = (self.covered.len() as u64, self.games as u64);
                sentence!("gist-pass", heaps = heaps, games = games).localize(lang)
            }
            None => say::list(self.findings.iter().map(|it| it.kind.localize(lang)), lang),
        }
    }

    /// Sentences on what the games covered, and on what they could not reach.
    pub fn coverage(&self, lang: Lang) -> Vec<String> {
        let covered = sentence!("covered", games = self.games as u64, heaps = self.covered.clone());
        let covered = Some(&covered).filter(|_| !self.covered.is_empty());
        covered.into_iter().chain(&self.reservations).map(|it| it.localize(lang)).collect()
    }
}

impl From<Obstacle> for Outcome {
    fn from(obstacle: Obstacle) -> Self {
        Self { obstacle: Some(obstacle), ..Self::default() }
    }
}
