//! What a lab report's section on testing asks for: cases with their results, and whole games.

use serde::{Deserialize, Serialize};

use crate::findings::{Case, Charge, wrong_winner};
use crate::outcome::{Kind, Sentence, Text, sentence};
use crate::reading::Fate;
use crate::rule::Cheat;
use crate::strategy::Skill;
use crate::study::Seen;
use crate::transcript::Transcript;

/// A game that shows the program at work is no shorter than this many rounds, if there is one.
const TELLING_ROUNDS: usize = 4;

/// The tests that were run on a program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestsRun {
    /// One for each sort of case that came up.
    pub cases: Vec<TestCase>,
    /// A whole game that the player won by the rules, if there was one.
    pub won: Transcript,
    /// One that the player lost.
    pub lost: Transcript,
}

/// One case from a real game. Where any of its sort went wrong, it is one of those.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestCase {
    /// What was tried.
    pub tried: Text,
    /// What should happen.
    pub expected: Text,
    /// What did.
    pub observed: Text,
    /// `None` where a person has to tell.
    pub is_right: Option<bool>,
}

/// A case in words, after its heap.
type Row = (i64, [Sentence; 3], Option<bool>);

impl TestsRun {
    pub(crate) fn of(case: &Case, proven: &[Charge]) -> Self {
        // What went wrong just once is held against nobody, here as in the verdict.
        let is_charged = |seen: &Seen, kinds: &[Kind]| {
            let charges = proven.iter().filter(|charge| kinds.contains(&charge.kind));
            let mut sightings = charges.flat_map(|charge| &charge.sightings);
            sightings.any(|sighting| (sighting.game, sighting.last) == (seen.game, seen.turn))
        };
        let mut sorts = players_takes(case, &is_charged);
        sorts.extend(computers_moves(case, &is_charged));
        sorts.extend(endings(case, &is_charged));
        // A failure tells most, and after that a heap of middling size.
        let example = |rows: Vec<Row>| {
            let rank = |row: &Row| (row.2 != Some(false), row.2.is_some(), row.0.abs_diff(20));
            let (_, words, is_right) = rows.into_iter().min_by_key(rank)?;
            let [tried, expected, observed] = words.map(Text::from);
            Some(TestCase { tried, expected, observed, is_right })
        };
        let failures =
            proven.iter().filter(|charge| matches!(charge.kind, Kind::Crash | Kind::Hang));
        let failures = failures.map(|charge| TestCase {
            tried: sentence!("tried-whole-games").into(),
            expected: sentence!("expected-end").into(),
            observed: charge.example().message.clone().into(),
            is_right: Some(false),
        });
        let cases = sorts.into_iter().filter_map(example).chain(failures).collect();
        Self { cases, won: whole_game(case, true), lost: whole_game(case, false) }
    }
}

type IsCharged<'a> = &'a dyn Fn(&Seen, &[Kind]) -> bool;

fn players_takes(case: &Case, is_charged: IsCharged) -> Vec<Vec<Row>> {
    let (rule, mut sorts) = (case.rule, vec![Vec::new(); 7]);
    for seen in case.rounds() {
        let (Some(heap), Some(take), Some(fate)) =
            (seen.round.heap, seen.round.take, seen.round.fate)
        else {
            continue;
        };
        let is_legal = rule.is_legal(heap, take);
        let sort = match rule.kind_of(heap, take) {
            _ if is_legal && rule.choices(heap) == 1 && heap == take => 2,
            _ if is_legal && take == rule.most(heap) && rule.choices(heap) > 1 => 1,
            _ if is_legal => 0,
            Cheat::Zero => 3,
            Cheat::Negative => 4,
            Cheat::OneOver => 5,
            Cheat::FarOver => 6,
        };
        let is_wrong = match fate {
            Fate::Refused => is_charged(&seen, &[Kind::RefusesLegalMove, Kind::Hang]),
            _ => is_charged(&seen, &[Kind::AcceptsIllegalMove]),
        };
        let (observed, is_right) = match (fate, is_legal) {
            (Fate::Played, true) if seen.is_honest => ("observed-played", Some(true)),
            (Fate::Refused, false) => ("observed-refused", Some(true)),
            (Fate::Refused, true) if is_wrong => ("observed-refused", Some(false)),
            (Fate::Accepted(_), _) if is_wrong => ("observed-went-on", Some(false)),
            (Fate::Replaced, false) => ("observed-replaced", Some(true)),
            (Fate::Quit, false) => ("observed-quit", Some(true)),
            (Fate::Choked, false) => ("observed-choked", None),
            _ => continue,
        };
        // A cheat that is played after all comes to light at the legal take that follows it.
        let (take, is_legal, sort) = match (fate, seen.round.refused) {
            (Fate::Accepted(_), Some(cheat)) if is_legal => {
                (cheat, false, 3 + rule.kind_of(heap, cheat) as usize)
            }
            _ => (take, is_legal, sort),
        };
        let words = [
            sentence!("tried-take", take = take, heap = heap),
            sentence!(if is_legal { "expected-played" } else { "expected-not-played" }),
            sentence!(observed),
        ];
        sorts[sort].push((heap, words, is_right));
    }
    sorts
}

fn computers_moves(case: &Case, is_charged: IsCharged) -> Vec<Vec<Row>> {
    let (rule, mut sorts) = (case.rule, vec![Vec::new(); 4]);
    for seen in case.honest_rounds() {
        let Some(reply) = seen.fair_reply() else { continue };
        let (heap, is_wrong) =
            (reply.heap, is_charged(&seen, &[Kind::IllegalMove, Kind::MissedWin]));
        let take = reply.legal_take(rule);
        let skill = case.plays.iter().find(|play| play.route == seen.route).map(|play| play.skill);
        let is_hit = take.and_then(|take| rule.is_hit(heap, take)) == Some(true);
        let must_win = is_charged(&seen, &[Kind::MissedWin]) || is_hit && skill > Some(Skill::Dumb);
        let any_legal = sentence!("expected-legal", allowed = crate::findings::allowed(rule, heap));
        let (sort, tried, expected) = match rule.winning_take(heap) {
            _ if take.is_none() && !is_wrong => continue,
            _ if rule.choices(heap) <= 1 => (3, "tried-computer", any_legal),
            None => (1, "tried-computer-lost", any_legal),
            Some(take) if must_win => {
                (0, "tried-smart", sentence!("expected-take", take = take, left = heap - take))
            }
            Some(_) => (2, "tried-computer", any_legal),
        };
        let left = heap as f64 - reply.take;
        let observed =
            sentence!("observed-take", take = reply.claimed.unwrap_or(reply.take), left = left);
        let words = [sentence!(tried, heap = heap), expected, observed];
        sorts[sort].push((heap, words, Some(!is_wrong)));
    }
    let mut early = Vec::new();
    for seen in case.honest_rounds().filter(|seen| is_charged(seen, &[Kind::IllegalMove])) {
        if let Some(crate::reading::Trouble::EndsEarly(heap)) = seen.round.trouble {
            let observed = sentence!("fault-ends-early", heap = heap);
            let words = [sentence!("tried-whole-games"), sentence!("expected-end"), observed];
            early.push((heap, words, Some(false)));
        }
    }
    sorts.push(early);
    sorts
}

fn endings(case: &Case, is_charged: IsCharged) -> Vec<Vec<Row>> {
    let mut sorts = vec![Vec::new(); 2];
    let naming = |is_player| sentence!(if is_player { "names-player" } else { "names-computer" });
    for ending in wrong_winner::endings(case) {
        let (observed, is_right) = match ending.named.map(|named| named.is_player) {
            Some(side) if side == ending.player_won => (naming(side), Some(true)),
            Some(side) if is_charged(&ending.seen, &[Kind::WrongWinner]) => {
                (naming(side), Some(false))
            }
            _ => (sentence!("observed-unread"), None),
        };
        let tried = sentence!(if ending.player_won { "tried-win" } else { "tried-loss" });
        let words = [tried, naming(ending.player_won), observed];
        sorts[usize::from(!ending.player_won)].push((0, words, is_right));
    }
    sorts
}

fn whole_game(case: &Case, player_won: bool) -> Transcript {
    let endings = wrong_winner::endings(case).into_iter();
    let ends = endings.filter(|ending| ending.player_won == player_won).map(|ending| ending.seen);
    let shortest =
        ends.min_by_key(|seen| (seen.turn < TELLING_ROUNDS, seen.turn.abs_diff(TELLING_ROUNDS)));
    shortest
        .map(|seen| Transcript::of(&case.study.evidence.games[seen.game], 0, seen.turn))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use smartnim_game::{Lang, Localize};

    use crate::simulated::{Mistake, outcome_of};

    fn wrong_cases(mistake: Mistake) -> Vec<String> {
        let cases = outcome_of(mistake).tests.cases.into_iter();
        let wrong = cases.filter(|case| case.is_right == Some(false));
        wrong.map(|case| case.observed.localize(Lang::En)).collect()
    }

    #[test]
    fn a_right_program_has_every_sort_of_case_and_both_games() {
        let tests = outcome_of(Mistake::None).tests;
        assert_eq!(tests.cases.len(), 13);
        assert!(tests.cases.iter().all(|case| case.is_right == Some(true)));
        assert!(tests.won.0.len() > 4 && tests.lost.0.len() > 4 && tests.won != tests.lost);
    }

    #[test]
    fn only_the_cases_of_a_fault_are_wrong() {
        assert_eq!(wrong_cases(Mistake::LetsPlayerTakeZero), ["The game went on."]);
        assert_eq!(wrong_cases(Mistake::RefusesExactlyHalf), ["It was refused."]);
        assert_eq!(wrong_cases(Mistake::AimsWhenLost), ["It took 8 and left 7."]);
        assert_eq!(wrong_cases(Mistake::CrashesAt(2)), ["At a heap of 2, the program crashed."]);
        assert_eq!(wrong_cases(Mistake::SwapsEndings).len(), 2);
    }
}
