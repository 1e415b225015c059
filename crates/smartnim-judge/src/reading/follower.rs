//! Follows one game from turn to turn, while it is played or afterwards.

use super::ending::{self, Reply};
use super::event::{Course, Event, Failure, Side, Sighting, Treatment};
use super::lexicon::{Lexicon, Role};
use super::probe::{self, Reaction};
use crate::evidence::{Attempt, Game, Passage};
use crate::program::Stop;
use crate::rule::count;
use crate::text::Shape;

pub(crate) fn follow(lexicon: &Lexicon, game: &Game) -> Course {
    let mut follower = Follower::open(lexicon, &game.opening);
    game.turns.iter().for_each(|turn| follower.read(turn.attempt, &turn.passage));
    follower.course
}

pub(crate) struct Follower<'a> {
    lexicon: &'a Lexicon,
    course: Course,
    passage: usize,
    /// The heap at the prompt, where it is known.
    pub heap: Option<u64>,
    /// Nothing more can be learnt from this game.
    pub is_over: bool,
    /// The prompt is known to ask for a move. What is typed at any other accuses nobody.
    is_asked: bool,
    /// The illegal takes that were met with another prompt at this heap.
    pub refused: Vec<i64>,
    /// A legal take that seemed to change nothing, and the reply to it.
    pub doubted: Option<(u64, String)>,
    last_claim: f64,
}

impl<'a> Follower<'a> {
    pub fn open(lexicon: &'a Lexicon, opening: &Passage) -> Self {
        let has_begun = lexicon.asks_move(opening);
        let mut follower = Self {
            lexicon,
            course: Course { has_begun, opener: Side::Player, sightings: Vec::new() },
            passage: 0,
            heap: None,
            is_over: !opening.is_prompt(),
            is_asked: has_begun,
            refused: Vec::new(),
            doubted: None,
            last_claim: 0.0,
        };
        let left = lexicon.counter.count(&opening.numbers, None);
        if has_begun {
            follower.read_first_move(opening, left);
        } else if !opening.is_prompt() {
            ending::of_opening(lexicon, opening).into_iter().for_each(|it| follower.note(it));
        }
        if !follower.is_over {
            follower.arrive(left, opening);
        }
        follower
    }

    pub fn opener(&self) -> Side {
        self.course.opener
    }

    /// The computer's first move counts only where the heap before it, the take and the heap
    /// after it are all shown, or the program never shows takes. A heap that merely differs from
    /// the one typed may have been put within the program's limits.
    fn read_first_move(&mut self, opening: &Passage, left: Option<f64>) {
        let (lexicon, numbers) = (self.lexicon, &opening.numbers);
        let Some(left) = left else { return };
        let glance = lexicon.glance(numbers, None);
        let is_start =
            |slot: &Shape| *slot == Shape::TYPED || lexicon.roles.get(slot) == Some(&Role::Heap);
        let start = numbers.iter().rposition(|it| is_start(&it.slot) && it.value != left);
        let announced = glance.claim.filter(|claim| *claim != 0.0);
        if start.is_some() || announced.is_some() {
            self.course.opener = Side::Computer;
        }
        let shows_no_takes = !lexicon.shows_takes();
        let before = match (announced, start) {
            (Some(claim), _) => {
                numbers.iter().map(|it| it.value).find(|it| *it == left + claim).or_else(|| {
                    // The heap is still what it was before the take.
                    let mut earlier = lexicon.before_the_claim(numbers).iter();
                    let was_shown = earlier.any(|it| {
                        it.value == left
                            && (it.slot == Shape::TYPED
                                || !lexicon.shows_rest_first && lexicon.varying.contains(&it.slot))
                    });
                    was_shown.then_some(left)
                })
            }
            (None, Some(at)) => Some(numbers[at].value).filter(|before| {
                let mut later =
                    numbers[at + 1..].iter().filter(|it| lexicon.varying.contains(&it.slot));
                later.any(|it| it.value == before - left)
                    || shows_no_takes && numbers[at].slot != Shape::TYPED
            }),
            (None, None) => None,
        };
        self.last_claim = announced.unwrap_or(0.0);
        if let Some(heap) = before.and_then(count).filter(|heap| *heap > 0) {
            self.note(Event::Move {
                heap,
                take: heap as f64 - left,
                claimed: announced,
                player_took: 0,
            });
        }
    }

    pub fn read(&mut self, attempt: Attempt, passage: &Passage) {
        self.passage += 1;
        if self.is_over || *passage.stop() == Stop::Abandoned {
            self.is_over = true;
            return;
        }
        match (attempt, self.heap) {
            (Attempt::Take(take), Some(heap)) if self.lexicon.rule.is_legal(heap, take as f64) => {
                self.read_legal(heap, take as u64, passage);
            }
            (Attempt::Take(_), Some(heap)) if self.lexicon.rule.most(heap) == 0 => {
                self.read_needless(heap, passage);
            }
            (Attempt::Take(take), Some(heap)) => self.read_illegal(heap, take, passage),
            (Attempt::Take(_), None) => self.read_blind(passage),
            (Attempt::Word | Attempt::EndOfFile, _) => {
                self.is_over = true;
                match (attempt, passage.stop(), Failure::of(passage.stop())) {
                    (Attempt::Word, _, Some(failure)) => self.note(Event::Choked { failure }),
                    (
                        Attempt::EndOfFile,
                        Stop::Prompt | Stop::Spinning | Stop::Flooding | Stop::Stalled,
                        _,
                    ) => {
                        self.note(Event::IgnoredEndOfFile);
                    }
                    _ => {}
                }
            }
        }
    }

    /// The heap was unknown, so the safest take was typed.
    fn read_blind(&mut self, passage: &Passage) {
        if let Some(failure) =
            Failure::of(passage.stop()).filter(|_| self.is_asked && self.passage == 1)
        {
            self.note(Event::Failed { heap: None, failure });
        } else if self.is_asked && self.passage > 1 {
            self.note(Event::Unread);
        }
        self.is_over = !self.lexicon.asks_move(passage);
        self.arrive(self.lexicon.counter.count(&passage.numbers, None), passage);
    }

    /// The program asked for a move where there is none.
    fn read_needless(&mut self, heap: u64, passage: &Passage) {
        let text = passage.last_text();
        let left = self.lexicon.counter.count(&passage.numbers, None);
        self.is_over =
            !passage.is_prompt() || !self.is_asked || left.is_some_and(|it| it != heap as f64);
        if !self.is_over
            && self.doubted.replace((0, text.to_owned())).is_some_and(|it| it.1 == text)
        {
            self.note(Event::Stuck { heap });
            self.is_over = true;
        }
    }

    fn read_legal(&mut self, heap: u64, take: u64, passage: &Passage) {
        let (lexicon, faced) = (self.lexicon, heap - take);
        let reply = Reply { passage, before: heap, take, last_claim: self.last_claim };
        let left = lexicon.counter.count(&passage.numbers, Some(faced as f64));
        let is_unchanged = left.is_none_or(|left| left == heap as f64);
        let has_ended = ending::has_ended(lexicon, &reply, left);
        if !has_ended && is_unchanged {
            return self.read_doubt(heap, take, passage);
        }
        let refused = std::mem::take(&mut self.refused);
        self.doubted = None;
        let goes_on_as_usual = self.settle(heap, &refused, (!has_ended).then_some(&reply));
        if !goes_on_as_usual || !self.is_asked && has_ended {
            self.is_over = true;
        } else if has_ended {
            ending::of_reply(lexicon, &reply).into_iter().for_each(|it| self.note(it));
            self.is_over = true;
        } else if let Some(left) = left {
            let claimed = lexicon.glance(&passage.numbers, Some(take as f64)).claim;
            let computers = faced as f64 - left;
            if self.is_asked && lexicon.asks_move(passage)
                || lexicon.rule.is_legal(faced, computers)
            {
                self.note(Event::Took { heap, take });
                self.note(Event::Move { heap: faced, take: computers, claimed, player_took: take });
            } else if self.is_asked {
                self.note(Event::Unread);
            }
            self.last_claim = claimed.unwrap_or(computers);
            self.arrive(Some(left), passage);
        }
    }

    /// A legal take that seems to change nothing is typed again. The same reply twice is a
    /// refusal, whereas a reply that is only hard to read would differ.
    fn read_doubt(&mut self, heap: u64, take: u64, passage: &Passage) {
        let text = passage.last_text().to_owned();
        let Some((_, earlier)) = self.doubted.replace((take, text.clone())) else { return };
        let shows_heap = self.lexicon.counter.count(&passage.numbers, None).is_some();
        let is_refusal = shows_heap
            || earlier == text
            || self.lexicon.has_remark(passage)
                && Shape::of(&earlier) == Shape::of(&text)
                && passage.numbers.iter().all(|it| it.slot.is_drawn() || it.value <= 3.0);
        self.is_over = true;
        match (self.is_asked, is_refusal) {
            (true, true) if self.lexicon.rule.choices(heap) == 1 => {
                self.note(Event::Stuck { heap })
            }
            (true, true) => self.note(Event::RefusedLegal { heap, take }),
            (true, false) => self.note(Event::Unread),
            (false, _) => {}
        }
    }

    fn read_illegal(&mut self, heap: u64, take: i64, passage: &Passage) {
        let is_repeated = !self.refused.is_empty();
        let treatment = match probe::reaction(self.lexicon, passage, heap, take, self.last_claim) {
            Reaction::AsksAgain => return self.refused.push(take),
            Reaction::Chokes(failure) => {
                self.note(Event::Choked { failure });
                Treatment::Refused
            }
            Reaction::Other(treatment) => treatment,
        };
        let refused = std::mem::take(&mut self.refused);
        // A second cheat that was let through, or ended the game, shows that the first was not.
        let earlier =
            if treatment == Treatment::Inconclusive { treatment } else { Treatment::Refused };
        self.note_refused(heap, &refused, |_| earlier);
        if self.is_asked
            || matches!(treatment, Treatment::Accepted(_)) && !self.lexicon.has_remark(passage)
        {
            self.note(Event::Probe { heap, take, is_repeated, treatment });
        }
        self.is_over = true;
    }

    /// Judges the takes that were met with another prompt, now that a legal one has followed.
    /// Returns whether the game went on as if they had never been typed.
    fn settle(&mut self, heap: u64, refused: &[i64], reply: Option<&Reply>) -> bool {
        let treat = |take: i64| {
            reply.map_or(Treatment::Refused, |reply| {
                probe::after_asking_again(self.lexicon, reply, take)
            })
        };
        let treatments: Vec<Treatment> = refused.iter().map(|take| treat(*take)).collect();
        self.note_refused(heap, refused, |index| treatments[index]);
        treatments.iter().all(|treatment| *treatment == Treatment::Refused)
    }

    fn note_refused(&mut self, heap: u64, refused: &[i64], treat: impl Fn(usize) -> Treatment) {
        for (index, &take) in refused.iter().enumerate() {
            if self.is_asked {
                self.note(Event::Probe {
                    heap,
                    take,
                    is_repeated: index > 0,
                    treatment: treat(index),
                });
            }
        }
    }

    fn arrive(&mut self, left: Option<f64>, passage: &Passage) {
        self.heap = left.and_then(count);
        self.is_asked = self.lexicon.asks_move(passage);
        self.is_over |= left.is_some() && self.heap.is_none();
        if let Some(heap) = self.heap.filter(|_| self.is_asked && !self.is_over) {
            self.note(Event::Asked { heap });
        }
    }

    fn note(&mut self, event: Event) {
        // Some programs let a 0 at the very start hand the first move to the computer.
        let is_handover =
            matches!(event, Event::Probe { take: 0, treatment: Treatment::Accepted(_), .. })
                && self.course.opener == Side::Player
                && !self.course.events().any(|it| matches!(it, Event::Took { .. }));
        if !is_handover {
            self.course.sightings.push(Sighting { passage: self.passage, event });
        }
    }
}
