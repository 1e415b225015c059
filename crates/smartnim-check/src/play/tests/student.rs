//! A solution to the exercise that runs inside the test, with a chosen wording and mistake.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use smartnim_game::frontend::{Dice, Purpose};

use super::dialects::Dialect;
use crate::dialogue::{Dialogue, Input, Patience, Program, Reply, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    None,
    TestsPowerOfTwo,
    BoundTooHigh,
    NeverSmart,
    SmartEveryOtherMove,
    BlindAt(i64),
    HangsAtTwo,
    CrashesAtOne,
    LetsPlayerTakeZero,
    RoundsPlayersHalfUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modes {
    SmartOnly,
    Asked,
    Drawn,
    /// Drawn, with a dumb mode that always takes 1.
    DrawnTimid,
}

#[derive(Debug)]
pub struct Student {
    pub dialect: &'static Dialect,
    pub mistake: Mistake,
    pub modes: Modes,
    pub asks_heap: bool,
    pub draws_starter: bool,
    pub ends_at_one: bool,
    /// All the games of one second share their seed.
    pub seeds_from_clock: bool,
    pub seed: u64,
    pub milliseconds: AtomicU64,
}

struct Session<'a> {
    student: &'a Student,
    dice: Dice,
    questions: Vec<&'static str>,
    heap: i64,
    smart: bool,
    round: u32,
    reply: Reply,
    is_over: bool,
}

const HEAP_QUESTION: &str = "Starting heap: ";
const MODE_QUESTION: &str = "1. 傻瓜 2. 聪明：";

impl Program for Student {
    fn start(&self) -> io::Result<Box<dyn Dialogue + '_>> {
        let now = self.milliseconds.fetch_add(20, Ordering::Relaxed);
        let draw = if self.seeds_from_clock { now / 1000 } else { now };
        let mut dice = Dice::new(self.seed, Purpose::Reply, draw);
        let (heap, coin) = (dice.within(&(10..=100)) as i64, dice.coin());
        let asked = [(self.modes == Modes::Asked, MODE_QUESTION), (self.asks_heap, HEAP_QUESTION)];
        let mut session = Session {
            student: self,
            dice,
            questions: asked.iter().filter(|it| it.0).map(|it| it.1).collect(),
            heap,
            smart: coin || self.modes == Modes::SmartOnly,
            round: 0,
            reply: Reply { text: String::new(), stop: Stop::Prompt },
            is_over: false,
        };
        session.ask_or_begin();
        Ok(Box::new(session))
    }

    fn clock(&self) -> Duration {
        Duration::from_millis(self.milliseconds.load(Ordering::Relaxed))
    }

    fn await_next_second(&self) {
        self.milliseconds.store(self.clock().as_secs() * 1000 + 1020, Ordering::Relaxed);
    }
}

impl Session<'_> {
    fn limit(&self) -> i64 {
        (self.heap / 2).max(1)
    }

    fn print(&mut self, template: &str, take: i64) {
        let mut text = template.replace("{picture}", &"O".repeat(self.heap.max(0) as usize));
        for (name, value) in [
            ("{n}", self.heap),
            ("{max}", self.limit()),
            ("{t}", take),
            ("{was}", self.heap + take),
            ("{round}", self.round.into()),
        ] {
            text = text.replace(name, &value.to_string());
        }
        self.reply.text += &text;
    }

    fn ask_or_begin(&mut self) {
        if let Some(question) = self.questions.last() {
            return self.print(question, 0);
        }
        self.print(self.student.dialect.greeting, 0);
        if self.student.draws_starter && self.dice.coin() {
            self.computer_moves();
        } else {
            self.print(self.student.dialect.prompt, 0);
        }
    }

    /// Makes a move, and tells whether the game goes on.
    fn take(&mut self, take: i64, template: &str) -> bool {
        self.heap -= take;
        self.round += 1;
        self.print(template, take);
        self.is_over = self.heap <= i64::from(self.student.ends_at_one);
        if self.is_over {
            self.print("Game over.\n", 0);
            self.print(self.student.dialect.closing, 0);
            if self.student.dialect.closing.is_empty() {
                self.reply.stop = Stop::Exit(0);
            }
        }
        !self.is_over
    }

    fn computer_moves(&mut self) {
        let (heap, limit) = (self.heap, self.limit());
        let aimed = heap + 1 - (1 << heap.ilog2());
        let mut random = |most: i64| self.dice.within(&(1..=most as u64)) as i64;
        let take = match self.student.mistake {
            Mistake::CrashesAtOne if heap == 1 => return self.reply.stop = Stop::Signal,
            Mistake::HangsAtTwo if heap == 2 && self.smart => {
                return self.reply.stop = Stop::Spinning;
            }
            _ if !self.smart && self.student.modes == Modes::DrawnTimid => 1,
            _ if !self.smart => random(limit),
            Mistake::TestsPowerOfTwo if aimed == 1 => random(limit),
            Mistake::TestsPowerOfTwo => aimed,
            Mistake::BoundTooHigh if aimed > limit => random(limit + 1),
            Mistake::NeverSmart => random(limit),
            Mistake::SmartEveryOtherMove if random(2) == 1 => random(limit),
            Mistake::BlindAt(blind) if heap == blind => random(limit),
            _ if aimed > limit => random(limit),
            _ => aimed,
        };
        if self.take(take, self.student.dialect.after_computer) {
            self.print(self.student.dialect.prompt, 0);
        }
    }
}

impl Dialogue for Session<'_> {
    fn listen(&mut self, _: Patience) -> Reply {
        Reply { text: std::mem::take(&mut self.reply.text), stop: self.reply.stop }
    }

    fn send(&mut self, input: &Input) {
        let number = if let Input::Line(line) = input { line.parse::<i64>().ok() } else { None };
        let Some(number) = number.filter(|_| !self.is_over) else {
            return self.reply.stop = Stop::Exit(0);
        };
        let least = i64::from(self.student.mistake != Mistake::LetsPlayerTakeZero);
        let rounds_up = self.student.mistake == Mistake::RoundsPlayersHalfUp;
        let most = if rounds_up { (self.heap + 1) / 2 } else { self.limit() };
        match self.questions.pop() {
            Some(HEAP_QUESTION) => self.heap = number,
            Some(_) => self.smart = number == 2,
            None if (least..=most).contains(&number) => {
                if self.take(number, self.student.dialect.after_player) {
                    self.computer_moves();
                }
                return;
            }
            None => {
                self.print(self.student.dialect.refusal, number);
                return self.print(self.student.dialect.prompt, 0);
            }
        }
        self.ask_or_begin();
    }

    fn idle_time(&self) -> Duration {
        Duration::ZERO
    }
}
