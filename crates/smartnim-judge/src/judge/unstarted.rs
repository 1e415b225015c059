//! Judges a program in which no game was found, by how its dead ends ended.

use super::study::{Case, Study};
use crate::evidence::{Answer, Basis, Choice, Game};
use crate::outcome::Obstacle;
use crate::program::Stop;
use crate::reading::{Event, Failure};
use crate::text::{Blame, Question, Topic};
use crate::transcript::Transcript;

/// The crashes that are the program's own fault, or else why it is unchecked.
pub(super) fn judge(study: &Study) -> Result<Vec<Case>, Obstacle> {
    let routes = &study.evidence.layout.routes;
    let games: Vec<&Game> = study.evidence.games.iter().filter(|game| game.is_original()).collect();
    let traceback = |game: &Game| match game.opening.stop() {
        Stop::Crash(text) => Some(text.clone()),
        _ => None,
    };
    let with_blame =
        |blame: Blame| games.iter().find(|it| traceback(it).is_some_and(|it| it.blame == blame));
    if let Some(Stop::Crash(text)) = with_blame(Blame::Syntax).map(|game| game.opening.stop()) {
        return Err(Obstacle::CompileError(
            text.text
                .lines()
                .skip_while(|it| it.starts_with("Traceback"))
                .collect::<Vec<_>>()
                .join("\n"),
        ));
    } else if let Some(traceback) = with_blame(Blame::Surroundings).and_then(|game| traceback(game))
    {
        return Err(Obstacle::MissingPart(traceback.message));
    }

    // An answer that the program cannot use ends in a crash too. So the crash must come whatever
    // is answered, or after answers that are known to be right.
    let is_sure = |route: usize| routes[route].iter().all(|choice| choice.basis == Basis::Certain);
    let crashes = study.cases().filter(|case| match case.event {
        Event::Failed { failure: Failure::Crash(blame), .. } => {
            let place = traceback(&study.evidence.games[case.game]).map(|it| it.source_line);
            let alike =
                games.iter().filter(|it| traceback(it).map(|it| it.source_line) == place).count();
            blame == Blame::Own && (alike >= 3 || is_sure(case.route))
                || blame == Blame::Doubtful && is_sure(case.route) && case.route == 0
        }
        _ => false,
    });
    let crashes: Vec<Case> = crashes.collect();
    if !crashes.is_empty() {
        return Ok(crashes);
    }

    // The furthest that it got without a guess, up to the question that then led nowhere.
    let sure_steps = |game: &Game| {
        let is_sure = |choice: &&Choice| match choice.answer {
            // A heap that led on to another question was a heap.
            Answer::Heap { .. } => {
                game.opening.is_prompt() || Question::of(&choice.asked).topic == Topic::Heap
            }
            Answer::Text(_) => choice.basis != Basis::Guessed,
        };
        routes[game.plan.route].iter().take_while(is_sure).count()
    };
    let game = games.iter().rev().max_by_key(|game| sure_steps(game)).ok_or(Obstacle::TooSlow)?;
    let (route, steps) = (&routes[game.plan.route], sure_steps(game));
    let output = Transcript::of_opening(game, steps + 1).0.join("\n");
    Err(match game.opening.stop() {
        _ if steps < route.len() || game.opening.is_prompt() => {
            Obstacle::UnknownQuestion { output, setup: setup_for(&route[..steps], &[]) }
        }
        Stop::Crash(_) => Obstacle::FailsToStart(output),
        Stop::Abandoned => Obstacle::TooSlow,
        _ => Obstacle::NeverAsks(output),
    })
}

/// The answers for `--setup`, with `None` for the one between them that only a person knows.
pub(super) fn setup_for(before: &[Choice], after: &[Choice]) -> Vec<Option<String>> {
    let spelled = |choice: &Choice| match &choice.answer {
        Answer::Text(text) => Some(text.clone()),
        Answer::Heap { .. } => Some("{heap}".to_owned()),
    };
    before.iter().map(spelled).chain([None]).chain(after.iter().map(spelled)).collect()
}
