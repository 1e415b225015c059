//! Reads the reply with which a game ends. What follows the result, such as a score, a question or
//! the opening of another game, must not be taken for a part of the game.

use super::event::{Event, Failure, Side};
use super::lexicon::Lexicon;
use crate::evidence::Passage;
use crate::rule::count;
use crate::text::{Blame, Number, Shape, complains, speaks_of_winning};

/// The reply to a legal take of the player's from the heap `before`.
pub(super) struct Reply<'a> {
    pub passage: &'a Passage,
    pub before: u64,
    pub take: u64,
    /// The computer's take before this one, which a status display may still show.
    pub last_claim: f64,
}

impl Reply<'_> {
    pub fn faced(&self) -> u64 {
        self.before - self.take
    }
}

/// Whether the game is over after `reply`, at whose end the counter stands at `left`.
pub(super) fn has_ended(lexicon: &Lexicon, reply: &Reply, left: Option<f64>) -> bool {
    let (passage, faced) = (reply.passage, reply.faced());
    if !passage.is_prompt() || lexicon.closes(passage) {
        return true;
    }
    let has_last_words = lexicon.has_ending_line(passage);
    let is_announced = || lexicon.says_player_won(passage).is_some();
    let Some(left) = left.filter(|left| *left != reply.before as f64) else {
        // Nothing has changed, which after the last move is no refusal unless it asks again.
        return has_last_words || lexicon.rule.may_end_at(faced) && is_announced();
    };
    if left > faced as f64 {
        // The heap has grown: a new game has begun, unless the computer owns up to it.
        let claim = lexicon.glance(&passage.numbers, Some(reply.take as f64)).claim;
        let is_claimed = claim
            .is_some_and(|it| [faced, reply.before].iter().any(|&from| from as f64 - it == left));
        let looks_new =
            lexicon.rule.may_end_at(faced) || lexicon.first_unfamiliar(passage).is_some();
        return faced == 0 || looks_new && !is_claimed;
    }
    let is_settled = count(left).is_none_or(|left| lexicon.rule.is_settled(left));
    match (lexicon.asks_move(passage), is_settled) {
        (true, true) if left == faced as f64 => {
            faced == 0 || lexicon.first_unfamiliar(passage).is_some()
        }
        (true, true) => is_announced(),
        (true, false) => false,
        (false, true) => left < 1.0 || left == faced as f64 || is_announced(),
        (false, false) => has_last_words || is_announced(),
    }
}

/// What happened in a reply after which the game is over.
pub(super) fn of_reply(lexicon: &Lexicon, reply: &Reply) -> Vec<Event> {
    let (rule, passage, faced) = (&lexicon.rule, reply.passage, reply.faced());
    let last_words = lexicon.last_words(passage);
    let failure = Failure::of(passage.stop());
    let last_move = last_move(lexicon, reply);
    let is_forfeit = last_move.is_none() && !rule.may_end_at(faced) && complains(&last_words);
    if is_forfeit {
        return vec![Event::RefusedLegal { heap: reply.before, take: reply.take }];
    }
    let mut events = vec![Event::Took { heap: reply.before, take: reply.take }];
    let mut rest = None;
    if let Some((take, claimed)) = last_move {
        events.push(Event::Move { heap: faced, take, claimed, player_took: reply.take });
        if !rule.is_legal(faced, take) {
            return events;
        }
        rest = count(faced as f64 - take);
    }
    let is_complete = rest.map_or(rule.may_end_at(faced), |rest| rule.is_settled(rest));
    let is_announced = speaks_of_winning(&last_words);
    let heap = rest.unwrap_or(faced);
    events.push(match failure {
        // What happens once the winner is known fails nobody.
        Some(failure)
            if !is_complete
                || last_words.is_empty() && failure != Failure::Crash(Blame::Surroundings) =>
        {
            Event::Failed { heap: Some(heap), failure }
        }
        Some(failure) if !is_announced && failure != Failure::Crash(Blame::Surroundings) => {
            Event::FailedAtEnd { heap, failure }
        }
        _ if !is_complete => Event::EndedEarly { heap: faced, is_announced },
        _ => {
            let side = |is_player: bool| if is_player { Side::Player } else { Side::Computer };
            let winner = match rest {
                Some(rest) => Some(side(!rule.is_lost(rest))),
                None => (rule.choices(faced) <= 1).then(|| side(rule.is_lost(faced))),
            };
            Event::Finished {
                heap: faced,
                winner,
                said: lexicon.says_player_won(passage).map(side),
            }
        }
    });
    events
}

/// The numbers that still belong to the game: those before the first unfamiliar line.
pub(super) fn before_the_result<'a>(lexicon: &Lexicon, passage: &'a Passage) -> &'a [Number] {
    match lexicon.first_unfamiliar(passage) {
        Some(line) => &passage.numbers[..passage.numbers.partition_point(|it| it.line < line)],
        // Nothing marks where the next game begins.
        None if passage.is_prompt() => &[],
        None => &passage.numbers,
    }
}

/// What the computer took in its last move, and what it said that it took.
fn last_move(lexicon: &Lexicon, reply: &Reply) -> Option<(f64, Option<f64>)> {
    let faced = reply.faced() as f64;
    if lexicon.is_guess || lexicon.rule.most(reply.faced()) == 0 {
        return None;
    }
    let glance = lexicon.glance(before_the_result(lexicon, reply.passage), Some(reply.take as f64));
    // A heap of 0 after the end may be a program's way to stop, so it needs the take beside it.
    let left = glance.heaps.last().filter(|left| {
        **left < faced
            && (**left != 0.0 || glance.claim.is_some() || !lexicon.rule.may_end_at(reply.faced()))
    });
    let is_stale =
        |claim: &f64| *claim == reply.last_claim && !lexicon.rule.is_legal(reply.faced(), *claim);
    let take = left.map(|left| faced - left).or(glance.claim.filter(|claim| !is_stale(claim)))?;
    Some((take, glance.claim))
}

/// What happened in a game that ended before the player was asked for a move.
pub(super) fn of_opening(lexicon: &Lexicon, opening: &Passage) -> Vec<Event> {
    let typed = opening.numbers.iter().rfind(|it| it.slot == Shape::TYPED).map(|it| it.value);
    let glance = lexicon.glance(&opening.numbers, None);
    let start = glance.heaps.first().copied().or(typed).and_then(count);
    if let Some(failure) = Failure::of(opening.stop()) {
        return vec![Event::Failed { heap: None, failure }];
    }
    // Several takes are a game that the computer plays against itself.
    let takes = opening.numbers.iter().filter(|it| lexicon.glance(&[**it], None).claim.is_some());
    match (start, glance.claim) {
        (Some(heap), Some(take))
            if takes.count() == 1
                && take != 0.0
                && !lexicon.rule.may_end_at(heap)
                && glance
                    .heaps
                    .first()
                    .is_none_or(|_| glance.heaps.len() > 1 || typed == Some(heap as f64)) =>
        {
            vec![match lexicon.rule.is_legal(heap, take) {
                true => Event::EndedEarly { heap, is_announced: false },
                false => Event::Move { heap, take, claimed: Some(take), player_took: 0 },
            }]
        }
        _ => Vec::new(),
    }
}
