//! One game of a program: typing at it, and recording what it prints.

use std::collections::BTreeSet;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use lazy_regex::regex;

use crate::evidence::{Answer, Choice, Exchange, Passage};
use crate::program::{Dialogue, Input, Launch, Patience, Program, Stop};
use crate::text::words::GIVE_UP;
use crate::text::{Question, Shape, Topic, announces_the_end, plain, prompt_shape};

const MOST_OPENING_ANSWERS: usize = 30;
const MOST_INTERLUDES: usize = 6;
/// After so many hangs a reply gets little time, and after so many more no game is started.
const HANGS_TO_HURRY: usize = 2;
const MOST_HANGS: usize = 24;
const TIME_ALLOWED: Duration = Duration::from_secs(240);

/// What all the games of one program share.
pub(super) struct Host<'a> {
    pub program: &'a dyn Program,
    plain: bool,
    hangs: AtomicUsize,
    /// The hangs that came after the winner was named. They harm nobody, but cost as much time.
    lingerings: AtomicUsize,
    /// Filling the memory takes as long as a hang, but hurrying it would make it look like one.
    exhaustions: AtomicUsize,
}

impl<'a> Host<'a> {
    pub fn new(program: &'a dyn Program, plain: bool) -> Self {
        Self { program, plain, hangs: 0.into(), lingerings: 0.into(), exhaustions: 0.into() }
    }

    pub fn must_stop(&self) -> bool {
        let slow_failures =
            self.hangs.load(Ordering::Relaxed) + self.exhaustions.load(Ordering::Relaxed);
        self.program.is_interrupted()
            || self.program.clock() > TIME_ALLOWED
            || slow_failures >= MOST_HANGS
    }
}

pub(super) struct Session<'a> {
    host: &'a Host<'a>,
    dialogue: Box<dyn Dialogue + 'a>,
    choices: &'a [Choice],
    move_prompts: &'a BTreeSet<Shape>,
    pub passages: Vec<Passage>,
}

impl<'a> Session<'a> {
    /// Starts the program and gives each of `choices` at the question that it is for. Chance may
    /// decide whether a question comes at all, as after the toss of a coin, or comes again, as after a tie.
    pub fn open(
        host: &'a Host<'a>,
        choices: &'a [Choice],
        move_prompts: &'a BTreeSet<Shape>,
        seed: u64,
        start: i64,
    ) -> io::Result<Self> {
        let dialogue = host.program.start(Launch { seed, plain: host.plain })?;
        let passages = vec![Passage::default()];
        let mut session = Self { host, dialogue, choices, move_prompts, passages };
        session.exchange(None, Patience::START);
        let mut unused: Vec<&Choice> = choices.iter().collect();
        while session.is_opening() && !unused.is_empty() {
            let asked = Question::asked_in(session.last().last_text());
            let is_asked = |choice: &&Choice| is_same_question(&choice.asked, &asked);
            let answer = match unused.iter().position(is_asked) {
                Some(index) => unused.remove(index).answer.typed(start),
                None if session.asks_for_move() => break,
                None => session.choice().unwrap_or_else(|| unused.remove(0)).answer.typed(start),
            };
            session.answer(answer);
        }
        Ok(session)
    }

    /// Goes on to the first prompt for a move, past questions that chance has raised.
    pub fn reach_the_game(&mut self, seed: u64, start: i64) {
        while self.is_opening() && !self.asks_for_move() {
            let question = Question::of(self.last().last_text());
            self.answer(match (self.choice(), question.topic, &question.offers[..]) {
                (Some(choice), ..) => choice.answer.typed(start),
                (_, Topic::Other, offers @ [_, _]) => offers[(seed % 2) as usize].key.clone(),
                _ => break,
            });
        }
        self.pass_interludes();
    }

    fn is_opening(&self) -> bool {
        self.last().is_prompt() && self.last().0.len() < MOST_OPENING_ANSWERS
    }

    /// The choice that was made for the question that stands now.
    fn choice(&self) -> Option<&'a Choice> {
        let asked = Question::asked_in(self.last().last_text());
        self.choices.iter().rfind(|choice| is_same_question(&choice.asked, &asked))
    }

    pub fn last(&self) -> &Passage {
        &self.passages[self.passages.len() - 1]
    }

    pub fn idle_time(&self) -> Duration {
        self.dialogue.idle_time()
    }

    pub fn asks_for_move(&self) -> bool {
        self.move_prompts.contains(&prompt_shape(self.last().last_text()))
    }

    /// Whether the last passage names a winner, in words that the opening did not have.
    pub fn is_announced(&self) -> bool {
        let opening = plain(&self.passages[0].text());
        let is_new = |line: &&str| opening.lines().all(|known| Shape::of(known) != Shape::of(line));
        plain(&self.last().text()).lines().filter(is_new).any(announces_the_end)
    }

    pub fn take(&mut self, take: i64) {
        self.type_in(Input::Line(take.to_string()), Patience::MOVE);
        self.pass_interludes();
    }

    /// Types in place of a move, which begins a passage.
    pub fn type_in(&mut self, input: Input, patience: Patience) {
        self.passages.push(Passage::default());
        self.exchange(Some(input), patience);
    }

    /// Pauses, confirmations and menus may stand between two prompts for a move.
    fn pass_interludes(&mut self) {
        for _ in 0..MOST_INTERLUDES {
            if !self.last().is_prompt() || self.asks_for_move() {
                return;
            }
            let question = Question::of(self.last().last_text());
            let menu =
                self.choices.last().filter(|last| is_same_question(&last.asked, &question.asked));
            // An answer that is repeated at a prompt for a move would pass for the computer's move.
            let menu = menu.filter(|_| question.offers.len() >= 2 && question.topic != Topic::Move);
            let answer = match (question.topic, question.yes_and_no(), menu) {
                (Topic::Pause, ..) => "",
                (_, Some([_, no]), _) if GIVE_UP.occur_in(&question.asked) => no,
                (_, Some([yes, _]), _) => yes,
                (.., Some(Choice { answer: Answer::Text(key), .. })) if self.passages.len() > 1 => {
                    key
                }
                // "Enter to confirm, n to think again" is no pause, but Enter goes on.
                (Topic::Other, ..)
                    if regex!(r"(?i)回车|\b(?:press enter|enter to|enter for|enter ?[=:])")
                        .is_match(&question.asked) =>
                {
                    ""
                }
                _ => return,
            };
            if self.is_announced() {
                return;
            }
            self.answer(answer.to_owned());
        }
    }

    fn answer(&mut self, line: String) {
        self.exchange(Some(Input::Line(line)), Patience::MOVE);
    }

    fn exchange(&mut self, input: Option<Input>, patience: Patience) {
        let Host { hangs, lingerings, exhaustions, .. } = self.host;
        let waits = hangs.load(Ordering::Relaxed) + lingerings.load(Ordering::Relaxed);
        let is_hurried = waits >= HANGS_TO_HURRY && input.is_some();
        if let Some(input) = &input {
            self.dialogue.send(input);
        }
        let reply = self.dialogue.listen(if is_hurried { Patience::SHORT } else { patience });
        let has_hung = matches!(reply.stop, Stop::Spinning | Stop::Stalled);
        if matches!(reply.stop, Stop::OutOfMemory { .. }) {
            exhaustions.fetch_add(1, Ordering::Relaxed);
        }
        let last = self.passages.len() - 1;
        self.passages[last].0.push(Exchange { input, reply });
        if has_hung {
            (if self.is_announced() { lingerings } else { hangs }).fetch_add(1, Ordering::Relaxed);
        }
    }
}

fn is_same_question(one: &str, other: &str) -> bool {
    prompt_shape(one) == prompt_shape(other)
}

/// Whether the program, run as its author would run it, shows the same numbers and stops in the
/// same way when it gets the same input with all the time there is.
pub(crate) fn repeats_plainly(
    program: &dyn Program,
    seed: u64,
    passages: &[Passage],
) -> io::Result<bool> {
    let mut dialogue = program.start(Launch { seed, plain: true })?;
    let digits = |text: &str| plain(text).replace(|letter: char| !letter.is_ascii_digit(), "");
    for Exchange { input, reply } in passages.iter().flat_map(|passage| &passage.0) {
        if let Some(input) = input {
            dialogue.send(input);
        }
        let again = dialogue.listen(if input.is_some() { Patience::MOVE } else { Patience::START });
        let is_same = match (&reply.stop, &again.stop) {
            (Stop::Prompt, Stop::Prompt) | (Stop::Exit(_), Stop::Exit(_)) => {
                digits(&reply.text) == digits(&again.text)
            }
            (
                Stop::Spinning | Stop::Stalled | Stop::Flooding,
                Stop::Spinning | Stop::Stalled | Stop::Flooding,
            ) => true,
            (one, other) => std::mem::discriminant(one) == std::mem::discriminant(other),
        };
        if !is_same {
            return Ok(false);
        }
    }
    Ok(true)
}
