//! Counts how many students made each mistake, going by each one's best program.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use smartnim_game::{Lang, Localize, tr};

use crate::marks::Mark;
use crate::wording::CLASS;
use smartnim_judge::{Cause, Kind, Verdict};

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
        let faults = || best().filter_map(|it| it.faults().find(|fault| fault.kind == kind));
        let mut counts: BTreeMap<Cause, usize> = BTreeMap::new();
        faults().filter_map(|fault| fault.cause).for_each(|it| *counts.entry(it).or_default() += 1);
        let mut causes: Vec<_> =
            counts.into_iter().map(|(it, count)| (it.localize(lang), count)).collect();
        causes.sort_by_key(|(_, count)| Reverse(*count));
        Mistake {
            title: kind.localize(lang),
            students: faults().count(),
            is_note: kind.is_note(),
            causes,
        }
    };
    let mut mistakes = Vec::from(Kind::ALL.map(of_kind));
    mistakes.push(Mistake {
        title: tr!(CLASS, lang, "does-not-compile"),
        students: best().filter(|best| best.fails_to_compile()).count(),
        is_note: false,
        causes: Vec::new(),
    });
    mistakes.retain(|mistake| mistake.students > 0);
    mistakes.sort_by_key(|mistake| (mistake.is_note, Reverse(mistake.students)));
    mistakes
}

pub(super) fn count(marks: &[Mark], verdict: Option<Verdict>) -> usize {
    marks.iter().filter(|mark| mark.verdict == verdict).count()
}

/// For each program that several students have, those students.
pub(super) fn same_programs(marks: &[Mark]) -> Vec<Vec<String>> {
    let mut groups = Vec::new();
    for fingerprint in marks.iter().flat_map(Mark::fingerprints) {
        let having = marks.iter().filter(|mark| mark.fingerprints().any(|it| it == fingerprint));
        let group: Vec<String> = having.map(|mark| mark.student.title()).collect();
        if group.len() > 1 && !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
}
