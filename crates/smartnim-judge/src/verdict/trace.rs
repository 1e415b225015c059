//! An account of a check, for whoever doubts its verdict.

use std::collections::{BTreeMap, BTreeSet};

use super::gaps::cheat_name;
use crate::evidence::Answer;
use crate::findings::Case;
use crate::outcome::{Outcome, Sentence, Text, Verdict, sentence};
use crate::reading::{Fate, Role};
use crate::strategy::Skill;

pub(super) fn of(case: &Case, outcome: &Outcome) -> Vec<Text> {
    let mut verdict: Vec<Sentence> = (outcome.findings.iter())
        .map(|finding| {
            sentence!(
                "trace-seen",
                kind = sentence!(finding.kind.name()),
                games = finding.games as u64
            )
        })
        .collect();
    verdict.extend((outcome.verdict() == Verdict::Pass).then(|| sentence!("trace-pass")));
    let sections = [
        ("trace-routes", routes(case)),
        ("trace-reading", reading(case).unwrap_or_default()),
        ("trace-probes", cheats(case)),
        ("trace-modes", modes(case)),
        ("trace-verdict", verdict),
    ];
    let sections = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
    sections
        .flat_map(|(title, lines)| [sentence!(title)].into_iter().chain(lines))
        .map(Text::from)
        .collect()
}

fn routes(case: &Case) -> Vec<Sentence> {
    let (study, mut lines) = (case.study, Vec::new());
    for (index, route) in study.evidence.routes.iter().enumerate() {
        let key = match &study.readings[index] {
            _ if case.routes.contains(&index) => "trace-route-game",
            Some(reading) if !reading.has_computer => "trace-route-two-people",
            _ if route.is_played => "trace-route-unread",
            _ => "trace-route-no-game",
        };
        lines.push(sentence!(
            key,
            route = index as u64 + 1,
            games = study.usual_games(index).count() as u64
        ));
        lines.extend(route.choices.iter().map(|choice| {
            let answer = if let Answer::Text(text) = &choice.answer { text } else { "{heap}" };
            sentence!("trace-answer", question = &*choice.asked, answer = answer)
        }));
    }
    lines
}

fn reading(case: &Case) -> Option<Vec<Sentence>> {
    let seen = case
        .rounds()
        .find(|seen| seen.turn > 0 && seen.round.reply.is_some() && seen.screen.is_prompt())?;
    let (reading, screen) = (case.study.readings[seen.route].as_ref()?, seen.screen);
    let numbers = screen.numbers.iter().enumerate().filter_map(|(index, number)| {
        let key = match reading.roles(screen, index) {
            [Role::Now | Role::Between] => "trace-heap",
            [Role::ComputersTake] => "trace-take",
            _ => return None,
        };
        Some(sentence!(key, line = screen.line_of(number).trim(), number = number.value))
    });
    Some(
        [sentence!("trace-prompt", line = &*screen.question().asked)]
            .into_iter()
            .chain(numbers)
            .collect(),
    )
}

fn cheats(case: &Case) -> Vec<Sentence> {
    let mut tried: BTreeMap<_, BTreeSet<u64>> = BTreeMap::new();
    for seen in case.rounds() {
        let Some((heap, take)) = seen.round.cheat(case.rule) else { continue };
        let result = match seen.round.fate {
            Some(Fate::Accepted(_)) => "trace-accepted",
            Some(_) => "trace-refused",
            None => "trace-inconclusive",
        };
        tried
            .entry((seen.route, case.rule.kind_of(heap, take), result))
            .or_default()
            .insert(heap as u64);
    }
    let line = |((route, kind, result), heaps): ((usize, _, _), BTreeSet<u64>)| {
        sentence!(
            "trace-probe",
            route = route as u64 + 1,
            cheat = cheat_name(kind),
            result = sentence!(result),
            heaps = heaps
        )
    };
    tried.into_iter().map(line).collect()
}

fn modes(case: &Case) -> Vec<Sentence> {
    let lines = case.plays.iter().filter(|play| !play.chances.is_empty()).map(|play| {
        let skill = sentence!(match play.skill {
            Skill::Smart => "trace-smart",
            Skill::Drawn if play.mastered.len() >= 8 => "trace-drawn",
            Skill::Drawn => "trace-unclear",
            Skill::Flawed => "trace-flawed",
            Skill::Dumb => "trace-dumb",
        });
        let percent = 100 - (100 * play.misses().count()).div_ceil(play.chances.len());
        sentence!(
            "trace-mode",
            route = play.route as u64 + 1,
            percent = percent as u64,
            skill = skill
        )
    });
    lines.collect()
}
