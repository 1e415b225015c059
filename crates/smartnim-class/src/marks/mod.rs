//! Gives each student a verdict and a score, from the outcomes of the student's programs.

mod points;
mod reason;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;

pub(crate) use points::{Points, Score};

use crate::collect::{Program, Remark, Student};
use smartnim_judge::{Finding, Kind, Outcome, ReasonKind, Verdict};
use smartnim_run::Language;

/// A program with what its check came to.
#[derive(Debug)]
pub(crate) struct Checked {
    pub program: Program,
    pub outcome: Outcome,
}

impl Checked {
    /// The findings and then the notes.
    pub fn faults(&self) -> impl Iterator<Item = &Finding> {
        self.outcome.findings.iter().chain(&self.outcome.notes)
    }

    /// A notebook or a text never counts as such: what was taken from it may not be the program.
    pub fn fails_to_compile(&self) -> bool {
        Language::of(Path::new(&self.program.file)).is_some()
            && self.outcome.reason.as_ref().is_some_and(|why| why.kind == ReasonKind::CompileError)
    }

    /// `None` if a person has to look. Each kind of fault counts once.
    pub fn score(&self, points: &Points) -> Option<Score> {
        if self.fails_to_compile() {
            return Some(points.full().less(points.cost_of_not_compiling()));
        }
        let kinds: BTreeSet<Kind> = self.faults().map(|fault| fault.kind).collect();
        let score = kinds.into_iter().fold(points.full(), |left, it| left.less(points.cost(it)));
        (self.outcome.verdict() != Verdict::Unchecked).then_some(score)
    }
}

/// One student's result.
#[derive(Debug)]
pub(crate) struct Mark<'a> {
    pub student: &'a Student,
    /// The student's programs, the best first.
    pub programs: Vec<&'a Checked>,
    /// `None` for a student who handed in nothing.
    pub verdict: Option<Verdict>,
    /// `None` if a person has to look.
    pub score: Option<Score>,
    /// The students with a program that is the same but for spacing and comments.
    pub same_as: Vec<&'a Student>,
}

pub(crate) fn marks<'a>(
    students: &'a [Student],
    checked: &'a [Checked],
    points: &Points,
) -> Vec<Mark<'a>> {
    let fingerprints = |student: &Student| {
        checked[student.programs.clone()].iter().filter_map(|it| it.program.fingerprint.as_ref())
    };
    let mark = |student: &'a Student| {
        let mut programs: Vec<&Checked> = checked[student.programs.clone()].iter().collect();
        // A version that could not be checked may be better than any that failed.
        programs.sort_by_key(|it| {
            let (verdict, score) = (it.outcome.verdict(), it.score(points));
            Reverse((verdict == Verdict::Pass, score.is_none(), score, verdict))
        });
        let (mut verdict, mut score) = match programs.first() {
            Some(best) => (Some(best.outcome.verdict()), best.score(points)),
            None => (None, Some(Score::ZERO)),
        };
        if student.remarks.iter().any(|remark| could_change_the_mark(remark, &programs, points)) {
            (verdict, score) = (verdict.map(|_| Verdict::Unchecked), None);
        }
        let same_as = students.iter().filter(|other| {
            !std::ptr::eq(*other, student)
                && fingerprints(student).any(|own| fingerprints(other).any(|it| it == own))
        });
        Mark { student, programs, verdict, score, same_as: same_as.collect() }
    };
    students.iter().map(mark).collect()
}

fn could_change_the_mark(remark: &Remark, programs: &[&Checked], points: &Points) -> bool {
    let result = |checked: &Checked| (checked.outcome.verdict(), checked.score(points));
    match remark {
        Remark::OneOf(_) | Remark::Rival(_) | Remark::OtherName(_) | Remark::MaybeAmong(_) => true,
        Remark::MaybeSeveral(_) => programs.windows(2).any(|it| result(it[0]) != result(it[1])),
        Remark::Foreign(_) | Remark::TooManyVersions(_) => {
            programs.first().is_none_or(|best| best.outcome.verdict() != Verdict::Pass)
        }
        Remark::MaybeOne(_)
        | Remark::MaybeVersion(_)
        | Remark::OtherId(_)
        | Remark::Borrows(_)
        | Remark::NotOnRoster => false,
    }
}

impl<'a> Mark<'a> {
    pub fn best(&self) -> Option<&'a Checked> {
        self.programs.first().copied()
    }

    pub fn fingerprints(&self) -> impl Iterator<Item = &String> {
        self.programs.iter().filter_map(|checked| checked.program.fingerprint.as_ref())
    }

    pub fn verdict_name(&self) -> &'static str {
        self.verdict.map_or("missing", Verdict::name)
    }

    pub fn needs_a_look(&self) -> bool {
        self.score.is_none() || !self.student.remarks.is_empty()
    }

    /// The mark is withheld for doubt about whose the programs are, not for what they do.
    pub fn is_in_doubt(&self) -> bool {
        self.score.is_none()
            && self.student.remarks.iter().any(|remark| {
                matches!(
                    remark,
                    Remark::OneOf(_)
                        | Remark::Rival(_)
                        | Remark::OtherName(_)
                        | Remark::MaybeSeveral(_)
                )
            })
    }
}
