//! Follows a game turn by turn and says what happened in each.

use std::collections::HashSet;

use super::event::{Event, Failure, Sighting, could_not_parse, failure};
use super::heap::{HeapReader, View};
use super::words::{AGAIN, COMPLAINT, GAME_OVER, MISHAP};
use super::{line_shape, prompt_shape};
use crate::dialogue::Stop;
use crate::game::{Attempt, Game, Turn};
use crate::rule;

/// From a heap this small, the game may be over before the next prompt.
const ENDGAME: u64 = 2;
/// The least heap that a new game, begun without a word, is taken to start from.
const FRESH_HEAP: f64 = 8.0;

pub(crate) fn follow(reader: &HeapReader, game: &Game) -> Vec<Sighting> {
    let mut follower = Follower::new(reader, game);
    game.turns.iter().for_each(|turn| follower.advance(turn));
    follower.sightings
}

pub(crate) struct Follower<'a> {
    reader: &'a HeapReader,
    /// The heap at the current prompt, if it is known.
    heap: Option<u64>,
    is_over: bool,
    passage: usize,
    prompt: String,
    /// The shapes of the lines printed in the normal course of this game.
    familiar: HashSet<String>,
    /// The illegal take that was refused just now.
    refused: Option<i64>,
    sightings: Vec<Sighting>,
}

impl<'a> Follower<'a> {
    pub fn new(reader: &'a HeapReader, game: &Game) -> Self {
        let text = game.opening.text();
        let asked = game.setup.heap.map(|heap| heap as f64);
        let view = reader.view(&text, asked);
        let heap = view.heap.or(asked.filter(|_| !game.setup.computer_first));
        let mut follower = Self {
            reader,
            heap: heap.and_then(rule::count),
            is_over: game.opening.stop() != Stop::Prompt || game.setup.stuck,
            passage: 0,
            prompt: prompt_shape(&text),
            familiar: text.lines().map(line_shape).collect(),
            refused: None,
            sightings: Vec::new(),
        };
        if let Some(failure) = failure(&game.opening) {
            // The fault may lie with an answer that the program had every right not to expect.
            if !game.setup.heap_refused && !could_not_parse(&text) {
                follower.see(Event::Failed { heap: game.setup.heap, failure });
            }
        } else if let Some((left, take)) = view.heap.zip(view.announced)
            && let Some(heap) = rule::count(left + take)
            && !follower.is_over
            && (view.free.contains(&(left + take)) || game.setup.heap == Some(heap))
        {
            let claimed = view.claimed;
            follower.see(Event::Move { heap, take, claimed, player_took: 0, prompted: true });
        }
        follower
    }

    pub fn heap(&self) -> Option<u64> {
        self.heap
    }

    /// Whether further turns would tell nothing.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn last_event(&self) -> Option<Event> {
        self.sightings.last().filter(|it| it.passage == self.passage).map(|it| it.event)
    }

    fn see(&mut self, event: Event) {
        self.sightings.push(Sighting { passage: self.passage, event });
    }

    pub fn advance(&mut self, turn: &Turn) {
        self.passage += 1;
        if std::mem::replace(&mut self.is_over, true) || turn.passage.stop() == Stop::Abandoned {
            return;
        }
        match (turn.attempt, self.heap) {
            (Attempt::Legal(take), Some(heap)) if rule::is_legal(heap, take as f64) => {
                self.after_legal(turn, heap, take);
            }
            (Attempt::Legal(1), None) => self.after_blind_move(turn),
            (Attempt::Illegal(take), Some(heap)) if !rule::is_legal(heap, take as f64) => {
                self.after_illegal(turn, heap, take);
            }
            (Attempt::Text, _) => {
                if let Some(failure) = failure(&turn.passage) {
                    self.see(Event::ChokedOnInput { failure });
                }
            }
            (Attempt::EndOfFile, _)
                if matches!(turn.passage.stop(), Stop::Exit(_) | Stop::Signal) => {}
            (Attempt::EndOfFile, _) => self.see(Event::IgnoredEndOfFile),
            // The move was chosen under an earlier, wrong reading.
            _ => {}
        }
    }

    fn after_blind_move(&mut self, turn: &Turn) {
        let text = turn.passage.text();
        if let Some(failure) = failure(&turn.passage) {
            self.see(Event::Failed { heap: None, failure });
        } else if is_move_prompt(turn) {
            self.heap = self.reader.view(&text, None).heap.and_then(rule::count);
            self.is_over = false;
            if self.heap.is_none() {
                self.see(Event::Unread);
            }
        }
    }

    fn after_legal(&mut self, turn: &Turn, heap: u64, take: u64) {
        let (text, faced) = (turn.passage.text(), heap - take);
        if turn.passage.steps.len() > 1 && could_not_parse(&text) {
            // What was taken for a pause wanted another answer.
            return self.see(Event::Unread);
        }
        let view = self.reader.view(&text, Some(faced as f64));
        let says_over = GAME_OVER.occur_in(&self.news(&text));
        let restarted = view.heap.is_some_and(|next| {
            next > heap as f64 && (says_over || faced <= ENDGAME && next >= FRESH_HEAP)
        });
        if restarted && !says_over && is_move_prompt(turn) {
            // There is no telling where the old game ends and the new one begins.
        } else if restarted || !is_move_prompt(turn) {
            self.after_last_move(turn, heap, take);
        } else if self.is_refusal(&view, &text, heap) && !(says_over && faced == 0) {
            // Just after a refusal, the refused take may have brought the heap back to where it was.
            if self.refused.is_none() {
                self.see(Event::RefusedLegal { heap, take });
                self.is_over = false;
            }
        } else if let Some(left) = view.heap.filter(|_| faced > 0) {
            match self.refused.take() {
                Some(refused) if was_used(&view, heap, refused, take) => {
                    self.see(Event::UsedRefusedTake { heap, take: refused });
                }
                Some(_) => {}
                None if says_over && faced <= ENDGAME && left == faced as f64 => {}
                None => {
                    // The last reply may be worded oddly, and forced moves be made for the player.
                    let is_sure = |taken: &f64| {
                        faced <= ENDGAME || view.shown.contains(&(faced as f64 - taken))
                    };
                    let taken = view.announced.filter(is_sure).unwrap_or(faced as f64 - left);
                    self.see(Event::Move {
                        heap: faced,
                        take: taken,
                        claimed: view.claimed,
                        player_took: take,
                        prompted: true,
                    });
                }
            }
            self.heap = rule::count(left);
            self.is_over = self.heap.is_none();
            self.prompt = prompt_shape(&text);
            self.familiar.extend(text.lines().map(line_shape));
        } else if faced > ENDGAME {
            self.see(Event::Unread);
        }
    }

    /// After a legal move to which no move prompt of the same game follows.
    fn after_last_move(&mut self, turn: &Turn, heap: u64, take: u64) {
        let (text, faced, stop) = (turn.passage.text(), heap - take, turn.passage.stop());
        let news = self.news(&text);
        let says_over = GAME_OVER.occur_in(&news);
        // What follows the result is a summary or the next game.
        let lines: Vec<&str> = text.lines().collect();
        let result = lines.iter().position(|line| GAME_OVER.occur_in(&self.news(line)));
        let view =
            self.reader.view(&lines[..result.map_or(lines.len(), |at| at + 1)].join("\n"), None);
        // A 0 may come after the player's forced last move, and a larger heap with a new game.
        let left =
            view.shown.iter().find(|it| **it < faced as f64).filter(|it| **it != 0.0 || faced == 1);
        let claimed = view.claimed.filter(|_| faced > ENDGAME && view.shown.is_empty());
        let taken = view.announced.or(left.map(|left| faced as f64 - left)).or(claimed);

        // Some programs keep their window open by never ending.
        let lingers = says_over && faced <= ENDGAME;
        let gave_up = matches!(stop, Stop::Exit(1..)) || MISHAP.occur_in(&news);
        let failure = failure(&turn.passage)
            .filter(|failure| !(lingers && *failure == Failure::Silence))
            .or((gave_up && !says_over && faced > ENDGAME).then_some(Failure::Crash));
        // A boast before a pause can pass for the end of the game.
        let is_plain_end = faced <= ENDGAME || stop != Stop::Prompt || AGAIN.occur_in(&news);
        match taken {
            _ if faced == 0 || self.refused.is_some() => {}
            Some(taken) => self.see(Event::Move {
                heap: faced,
                take: taken,
                claimed: view.claimed,
                player_took: take,
                prompted: false,
            }),
            None if failure.is_none() && is_plain_end => self.see(Event::Ended { heap: faced }),
            None => {}
        }
        if let Some(failure) = failure {
            self.see(Event::Failed { heap: Some(faced), failure });
        }
    }

    fn after_illegal(&mut self, turn: &Turn, heap: u64, take: i64) {
        let (text, faced) = (turn.passage.text(), heap as f64 - take as f64);
        let view = self.reader.view(&text, Some(faced));
        match failure(&turn.passage) {
            Some(failure @ (Failure::Silence | Failure::Flood)) => {
                return self.see(Event::Failed { heap: Some(heap), failure });
            }
            Some(failure) => return self.see(Event::ChokedOnInput { failure }),
            // Ending the game is a harsh way to refuse, but it is one.
            None if !is_move_prompt(turn) => return,
            None => {}
        }
        let news = self.news(&text);
        let is_unusual =
            |line: &str| !line.is_empty() && !self.reader.usual_lines.contains(&line_shape(line));
        let remarks_on_it = COMPLAINT.occur_in(&news) || text.lines().any(is_unusual);
        // Some show what would be left before they object. The next turn tells if it was taken.
        let is_unmoved = |left: f64| {
            view.announced.is_none() && (left == heap as f64 || left == faced && remarks_on_it)
        };
        let Some(left) = view.heap.filter(|left| !is_unmoved(*left)) else {
            self.see(Event::RefusedIllegal);
            self.refused = Some(take);
            self.is_over = false;
            return;
        };
        // A foul may forfeit the game, and the heap that follows is then the next game's.
        let took_both = self.refused.is_some_and(|refused| left == faced - refused as f64);
        let is_fresh = remarks_on_it && left > faced.max(heap as f64) && !took_both;
        if is_fresh || GAME_OVER.occur_in(&news) || AGAIN.occur_in(&news) {
            return;
        }
        // A program may make a legal move in the player's place, and will then say so.
        let was_corrected = match view.announced {
            Some(taken) => rule::is_legal(heap, heap as f64 - left - taken),
            None if remarks_on_it => two_legal_moves_lead(heap, left),
            None => left > faced,
        };
        if !was_corrected {
            self.see(Event::AcceptedIllegal { heap, take });
        }
    }

    fn is_refusal(&self, view: &View, text: &str, heap: u64) -> bool {
        let asks_again = text.trim().is_empty() || prompt_shape(text) == self.prompt;
        view.announced.is_none()
            && match view.heap {
                Some(shown) => shown == heap as f64,
                None => asks_again && view.free.is_empty() || COMPLAINT.occur_in(&self.news(text)),
            }
    }

    /// The lines of `text` that this game has not printed before, in lower case.
    fn news(&self, text: &str) -> String {
        let lines = text.lines().filter(|line| !self.familiar.contains(&line_shape(line)));
        lines.collect::<Vec<_>>().join("\n").to_ascii_lowercase()
    }
}

fn is_move_prompt(turn: &Turn) -> bool {
    turn.passage.stop() == Stop::Prompt && !turn.closes
}

fn two_legal_moves_lead(heap: u64, left: f64) -> bool {
    let least = |heap: u64| heap - rule::most(heap);
    (least(least(heap)) as f64..=heap as f64 - 2.0).contains(&left)
}

/// Whether the heap after a legal `take` follows from the take that was `refused` just before.
fn was_used(view: &View, heap: u64, refused: i64, take: u64) -> bool {
    let Some(left) = view.heap else { return false };
    let after_refused = heap as f64 - refused as f64;
    let fits = |faced: f64| rule::count(faced).is_some_and(|it| rule::is_legal(it, faced - left));
    match view.announced {
        Some(taken) => after_refused - taken == left,
        None => fits(after_refused) && !fits((heap - take) as f64),
    }
}

#[cfg(test)]
mod tests;
