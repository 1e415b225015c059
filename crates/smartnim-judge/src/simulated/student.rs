//! A solution to the exercise that runs inside the test, with a chosen wording and mistake.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use smartnim_game::frontend::{Dice, Purpose};

use super::dialects::Dialect;
use crate::program::{Dialogue, Input, Launch, Patience, Program, Reply, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    None,
    TestsPowerOfTwo,
    AimsWhenLost,
    BoundTooHigh,
    BoundTooLow,
    PutsOneBackAtTwo,
    RepeatsItsTakeAtTwo,
    TakesNoneAtOne,
    OneTooManyAt(i64),
    TakesAFraction,
    NeverSubtracts,
    ForgetsPlayersTake,
    ResignsWhenLost,
    NeverSmart,
    TakesAThird,
    SmartEveryOtherMove,
    BlindAt(i64),
    BlindFrom(i64),
    AimsAtPowers,
    HangsAt(i64),
    CrashesAt(i64),
    LetsPlayerTakeZero,
    RoundsPlayersHalfUp,
    NoCheck,
    GivesInAtThirdTry,
    PlaysFirstAnswer,
    PassesTheTurn,
    UncheckedAtOne,
    RefusesLastItem,
    RefusesExactlyHalf,
    RefusesTwo,
    SwapsEndings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modes {
    SmartOnly,
    Asked,
    Drawn,
    /// Drawn, with a dumb mode that always takes 1.
    DrawnTimid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    /// By the checker, as under a runner.
    Checker,
    Own,
    /// All the games of one second share their seed.
    Clock,
}

/// What a program may add to its game without changing it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ornaments {
    /// Boasts after some of its moves.
    pub taunts: bool,
    /// Shows the last take and the number of moves at every prompt.
    pub status: bool,
    /// Offers another game, and insists on an answer.
    pub replay: bool,
    /// Has every letter replaced, so that no word is known.
    pub foreign: bool,
}

#[derive(Debug)]
pub struct Student {
    pub dialect: &'static Dialect,
    pub mistake: Mistake,
    pub modes: Modes,
    pub asks_heap: bool,
    pub draws_starter: bool,
    pub ends_at_one: bool,
    pub seeding: Seeding,
    pub ornaments: Ornaments,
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
    last_take: i64,
    /// The illegal takes that were typed at this prompt.
    refused: Vec<i64>,
    reply: Reply,
    is_over: bool,
}

const HEAP_QUESTION: &str = "Starting heap: ";
const MODE_QUESTION: &str = "1. 傻瓜 2. 聪明：";
const REPLAY_QUESTION: &str = "Noch einmal? ";

impl Program for Student {
    fn start(&self, launch: Launch) -> io::Result<Box<dyn Dialogue + '_>> {
        let now = self.milliseconds.fetch_add(20, Ordering::Relaxed);
        let draw = match self.seeding {
            Seeding::Checker => launch.seed,
            Seeding::Own => now,
            Seeding::Clock => now / 1000,
        };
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
            last_take: 0,
            refused: Vec::new(),
            reply: Reply { text: String::new(), stop: Stop::Prompt },
            is_over: false,
        };
        session.ask_or_begin();
        Ok(Box::new(session))
    }

    fn is_seeded(&self) -> bool {
        self.seeding == Seeding::Checker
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
        let mut text = template.replace("{picture}", &"O".repeat(self.heap.clamp(0, 200) as usize));
        for (name, value) in [
            ("{n}", self.heap),
            ("{max}", self.limit()),
            ("{t}", take),
            ("{was}", self.heap + take),
            ("{round}", self.round.into()),
        ] {
            text = text.replace(name, &value.to_string());
        }
        let foreign = |it: char| match it {
            'O' => it,
            _ if it.is_alphabetic() => {
                char::from_u32(0xac00 + it.to_ascii_lowercase() as u32 % 997).unwrap()
            }
            _ => it,
        };
        self.reply.text.extend(
            text.chars().map(|it| if self.student.ornaments.foreign { foreign(it) } else { it }),
        );
    }

    fn prompt(&mut self) {
        if self.student.ornaments.status {
            self.print("[moves so far {round} | last reply {t}]\n", self.last_take);
        }
        self.print(self.student.dialect.prompt, 0);
    }

    fn ask_or_begin(&mut self) {
        if let Some(question) = self.questions.last() {
            return self.print(question, 0);
        }
        self.print(self.student.dialect.greeting, 0);
        if self.student.draws_starter && self.dice.coin() {
            self.computer_moves()
        } else {
            self.prompt()
        }
    }

    /// Makes a move, and tells whether the game goes on.
    fn take(&mut self, take: i64, template: &str, is_players: bool) -> bool {
        self.heap -= take;
        self.round += 1;
        self.print(template, take);
        if self.heap <= i64::from(self.student.ends_at_one) {
            self.end(is_players == (self.heap == 1));
        }
        !self.is_over
    }

    fn end(&mut self, player_won: bool) {
        let Student { mistake, ornaments, dialect, .. } = self.student;
        self.is_over = true;
        let says_won = player_won != (*mistake == Mistake::SwapsEndings);
        self.print(if says_won { "You win.\n" } else { "You lose.\n" }, 0);
        let closing = if ornaments.replay { REPLAY_QUESTION } else { dialect.closing };
        self.print(closing, 0);
        if closing.is_empty() {
            self.reply.stop = Stop::Exit(0);
        }
    }

    fn computer_moves(&mut self) {
        let (heap, limit, mistake) = (self.heap, self.limit(), self.student.mistake);
        let power = 1 << heap.max(1).ilog2();
        let (aimed, last_take) = (heap + 1 - power, self.last_take);
        let is_lost = aimed > limit;
        let mut random = |most: i64| self.dice.within(&(1..=most as u64)) as i64;
        let take = match mistake {
            Mistake::CrashesAt(at) if heap == at => {
                return self.reply.stop = Stop::Crash(Box::default());
            }
            Mistake::HangsAt(at) if heap == at && self.smart => {
                return self.reply.stop = Stop::Spinning;
            }
            Mistake::TakesNoneAtOne if heap == 1 => 0,
            _ if !self.smart && self.student.modes == Modes::DrawnTimid => 1,
            _ if !self.smart => random(limit),
            Mistake::ResignsWhenLost if is_lost && heap > 3 => return self.end(true),
            Mistake::TakesAFraction if is_lost => {
                self.heap -= limit + 1;
                let template =
                    [self.student.dialect.after_computer, self.student.dialect.prompt].concat();
                let template = template.replace("{was}", &heap.to_string());
                return self
                    .print(&template.replace("{n}", "{n}.5").replace("{t}", "{t}.5"), limit);
            }
            Mistake::TestsPowerOfTwo if aimed == 1 => random(limit),
            Mistake::TestsPowerOfTwo | Mistake::AimsWhenLost => aimed,
            Mistake::BoundTooHigh if is_lost => random(limit + 1),
            Mistake::BoundTooLow if is_lost => random(limit + 1) - 1,
            Mistake::PutsOneBackAtTwo if heap == 2 => -1,
            Mistake::RepeatsItsTakeAtTwo if heap == 2 => last_take.max(1),
            Mistake::OneTooManyAt(at) if heap == at => limit + 1,
            Mistake::NeverSmart => random(limit),
            Mistake::TakesAThird => (heap / 3).max(1),
            Mistake::SmartEveryOtherMove if random(2) == 1 => random(limit),
            Mistake::BlindAt(at) if heap == at => random(limit),
            Mistake::BlindFrom(edge) if heap >= edge => random(limit),
            Mistake::AimsAtPowers if heap > power => heap - power,
            Mistake::AimsAtPowers => limit,
            _ if is_lost => random(limit),
            _ => aimed,
        };
        self.last_take = take;
        self.heap += if mistake == Mistake::NeverSubtracts { take } else { 0 };
        if self.take(take, self.student.dialect.after_computer, false) {
            if self.student.ornaments.taunts && self.round.is_multiple_of(3) {
                self.print("I am going to win, 100 times out of 100! Invalid hopes.\n", 0);
            }
            self.prompt();
        }
    }

    fn allows(&self, take: i64) -> bool {
        match self.student.mistake {
            Mistake::LetsPlayerTakeZero => (0..=self.limit()).contains(&take),
            Mistake::RoundsPlayersHalfUp => (1..=(self.heap + 1) / 2).contains(&take),
            Mistake::NoCheck => true,
            Mistake::GivesInAtThirdTry if self.refused.len() == 2 => true,
            Mistake::UncheckedAtOne if self.heap == 1 => true,
            Mistake::RefusesLastItem if self.heap == 1 => false,
            Mistake::RefusesExactlyHalf if self.heap > 2 => take >= 1 && 2 * take < self.heap,
            Mistake::RefusesTwo if take == 2 => false,
            _ => (1..=self.limit()).contains(&take),
        }
    }

    fn player_types(&mut self, typed: i64) {
        let mistake = self.student.mistake;
        if !self.allows(typed) {
            self.print(self.student.dialect.refusal, typed);
            self.refused.push(typed);
            return if mistake == Mistake::PassesTheTurn {
                self.computer_moves()
            } else {
                self.prompt()
            };
        }
        let first = std::mem::take(&mut self.refused).first().copied();
        let take = first.filter(|_| mistake == Mistake::PlaysFirstAnswer).unwrap_or(typed);
        self.heap += if mistake == Mistake::ForgetsPlayersTake { take } else { 0 };
        if self.heap == take && mistake == Mistake::CrashesAt(0) {
            self.reply.stop = Stop::Crash(Box::default());
        } else if self.take(take, self.student.dialect.after_player, true) {
            self.computer_moves();
        }
    }
}

impl Dialogue for Session<'_> {
    fn listen(&mut self, _: Patience) -> Reply {
        Reply { text: std::mem::take(&mut self.reply.text), stop: self.reply.stop.clone() }
    }

    fn send(&mut self, input: &Input) {
        let number = if let Input::Line(line) = input { line.parse::<i64>().ok() } else { None };
        if self.is_over && self.student.ornaments.replay && number.is_some() {
            return self.print(REPLAY_QUESTION, 0);
        }
        let Some(number) = number.filter(|_| !self.is_over) else {
            return self.reply.stop = Stop::Exit(0);
        };
        match self.questions.pop() {
            Some(HEAP_QUESTION) => self.heap = number,
            Some(_) => self.smart = number == 2,
            None => return self.player_types(number),
        }
        self.ask_or_begin();
    }
}
