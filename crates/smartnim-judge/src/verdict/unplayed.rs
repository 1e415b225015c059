//! Why no game against the computer could be played or read.

use smartnim_game::Localize;

use super::{advised, plain_reason};
use crate::evidence::{Answer, Basis, Choice, Purpose};
use crate::outcome::{Reason, ReasonKind, Text, sentence};
use crate::program::{Blame, Stop};
use crate::study::Study;
use crate::transcript::Transcript;

pub(super) fn hindrance(study: &Study) -> Option<Reason> {
    study.evidence.games.iter().find_map(|game| match game.stop() {
        Stop::Crash(crash) if crash.blame == Blame::Surroundings => {
            let message = sentence!("missing-part", detail = &*crash.message);
            Some(super::reason(
                ReasonKind::FailsToStart,
                message,
                Transcript::of_output(&crash.text),
            ))
        }
        Stop::Crash(crash) if crash.blame == Blame::Syntax && game.passages[0].0.len() == 1 => {
            Some(plain_reason(ReasonKind::CompileError, Transcript::of_output(&crash.text)))
        }
        _ => None,
    })
}

pub(super) fn reason(study: &Study) -> Reason {
    let evidence = &study.evidence;
    if let Some(reason) = hindrance(study) {
        return reason;
    }
    let Some(index) = furthest(study) else {
        return plain_reason(ReasonKind::TooSlow, Transcript::default());
    };
    let game = &evidence.games[index];
    let route = &evidence.routes[game.route];
    let with_output = |kind| plain_reason(kind, Transcript::of(game, 0, 3));
    let is_for_two = study.readings.iter().flatten().any(|reading| !reading.has_computer);
    match game.passages[0].stop() {
        _ if evidence.is_cut_short && route.is_played => with_output(ReasonKind::TooSlow),
        _ if is_for_two => {
            advised(with_output(ReasonKind::NoComputer), "--setup", sentence!("advice-mode"))
        }
        _ if route.is_played => advised(
            with_output(ReasonKind::Unreadable),
            "--heap-pattern",
            sentence!("advice-pattern"),
        ),
        _ if sure_choices(&route.choices).len() < route.choices.len() => {
            unknown_question(study, index)
        }
        Stop::Prompt => unknown_question(study, index),
        Stop::Exit(_) => with_output(ReasonKind::NeverAsks),
        Stop::Abandoned => with_output(ReasonKind::TooSlow),
        _ => with_output(ReasonKind::FailsToStart),
    }
}

/// The game that got furthest without a guess. One that ended there says more than one that waits.
pub(super) fn furthest(study: &Study) -> Option<usize> {
    let evidence = &study.evidence;
    let reach = |index: &usize| {
        let game = &evidence.games[*index];
        let route = &evidence.routes[game.route];
        let is_misanswered =
            matches!(game.passages[0].stop(), Stop::Crash(crash) if crash.blame == Blame::Answer);
        (
            route.is_played,
            !is_misanswered,
            sure_choices(&route.choices).len(),
            game.purpose == Purpose::Scouting,
        )
    };
    (0..evidence.games.len()).rev().max_by_key(reach)
}

fn sure_choices(choices: &[Choice]) -> &[Choice] {
    &choices[..choices.iter().take_while(|choice| choice.basis == Basis::Sure).count()]
}

/// The first question of a game that had no sure answer, with the `--setup` that is known so far.
pub(super) fn unknown_question(study: &Study, game: usize) -> Reason {
    let game = &study.evidence.games[game];
    let route = &study.evidence.routes[game.route];
    let known = sure_choices(&route.choices).len();
    let later = route.choices.iter().skip(known + 1).filter(|_| route.is_played);
    let advice = Text::new(|lang| {
        let unknown = sentence!("advice-answer").localize(lang);
        let spelled = |choice: &Choice| match &choice.answer {
            Answer::Text(text) => text.clone(),
            Answer::Heap { .. } => "{heap}".to_owned(),
        };
        let answers = route.choices[..known]
            .iter()
            .map(spelled)
            .chain([unknown.clone()])
            .chain(later.clone().map(spelled));
        let answers = answers.collect::<Vec<_>>().join(",");
        sentence!("advice-setup", answers = &*answers, unknown = &*unknown).localize(lang)
    });
    let reason = plain_reason(ReasonKind::UnknownQuestion, Transcript::of_opening(game, known + 1));
    Reason { flag: Some("--setup".to_owned()), advice: Some(advice), ..reason }
}
