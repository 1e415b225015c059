//! Gives each student a verdict and a score, from the student's programs and from the teacher.

pub(crate) mod copies;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use smartnim_game::frontend::{escape, say};
use smartnim_game::{Lang, Localize};
use smartnim_judge::{Kind, ReasonKind, Text, Verdict};

use crate::class::{Class, Doubt, Form, HandIn, MayBeBy, Number, Program, Student, digest};
use crate::feedback::{Points, Score};
use crate::names::some_of;
use crate::programs::MOST_VERSIONS;

impl Program {
    fn reason_kind(&self) -> Option<ReasonKind> {
        self.outcome.reason.as_ref().map(|reason| reason.kind)
    }

    /// What was taken from a notebook, a text or a report never counts as such, since it may not
    /// be the program.
    pub fn fails_to_compile(&self) -> bool {
        self.form == Form::Source && self.reason_kind() == Some(ReasonKind::CompileError)
    }

    /// Python finds a missing import or function only once it gets there, so a crash of such code
    /// proves no more than a compile error does.
    fn may_crash_of_a_gap(&self) -> bool {
        self.form != Form::Source && self.outcome.findings.iter().any(|it| it.kind == Kind::Crash)
    }

    /// Its outcome says something about the machine, and nothing about the program.
    pub fn was_let_down(&self) -> bool {
        use ReasonKind::{
            CheckerFault, Interrupted, MachineTrouble, MissingTool, SystemError, TooSlow,
        };
        matches!(
            self.reason_kind(),
            Some(SystemError | MachineTrouble | CheckerFault | MissingTool | TooSlow | Interrupted)
        )
    }

    /// Playing it again would show the same. What failed to start may start once the teacher has
    /// installed something.
    pub fn is_settled(&self) -> bool {
        use ReasonKind::{CompileError, FailsToStart, NewerLanguage};
        !self.was_let_down()
            && !matches!(self.reason_kind(), Some(CompileError | FailsToStart | NewerLanguage))
    }

    /// `None` if a person has to look.
    pub fn score(&self, points: &Points) -> Option<Score> {
        if self.fails_to_compile() {
            return Some(points.full().less(points.cost_of_not_compiling()));
        }
        (self.outcome.verdict() != Verdict::Unchecked).then(|| points.score(&self.outcome))
    }
}

/// One student's result.
#[derive(Debug)]
pub(crate) struct Mark<'a> {
    pub student: &'a Student,
    pub work: Vec<&'a HandIn>,
    /// The best first.
    pub programs: Vec<&'a Program>,
    /// `None` for a student who handed in nothing.
    pub verdict: Option<Verdict>,
    /// The checker's own score, or `None` if a person has to look.
    pub checked: Option<Score>,
    /// What the teacher should look at. It may name other students.
    pub remarks: Vec<Text>,
    /// The groups of copies that the student is in, from 1.
    pub copy_groups: Vec<usize>,
}

/// By this it is known whether a student's work has changed since a score was typed.
pub(crate) fn work_digest(work: &[&HandIn]) -> String {
    digest(work.iter().map(|hand_in| &hand_in.content).collect::<BTreeSet<&String>>())
}

pub(crate) fn marks<'a>(class: &'a Class, copies: &[BTreeSet<Number>]) -> Vec<Mark<'a>> {
    let (mut anyones, mut maybe) = (Vec::new(), HashMap::<Number, Vec<String>>::new());
    let mut rules: BTreeMap<&str, usize> = BTreeMap::new();
    for hand_in in &class.hand_ins {
        *rules.entry(&hand_in.rules).or_default() += 1;
        match &hand_in.ownership.may_be_by {
            MayBeBy::Nobody => {}
            MayBeBy::Anyone => anyones.push(hand_in.path.clone()),
            MayBeBy::OneOf(students) => {
                students
                    .iter()
                    .for_each(|one| maybe.entry(*one).or_default().push(hand_in.path.clone()));
            }
        }
    }
    let usual_rules =
        rules.into_iter().max_by_key(|(_, count)| *count).map_or("", |(rules, _)| rules);
    let mut groups: HashMap<Number, Vec<usize>> = HashMap::new();
    for (group, students) in (1..).zip(copies) {
        students.iter().for_each(|student| groups.entry(*student).or_default().push(group));
    }
    let mark = |(student, work): (&'a Student, Vec<&'a HandIn>)| {
        let mut mark = Mark::new(student, work, &class.points);
        mark.copy_groups = groups.remove(&student.number).unwrap_or_default();
        let unclaimed = maybe.get(&student.number).or(mark.verdict.is_none().then_some(&anyones));
        if let Some(paths) = unclaimed.filter(|paths| !paths.is_empty()) {
            mark.doubt(Text::new(|lang| {
                say!(lang, "remark-maybe-among", paths = some_of(paths, lang))
            }));
        }
        if student.has_submitted && mark.verdict.is_none() {
            mark.doubt(text!("remark-submitted"));
        }
        mark.weigh_work(usual_rules);
        mark.weigh_typed_score(&class.points);
        mark
    };
    class.students.iter().zip(class.work_by_student()).map(mark).collect()
}

impl<'a> Mark<'a> {
    fn new(student: &'a Student, work: Vec<&'a HandIn>, points: &Points) -> Self {
        let mut programs: Vec<&Program> =
            work.iter().flat_map(|hand_in| &hand_in.programs).collect();
        // A report beside a program only quotes it, and a picture beside either is no version.
        let has = |forms: &[Form]| programs.iter().any(|program| forms.contains(&program.form));
        let (has_source, has_more) =
            (has(&[Form::Source, Form::Converted]), has(&[Form::Listing, Form::Unopened]));
        let is_played = programs.iter().any(|program| {
            program.form != Form::Listing && program.outcome.verdict() != Verdict::Unchecked
        });
        programs.retain(|program| match program.form {
            Form::Listing => !is_played,
            Form::NoProgram => !has_source && !has_more,
            _ => true,
        });
        // A version that could not be checked may be better than any that failed.
        programs.sort_by_cached_key(|program| {
            let (verdict, score) = (program.outcome.verdict(), program.score(points));
            Reverse((verdict == Verdict::Pass, score.is_none(), score, verdict))
        });
        let (verdict, checked) = match (programs.first(), &student.inherited) {
            (Some(best), _) => (Some(best.outcome.verdict()), best.score(points)),
            (None, Some(earlier)) => {
                let verdicts = [Verdict::Pass, Verdict::Fail, Verdict::Unchecked];
                (
                    verdicts.into_iter().find(|verdict| verdict.name() == earlier.verdict),
                    earlier.score,
                )
            }
            (None, None) => (None, Some(Score::ZERO)),
        };
        Self {
            student,
            work,
            programs,
            verdict,
            checked,
            remarks: Vec::new(),
            copy_groups: Vec::new(),
        }
    }

    /// Something was not checked that could raise any score but that of a pass.
    fn doubt(&mut self, remark: Text) {
        if self.verdict != Some(Verdict::Pass) {
            self.checked = None;
            self.remarks.push(remark);
        }
    }

    fn weigh_work(&mut self, usual_rules: &str) {
        for hand_in in self.work.clone() {
            self.remarks.extend(hand_in.ownership.remark.clone());
            if matches!(hand_in.ownership.may_be_by, MayBeBy::OneOf(_)) {
                self.checked = None;
            }
            for doubt in &hand_in.claim.doubts {
                match doubt {
                    Doubt::Lacks(path) => self.doubt(text!("remark-lacks", path = escape(path))),
                    Doubt::Borrows(path) => {
                        self.remarks.push(text!("remark-borrows", path = escape(path)))
                    }
                    Doubt::MayBeOneStudent(path) if hand_in.typed_owners.is_none() => {
                        self.remarks.push(text!("remark-maybe-one", path = escape(path)));
                    }
                    _ => {}
                }
            }
            let listings = hand_in.programs.iter().filter(|one| one.form == Form::Listing);
            if listings.count() > 1 && self.best().is_some_and(|best| best.form == Form::Listing) {
                self.doubt(text!("remark-listings"));
            }
            if hand_in.has_more_versions {
                self.doubt(text!("remark-versions", count = MOST_VERSIONS));
            }
            if hand_in.rules != usual_rules {
                self.remarks.push(text!(
                    "remark-rules",
                    own = escape(&hand_in.rules),
                    usual = escape(usual_rules)
                ));
            }
        }
        if self.best().is_some_and(Program::may_crash_of_a_gap) {
            self.doubt(text!("remark-crashes"));
        }
        if self.best().is_some_and(|best| best.outcome.unread_endings.is_some()) {
            self.remarks.push(text!("endings-unread"));
        }
        self.remarks.dedup();
    }

    /// A typed score answers every remark but that on the owner.
    fn weigh_typed_score(&mut self, points: &Points) {
        let typed = &self.student.typed;
        let Some(score) = typed.score else { return };
        self.remarks = self
            .work
            .iter()
            .filter(|hand_in| hand_in.ownership.may_be_by != MayBeBy::Nobody)
            .filter_map(|hand_in| hand_in.ownership.remark.clone())
            .collect();
        if typed.for_work.as_ref().is_some_and(|earlier| *earlier != work_digest(&self.work)) {
            self.remarks.push(text!("remark-changed"));
        }
        if score > points.full() {
            self.remarks.push(text!("remark-above-full", full = points.full()));
        }
    }

    pub fn best(&self) -> Option<&'a Program> {
        self.programs.first().copied()
    }

    pub fn score(&self) -> Option<Score> {
        self.student.typed.score.or(self.checked)
    }

    pub fn needs_a_look(&self) -> bool {
        self.score().is_none() || !self.remarks.is_empty()
    }

    /// The row only stands for work whose owner is open.
    pub fn is_stand_in(&self) -> bool {
        self.work.iter().any(|hand_in| hand_in.ownership.is_open)
    }

    /// The ID and the name, safe to print.
    pub fn title(&self) -> String {
        escape(&self.student.person.title())
    }

    pub fn verdict_name(&self) -> &'static str {
        self.verdict.map_or("missing", Verdict::name)
    }

    pub fn verdict_text(&self, lang: Lang) -> String {
        self.verdict.map_or_else(|| say!(lang, "missing"), |verdict| verdict.localize(lang))
    }

    /// What the user can try with the best program.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        Some(self.best()?.outcome.reason.as_ref()?.advice.as_ref()?.localize(lang))
    }

    /// What the best program did, in whole sentences that name nobody else.
    pub fn result(&self, lang: Lang) -> String {
        let [best, others @ ..] = &self.programs[..] else {
            return say!(
                lang,
                if self.verdict.is_some() { "reason-inherited" } else { "reason-missing" }
            );
        };
        let gist = best.outcome.gist(lang);
        let mut said = vec![if gist.ends_with(['.', '。']) {
            gist
        } else {
            say!(lang, "full-stop", text = gist)
        }];
        if !others.is_empty() {
            let others = others.iter().map(|other| {
                say!(
                    lang,
                    "version",
                    file = escape(&other.file),
                    verdict = other.outcome.verdict().localize(lang)
                )
            });
            said.push(say!(
                lang,
                "reason-versions",
                file = escape(&best.file),
                others = say::list(others, lang)
            ));
        }
        say::sentences(said, lang)
    }

    /// The reason for the mark on one line, with all that the teacher should know.
    pub fn reason(&self, lang: Lang) -> String {
        let inherited = self.student.inherited.as_ref().map(|earlier| escape(&earlier.reason));
        let mut said = vec![inherited.unwrap_or_else(|| self.result(lang))];
        said.extend(self.remarks.iter().map(|remark| remark.localize(lang)));
        said.extend(
            self.work.iter().any(|one| one.claim.is_late).then(|| say!(lang, "reason-late")),
        );
        say::sentences(said, lang)
    }
}
