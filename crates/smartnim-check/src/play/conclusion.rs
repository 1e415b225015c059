//! Turns the judgement of a program's games into its outcome.

use super::ledger::Ledger;
use crate::game::Mode;
use crate::judge::Kind;
use crate::outcome::{Finding, Obstacle, Outcome};
use crate::reading::Event;
use crate::transcript::Transcript;

const LEAST_GAMES_TO_PASS: usize = 30;

pub(super) fn conclude(ledger: &Ledger) -> Outcome {
    let (games, judgement) = (&ledger.games, ledger.judge());
    let mut outcome =
        Outcome { games: games.len(), covered: judgement.covered, ..Outcome::default() };
    let guessed = games.iter().find(|game| game.setup.mode == Mode::Guessed);
    let guessed = guessed.and_then(|game| game.setup.puzzling.clone());
    let mut obstacle = judgement.undecided.then_some(Obstacle::Undecided);
    for fault in judgement.faults {
        let transcript = Transcript::of(&games[fault.example.game], fault.example.passage);
        match (fault.kind, &guessed) {
            // The level that was guessed may be the dumb one.
            (Kind::MissedWin, Some(prompt)) => {
                obstacle = Some(Obstacle::UnknownQuestion(prompt.clone()))
            }
            (kind, _) if kind.is_note() => outcome.notes.push(Finding::new(fault, transcript)),
            _ => outcome.findings.push(Finding::new(fault, transcript)),
        }
    }
    if let Some(case) = judgement.refusal
        && let Event::RefusedLegal { heap, take } = case.event
    {
        let output = Transcript::of(&games[case.game], case.passage).0.join("\n");
        obstacle = Some(Obstacle::RefusesLegalMove { heap, take, output });
    }
    if games.len() < LEAST_GAMES_TO_PASS {
        obstacle = Some(Obstacle::TooSlow);
    }
    outcome.obstacle = obstacle.filter(|_| outcome.findings.is_empty());
    outcome
}
