//! Decides whether the games have been read well enough to judge the program by them.

use std::collections::HashSet;

use super::event::{Event, Failure, Sighting, could_not_parse, failure};
use super::heap::HeapReader;
use super::numbers::{Limit, numbers};
use super::question::{Question, classify};
use super::words::{COMPUTER, GAME_OVER, THE_GAME};
use super::{last_line, prompt_shape};
use crate::dialogue::Stop;
use crate::game::Game;
use crate::outcome::Obstacle;
use crate::rule;

/// Whether what was answered as the first move prompt was really some other question.
fn first_prompt_is_strange(reader: &HeapReader, games: &[Game]) -> Option<String> {
    let turns = games.iter().flat_map(|game| &game.turns).filter(|turn| !turn.closes);
    let later = turns.filter(|turn| turn.passage.stop() == Stop::Prompt);
    let later: HashSet<String> = later.map(|turn| ending(turn.passage.last_text())).collect();
    let strange = games.iter().filter(|game| !game.turns.is_empty()).find(|game| {
        let prompt = game.opening.last_text();
        let shows_heap =
            reader.view(&game.opening.text(), None).heap.or(game.setup.heap.map(|it| it as f64));
        let is_plainly_a_move = || shows_heap.is_some() && classify(prompt, "") == Question::Move;
        !(later.contains(&ending(prompt)) || is_plainly_a_move())
    });
    // A game that ends on its first answer cannot show whether the prompt would have come again.
    let shows_nothing =
        |game: &Game| game.setup.heap.is_none() && numbers(&game.opening.text(), None).is_empty();
    strange
        .filter(|game| !later.is_empty() || shows_nothing(game))
        .map(|game| game.opening.last_text().to_owned())
}

/// The shape of a prompt's last sentence, since the first prompt may share a line with a greeting.
fn ending(text: &str) -> String {
    let sentences = last_line(text).split(['.', '。', '!', '！', ',', '，']);
    sentences
        .map(prompt_shape)
        .rfind(|shape| shape.chars().any(char::is_alphabetic))
        .unwrap_or_else(|| prompt_shape(text))
}

/// Why the games cannot be trusted, if they cannot. `sightings` has an entry for each game.
pub(crate) fn doubt(
    reader: &HeapReader,
    games: &[Game],
    sightings: &[Vec<Sighting>],
) -> Option<Obstacle> {
    let Some(played) = games.iter().find(|game| !game.turns.is_empty()) else {
        return Some(never_began(games));
    };
    if let Some(prompt) = first_prompt_is_strange(reader, games) {
        return Some(Obstacle::UnknownQuestion(prompt));
    }
    let prompt = || played.opening.last_text().to_owned();
    let events = || sightings.iter().flatten().map(|sighting| sighting.event);
    let moves: Vec<Reading> = events().filter_map(Reading::of).collect();
    if moves.len() < 4 {
        let breaks = games.iter().filter(|game| breaks_at_once(game)).count() >= 2;
        let sweeps = events().filter(|it| {
            it.heap() > Some(8) && it.left().is_some_and(|left| left == 0.0 || left == 1.0)
        });
        let names_rule = THE_GAME.occur_in(&played.opening.text().to_ascii_lowercase());
        let wins_at_once = names_rule && sweeps.count() >= 4;
        return (!breaks && !wins_at_once).then(|| Obstacle::Unreadable(prompt()));
    }
    let unread = events().filter(|event| *event == Event::Unread).count();
    let coherent = moves.iter().filter(|it| it.is_coherent()).count();
    if coherent * 10 < (moves.len() + unread) * 8 || games_end_at_odd_heaps(sightings) {
        return Some(Obstacle::Unreadable(prompt()));
    }
    let refuses_plain_moves = events().filter(|event| {
        matches!(event, Event::RefusedLegal { heap, take } if *take > 1 && take + 1 < rule::most(*heap))
    });
    if refuses_plain_moves.count() >= 2 || states_a_fixed_limit(games) {
        return Some(Obstacle::OtherRule(prompt()));
    }
    let texts = games.iter().flat_map(|game| &game.turns).map(|turn| turn.passage.text());
    let names_computer =
        texts.filter(|it| COMPUTER.occur_in(&it.to_ascii_lowercase())).count() * 2 > moves.len();
    // A counter that falls by a fixed amount needs words to show that it is an opponent.
    let is_mechanical =
        moves.iter().all(|it| it.take == moves[0].take) && !games.iter().any(names_the_game);
    let never_takes = moves.iter().all(|it| it.take <= 0.0);
    (is_mechanical || never_takes && !names_computer).then(|| Obstacle::NoComputer(prompt()))
}

fn names_the_game(game: &Game) -> bool {
    let text: String = game.passages().map(|passage| passage.text().to_ascii_lowercase()).collect();
    [THE_GAME, COMPUTER, GAME_OVER].iter().any(|words| words.occur_in(&text))
}

/// A computer's move as it was read.
struct Reading {
    heap: u64,
    take: f64,
    claimed: Option<f64>,
    player_took: u64,
}

impl Reading {
    fn of(event: Event) -> Option<Self> {
        match event {
            Event::Move { heap, take, claimed, player_took, prompted: true } => {
                Some(Self { heap, take, claimed, player_took })
            }
            _ => None,
        }
    }

    /// The heap fell by at least the player's take, or the program's own words explain why not.
    fn is_coherent(&self) -> bool {
        let explains =
            |claimed: f64| claimed == self.take || claimed == self.take + self.player_took as f64;
        (0.0..=self.heap as f64).contains(&self.take) || self.claimed.is_some_and(explains)
    }
}

/// A number that is really the heap runs out just as the game ends.
fn games_end_at_odd_heaps(sightings: &[Vec<Sighting>]) -> bool {
    let is_odd = |event: Event| match (event, event.left()) {
        (Event::Ended { heap }, _) => heap > 3,
        (Event::Move { prompted: true, .. }, Some(left)) => left < 0.0,
        (Event::Move { prompted: false, .. }, Some(left)) => left > 3.0,
        _ => false,
    };
    let last_events = || sightings.iter().filter_map(|game| game.last()).map(|it| it.event);
    last_events().filter(|event| is_odd(*event)).count() * 2 > last_events().count()
}

fn never_began(games: &[Game]) -> Obstacle {
    let stuck =
        games.iter().find_map(|game| game.setup.puzzling.clone().filter(|_| game.setup.stuck));
    let Some(opening) = games.last().map(|game| &game.opening) else { return Obstacle::TooSlow };
    match (stuck, opening.steps.as_slice()) {
        (Some(prompt), _) => Obstacle::UnknownQuestion(prompt),
        (None, [.., asked, last])
            if failure(opening).is_none() || could_not_parse(&last.reply.text) =>
        {
            Obstacle::UnknownQuestion(asked.reply.text.clone())
        }
        _ if failure(opening).is_some_and(|it| it != Failure::Silence)
            || matches!(opening.stop(), Stop::Exit(1..)) =>
        {
            Obstacle::FailsToStart(opening.text())
        }
        _ => Obstacle::NeverAsks(opening.text()),
    }
}

/// Whether this is plainly the exercise, though it breaks down before there is a move to read.
fn breaks_at_once(game: &Game) -> bool {
    let Some(last) = game.turns.last() else { return false };
    let opening = game.opening.text();
    let shows_heap = numbers(&opening, None).iter().any(|it| it.limit.is_none() && it.value > 3.0);

    failure(&last.passage).is_some()
        && !could_not_parse(last.passage.last_text())
        && (shows_heap || game.setup.heap.is_some())
        && (names_the_game(game) || classify(game.opening.last_text(), &opening) == Question::Move)
}

/// "Take 1 to 3" at every heap is another game, even if it would let the player take more.
fn states_a_fixed_limit(games: &[Game]) -> bool {
    let turns = games.iter().flat_map(|game| game.turns.iter().take(1));
    let prompts = turns.filter(|turn| turn.passage.stop() == Stop::Prompt && !turn.closes);
    let limits: Vec<Option<f64>> = prompts
        .filter_map(|turn| {
            let found = numbers(turn.passage.last_text(), None);
            let limit = found.iter().rfind(|it| it.limit == Some(Limit::Upper)).map(|it| it.value);
            let heap =
                found.iter().filter(|it| it.limit.is_none()).map(|it| it.value).reduce(f64::max)?;
            (heap >= 12.0).then_some(limit.filter(|limit| {
                *limit >= 2.0
                    && found
                        .iter()
                        .all(|it| (it.value / 2.0 - limit).abs() > 1.0 || it.limit.is_some())
            }))
        })
        .collect();
    limits.len() >= 3 && limits[0].is_some() && limits.iter().all(|limit| *limit == limits[0])
}
