//! Counts how many students made each mistake, going by each one's best program.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use smartnim_game::{Lang, Localize};
use smartnim_judge::{Cause, Finding, Kind, Verdict};

use crate::feedback::title;
use crate::marks::Mark;

pub(super) struct Mistake {
    pub title: String,
    pub students: usize,
    /// It fails nobody.
    pub is_note: bool,
    /// The likely causes, the commonest first, each with its number of students.
    pub causes: Vec<(String, usize)>,
}

/// The commonest first, and the notes last.
pub(super) fn mistakes(marks: &[Mark], lang: Lang) -> Vec<Mistake> {
    let best = || marks.iter().filter_map(Mark::best);
    let of_kind = |kind: Kind| {
        let outcomes =
            best().map(|program| program.outcome.findings.iter().chain(&program.outcome.notes));
        let faults: Vec<&Finding> =
            outcomes.filter_map(|mut all| all.find(|fault| fault.kind == kind)).collect();
        let mut counts: BTreeMap<Cause, usize> = BTreeMap::new();
        faults
            .iter()
            .filter_map(|fault| fault.cause)
            .for_each(|cause| *counts.entry(cause).or_default() += 1);
        let mut causes: Vec<_> =
            counts.into_iter().map(|(cause, count)| (cause.localize(lang), count)).collect();
        causes.sort_by_key(|(_, count)| Reverse(*count));
        Some(Mistake {
            title: title(faults.first()?, lang),
            students: faults.len(),
            is_note: kind.is_note(),
            causes,
        })
    };
    let mut mistakes: Vec<Mistake> = Kind::ALL.into_iter().filter_map(of_kind).collect();
    let students = best().filter(|best| best.fails_to_compile()).count();
    if students > 0 {
        mistakes.push(Mistake {
            title: say!(lang, "does-not-compile"),
            students,
            is_note: false,
            causes: Vec::new(),
        });
    }
    mistakes.sort_by_key(|mistake| (mistake.is_note, Reverse(mistake.students)));
    mistakes
}

/// Work without an owner is no student, and is not counted.
pub(super) fn count(marks: &[Mark], verdict: Option<Verdict>) -> usize {
    marks.iter().filter(|mark| mark.verdict == verdict && !mark.is_stand_in()).count()
}
