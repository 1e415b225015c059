//! One game of a program: typing at it, and recording what it prints.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use lazy_regex::Regex;

use crate::evidence::{Answer, Basis, Choice, Layout, Passage};
use crate::program::{Dialogue, Input, Launch, Patience, Program, Stop};
use crate::rule::Rule;
use crate::text::{Question, Topic};

const MOST_QUESTIONS: usize = 24;
/// No new game starts after this, though the findings so far are still replayed.
const TIME_ALLOWED: Duration = Duration::from_secs(240);

/// What the user knows about a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hints {
    /// Answers to the first prompts, in which `{heap}` is the starting heap.
    pub answers: Vec<String>,
    pub heap_pattern: Option<Regex>,
}

impl Hints {
    pub fn is_empty(&self) -> bool {
        self.answers.is_empty() && self.heap_pattern.is_none()
    }
}

/// Whether an answer is one that the program must be able to deal with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manners {
    Proper,
    /// A guess or a cheat.
    Odd,
    /// A word or the end of input, where a hang is only a note.
    Rude,
}

/// What all the games of one program share.
pub(crate) struct Venue<'a> {
    pub(super) program: &'a dyn Program,
    pub(super) rule: &'a Rule,
    pub(super) hints: &'a Hints,
    /// How often it has hung after a proper answer, and after an odd one.
    hangs: [AtomicUsize; 2],
}

impl<'a> Venue<'a> {
    pub fn new(program: &'a dyn Program, rule: &'a Rule, hints: &'a Hints) -> Self {
        Self { program, rule, hints, hangs: Default::default() }
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.program.is_interrupted()
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.is_interrupted() || self.program.clock() > TIME_ALLOWED
    }

    pub(super) fn hangs(&self) -> usize {
        self.hangs.iter().map(|hangs| hangs.load(Ordering::Relaxed)).sum()
    }
}

pub(super) struct Sitting<'a> {
    venue: &'a Venue<'a>,
    dialogue: Box<dyn Dialogue + 'a>,
    /// It has all the patience there is, however often the program has hung before.
    is_patient: bool,
    pub opening: Passage,
}

impl<'a> Sitting<'a> {
    /// Starts the program and gives the answers of `route`, each at the question that it is for.
    pub fn open(
        venue: &'a Venue<'a>,
        launch: Launch,
        route: &[Choice],
        start: Option<u64>,
        layout: &Layout,
    ) -> io::Result<Self> {
        let dialogue = venue.program.start(launch)?;
        let mut sitting =
            Self { venue, dialogue, is_patient: launch.plain, opening: Passage::default() };
        let mut opening = Passage::default();
        let first = sitting.dialogue.listen(Patience::START);
        if matches!(first.stop, Stop::Spinning | Stop::Stalled) {
            venue.hangs[0].fetch_add(1, Ordering::Relaxed);
        }
        opening.push(None, first, venue.hints.heap_pattern.as_ref());
        let mut unused: Vec<&Choice> = route.iter().collect();
        while opening.is_prompt() && opening.steps.len() < MOST_QUESTIONS && !unused.is_empty() {
            let Some(index) = unused.iter().position(|choice| choice.question == opening.prompt)
            else {
                // A question that comes only now and then, or else the end of the questions.
                let is_known = route.iter().any(|choice| choice.question == opening.prompt);
                if is_known || !sitting.answer_in_passing(&mut opening, layout, launch.seed) {
                    break;
                }
                continue;
            };
            let choice = unused.remove(index);
            let manners =
                if choice.basis == Basis::Certain { Manners::Proper } else { Manners::Odd };
            let line = match &choice.answer {
                Answer::Text(text) => text.clone(),
                Answer::Heap { range, more } => {
                    let heap = start.unwrap_or(*range.end()) + more;
                    opening.push_typed_heap(heap);
                    heap.to_string()
                }
            };
            sitting.say(&mut opening, Input::Line(line), manners);
        }
        sitting.opening = opening;
        Ok(sitting)
    }

    /// Goes on to the first prompt for a move, past pauses and questions that chance has raised.
    pub fn reach_the_game(&mut self, route: &[Choice], layout: &Layout, seed: u64) -> Passage {
        let mut opening = std::mem::take(&mut self.opening);
        while opening.is_prompt()
            && opening.steps.len() < MOST_QUESTIONS
            && route.iter().all(|choice| choice.question != opening.prompt)
            && self.answer_in_passing(&mut opening, layout, seed)
        {}
        opening
    }

    fn answer_in_passing(&mut self, passage: &mut Passage, layout: &Layout, seed: u64) -> bool {
        if layout.move_prompts.contains(&passage.prompt) {
            return false;
        }
        let question = Question::of(passage.last_text());
        let answer =
            match (layout.pauses.get(&passage.prompt), question.topic, &question.offers[..]) {
                (Some(answer), ..) => answer.clone(),
                (None, Topic::Pause, _) => String::new(),
                (None, Topic::Other, offers @ [_, _]) => offers[(seed % 2) as usize].key.clone(),
                _ => return false,
            };
        self.say(passage, Input::Line(answer), Manners::Odd);
        true
    }

    /// Types `input`, and adds the reply to `passage`.
    pub fn say(&mut self, passage: &mut Passage, input: Input, manners: Manners) {
        let hangs = &self.venue.hangs[usize::from(manners != Manners::Proper)];
        let patience = match manners {
            _ if hangs.load(Ordering::Relaxed) > 0 && !self.is_patient => Patience::SHORT,
            Manners::Rude => Patience::PROBE,
            Manners::Proper | Manners::Odd => Patience::MOVE,
        };
        self.dialogue.send(&input);
        let reply = self.dialogue.listen(patience);
        if matches!(reply.stop, Stop::Spinning | Stop::Stalled) {
            hangs.fetch_add(1, Ordering::Relaxed);
        }
        passage.push(Some(input), reply, self.venue.hints.heap_pattern.as_ref());
    }

    pub fn idle_time(&self) -> Duration {
        self.dialogue.idle_time()
    }
}
