//! Tells how a verdict came about, for `--trace`.

use std::collections::{BTreeMap, BTreeSet};

use super::Judgement;
use super::gaps::cheat_name;
use super::strategy::{Mode, Skill};
use super::study::{Destination, Study};
use crate::evidence::{Answer, Passage, Purpose};
use crate::outcome::{Outcome, Sentence, Trace};
use crate::reading::{Event, Role, Side, Treatment};
use crate::sentence;
use crate::text::Shape;

pub(super) fn trace(study: &Study, judgement: &Judgement, outcome: &Outcome) -> Trace {
    let mut trace = Trace::default();
    trace.section(sentence!("trace-routes"), routes(study));
    trace.section(sentence!("trace-reading"), reading(study));
    trace.section(sentence!("trace-probes"), probes(study));
    trace.section(sentence!("trace-modes"), judgement.modes.iter().map(mode).collect());
    trace.section(sentence!("trace-verdict"), verdict(study, judgement, outcome));
    trace
}

fn routes(study: &Study) -> Vec<Sentence> {
    let mut lines = Vec::new();
    for (index, route) in study.evidence.layout.routes.iter().enumerate().take(16) {
        let key = match study.destinations[index] {
            Destination::Game => "trace-route-game",
            Destination::TwoPeople => "trace-route-two-people",
            Destination::NoGame => "trace-route-no-game",
        };
        lines.push(sentence!(
            key,
            route = index as u64 + 1,
            games = study.games_on(index).count() as u64
        ));
        lines.extend(route.iter().map(|choice| {
            let answer = if let Answer::Text(text) = &choice.answer { text } else { "{heap}" };
            sentence!("trace-answer", question = choice.asked.as_str(), answer = answer)
        }));
    }
    lines
}

fn reading(study: &Study) -> Vec<Sentence> {
    let games = study.evidence.games.iter();
    let passages: Vec<&Passage> =
        games.flat_map(|game| (0..=game.turns.len()).map(|it| game.passage(it))).collect();
    let mut lines = Vec::new();
    for prompt in &study.lexicon.move_prompts {
        let example = passages
            .iter()
            .find(|it| it.prompt == *prompt)
            .and_then(|it| it.last_text().lines().rfind(|it| Shape::of(it).is_some()));
        lines.extend(example.map(|text| sentence!("trace-prompt", line = text.trim())));
    }
    for (slot, role) in &study.lexicon.roles {
        let example = passages.iter().find_map(|passage| {
            let number =
                passage.numbers.iter().rfind(|it| it.slot == *slot && it.slot != Shape::TYPED)?;
            Some((number.value, passage.texts().nth(number.line)?))
        });
        let key = if *role == Role::Heap { "trace-heap" } else { "trace-take" };
        lines.extend(
            example.map(|(value, text)| sentence!(key, number = value, line = text.trim())),
        );
    }
    lines
}

fn probes(study: &Study) -> Vec<Sentence> {
    let mut groups: BTreeMap<_, BTreeSet<u64>> = BTreeMap::new();
    for case in study.cases() {
        let Event::Probe { heap, take, treatment, .. } = case.event else { continue };
        let result = match treatment {
            Treatment::Refused => "trace-refused",
            Treatment::Accepted(_) => "trace-accepted",
            Treatment::Inconclusive => "trace-inconclusive",
        };
        let key =
            (case.route, study.courses[case.game].opener, study.rule().kind_of(heap, take), result);
        groups.entry(key).or_default().insert(heap);
    }
    let lines = groups.into_iter().map(|((route, opener, cheat, result), heaps)| {
        let opener = sentence!(if opener == Side::Player {
            "trace-player-first"
        } else {
            "trace-computer-first"
        });
        sentence!(
            "trace-probe",
            route = route as u64 + 1,
            opener = opener,
            cheat = cheat_name(cheat),
            result = sentence!(result),
            heaps = heaps
        )
    });
    lines.collect()
}

fn mode(mode: &Mode) -> Sentence {
    let skill = sentence!(match mode.skill {
        Skill::Smart => "trace-smart",
        Skill::Drawn => "trace-drawn",
        Skill::Flawed => "trace-flawed",
        Skill::Dumb => "trace-dumb",
        Skill::Unclear => "trace-unclear",
    });
    let routes: BTreeSet<u64> = mode.routes.iter().map(|route| *route as u64 + 1).collect();
    sentence!(
        "trace-mode",
        routes = routes,
        percent = (mode.hit_rate * 100.0).floor(),
        skill = skill
    )
}

fn verdict(study: &Study, judgement: &Judgement, outcome: &Outcome) -> Vec<Sentence> {
    let mut lines = Vec::new();
    for finding in &outcome.findings {
        let control = Purpose::Control(judgement.proven[&finding.kind][0].game);
        let key = match (
            study.is_repeatable,
            study.evidence.games.iter().any(|it| it.plan.purpose == control),
        ) {
            (true, true) => "trace-controlled",
            (true, false) => "trace-replayed",
            (false, _) => "trace-seen",
        };
        lines.push(sentence!(
            key,
            kind = sentence!(finding.kind.name()),
            games = finding.games as u64
        ));
    }
    match &outcome.reason {
        Some(_) => lines
            .push(judgement.obstacle.as_ref().map_or(sentence!("gap-odd"), |why| why.sentence())),
        None if lines.is_empty() => lines.push(sentence!("trace-pass")),
        None => {}
    }
    lines
}
