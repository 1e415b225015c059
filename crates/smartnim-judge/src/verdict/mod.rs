//! The verdict, which is a function of the evidence alone.

mod gaps;
mod misread;
mod other_rule;
mod trace;
mod unplayed;

use crate::evidence::{Basis, Purpose};
use crate::findings::{Case, Charge, charges, wrong_winner};
use crate::outcome::{Endings, Outcome, Reason, ReasonKind, Sentence, sentence};
use crate::program::Stop;
use crate::study::Study;
use crate::tests_run::TestsRun;
use crate::trail::Search;
use crate::transcript::Transcript;

/// An outcome, and the games that it holds against the program, each with its last passage that counts.
pub(crate) struct Judgement {
    pub outcome: Outcome,
    pub exhibits: Vec<(usize, usize)>,
    /// Where to look for the line of each finding and note.
    pub searches: Vec<(crate::Kind, Search)>,
}

pub(crate) fn judge(study: &Study, wants_trace: bool) -> Judgement {
    let case = Case::of(study);
    let (mut proven, unproven): (Vec<Charge>, Vec<Charge>) =
        charges(&case).into_iter().partition(Charge::is_proven);
    let is_fault = |charge: &Charge| !charge.kind.is_note();
    // A program is not to be failed by rules that are not its own, or by words that were misread.
    let excuse = || {
        (other_rule::find(&case))
            .or_else(|| chosen_rules(&case, &proven))
            .or_else(|| misread::find(&case, &proven))
    };
    let reason = match proven.iter().any(is_fault).then(excuse).flatten() {
        Some(reason) => {
            proven.clear();
            Some(reason)
        }
        None if proven.iter().any(is_fault) => None,
        None if case.routes.is_empty() => Some(unplayed::reason(study)),
        None => gaps::find(&case, unproven.iter().find(|charge| is_fault(charge))),
    };
    let mut exhibits: Vec<(usize, usize)> = proven
        .iter()
        .filter(|charge| is_fault(charge))
        .map(|charge| (charge.example().game, charge.example().last))
        .collect();
    if reason.is_some() {
        // It may be unchecked only for how it was run.
        let games = &study.evidence.games;
        let crashed = games.iter().position(|game| {
            game.purpose == Purpose::Honest && matches!(game.stop(), Stop::Crash(_))
        });
        let shown = crashed.into_iter().chain(unplayed::furthest(study));
        exhibits.extend(shown.map(|game| (game, games[game].passages.len() - 1)));
    }
    let (findings, notes) = proven
        .iter()
        .map(|charge| charge.finding(study))
        .partition(|finding| !finding.kind.is_note());
    let games =
        study.evidence.games.iter().filter(|game| game.purpose != Purpose::Scouting).count();
    let covered = case.covered().into_iter().map(|heap| heap as u64).collect();
    let mut outcome = Outcome { findings, notes, reason, games, covered, ..Outcome::default() };
    if outcome.reason.is_none() {
        outcome.tests = TestsRun::of(&case, &proven);
        outcome.unread_endings = unread_endings(&case)
            .filter(|_| proven.iter().all(|charge| charge.kind != crate::Kind::WrongWinner));
    }
    if outcome.verdict() == crate::Verdict::Pass {
        outcome.reservations = gaps::reservations(&case, outcome.unread_endings.is_some());
    }
    if wants_trace {
        outcome.trace = trace::of(&case, &outcome);
    }
    let searches =
        proven.iter().filter_map(|charge| Some((charge.kind, Search::of(charge, study)?)));
    Judgement { outcome, exhibits, searches: searches.collect() }
}

/// Faults prove nothing in games whose rules the checker itself may have set by an answer.
fn chosen_rules(case: &Case, proven: &[Charge]) -> Option<Reason> {
    let evidence = &case.study.evidence;
    let faults = proven.iter().filter(|charge| !charge.kind.is_note());
    let mut games =
        faults.flat_map(|charge| &charge.sightings).map(|sighting| sighting.game).peekable();
    let first = *games.peek()?;
    let is_chosen = |game: usize| evidence.routes[evidence.games[game].route].has(Basis::Rules);
    games.all(is_chosen).then(|| unplayed::unknown_question(case.study, first))
}

/// Both endings, unless each was read as naming the right winner.
fn unread_endings(case: &Case) -> Option<Endings> {
    let endings = wrong_winner::endings(case);
    let is_right = |ending: &&wrong_winner::Ending| {
        ending.named.is_some_and(|named| named.is_player == ending.player_won)
    };
    let example = |player_won: bool| {
        let all: Vec<_> = endings.iter().filter(|ending| ending.player_won == player_won).collect();
        let unread = all.iter().find(|ending| !is_right(ending));
        let seen = unread.or(all.first()).map(|ending| ending.seen);
        let transcript = seen.map(|seen| {
            Transcript::of_output(&case.study.evidence.games[seen.game].passages[seen.turn].text())
        });
        (unread.is_some(), transcript.unwrap_or_default())
    };
    let ((is_win_unread, player_won), (is_loss_unread, computer_won)) =
        (example(true), example(false));
    (is_win_unread || is_loss_unread).then_some(Endings { player_won, computer_won })
}

fn reason(kind: ReasonKind, message: Sentence, transcript: Transcript) -> Reason {
    Reason { transcript, ..Reason::new(kind, message.into()) }
}

/// A reason whose message is the one for its kind.
fn plain_reason(kind: ReasonKind, transcript: Transcript) -> Reason {
    reason(kind, sentence!(kind.name()), transcript)
}

fn advised(reason: Reason, flag: &str, advice: Sentence) -> Reason {
    Reason { flag: Some(flag.to_owned()), advice: Some(advice.into()), ..reason }
}
