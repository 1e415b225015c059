//! The line of the source at which a fault is made.
//!
//! The judge says what to look for in the game that a finding shows. Only someone who knows the
//! program's language can look, and [`Program::locate`] stands for them.

use lazy_regex::regex;
use serde::{Deserialize, Serialize};
use smartnim_game::frontend::{escape, say};
use smartnim_game::{Lang, Localize};

use crate::findings::Charge;
use crate::outcome::{Finding, Kind, Outcome, sentence};
use crate::program::{Input, Program, SourceLine, Stop};
use crate::reading::{Fate, Leniency, Move, Trouble};
use crate::study::Study;
use crate::text::winner;
use crate::verdict::Judgement;

const LONGEST_TEXT: usize = 200;
const MOST_PARTS: usize = 8;

/// A game to play again, and what to look for in its last round.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Search {
    /// As in [`crate::Launch`].
    pub seed: u64,
    /// All that is typed.
    pub inputs: Vec<Input>,
    /// How many inputs have been typed when the last round begins. The opening begins with none.
    pub first_turn: usize,
    /// What happens in that round.
    pub sought: Sought,
}

/// What a finding's game shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Sought {
    /// The computer's move, and what a winning one would have left.
    Take { heap: i64, take: f64, target: Option<i64> },
    /// The heap falls by this take, which is not the one that the computer announces.
    Miscount { heap: i64, take: f64 },
    /// This cheat was refused before the last input, and is played all the same.
    Relapse { heap: i64, take: i64 },
    /// The last input is a cheat, and is not refused.
    Acceptance { heap: i64, take: i64 },
    /// The last input is legal, and is refused.
    Refusal { heap: i64, take: i64 },
    /// The printed lines that name a winner.
    Words { lines: Vec<String> },
    /// The game ends too soon, at this heap.
    Ending { heap: i64 },
    /// The program goes on for ever.
    Loop,
    /// The program dies at the line with this number.
    Crash { number: usize },
}

/// The faulty line, and how the program came to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    /// What the line has to do with the fault.
    pub role: Role,
    /// The line itself.
    pub step: Step,
    /// The tests that led there and the lines that gave it its values, in the order that they ran.
    pub clues: Vec<Step>,
    /// The number of the first line of `context`.
    pub first_number: usize,
    /// The line and its neighbours, with their indentation.
    pub context: Vec<String>,
}

/// One line, as it ran once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Where it is.
    pub line: SourceLine,
    /// The variables that it read, each with its value.
    pub values: Vec<(String, String)>,
    /// Present if it is a test.
    pub result: Option<bool>,
    /// What is surely amiss in it.
    pub slip: Option<Slip>,
}

/// What a line has to do with a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Role {
    Gives,
    Leaves,
    Reuses,
    Miscounts,
    Hastens,
    Drops,
    Admits,
    Reads,
    Refuses,
    Prints,
    Ends,
    Loops,
    Fails,
}

/// A line that runs, but cannot mean what its author meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// `2 ^ k`.
    XorAsPower,
    /// `"2" == 2`.
    TextAsNumber,
}

impl Localize for Role {
    fn localize(&self, lang: Lang) -> String {
        let key = match self {
            Self::Gives => "role-gives",
            Self::Leaves => "role-leaves",
            Self::Reuses => "role-reuses",
            Self::Miscounts => "role-miscounts",
            Self::Hastens => "role-hastens",
            Self::Drops => "role-drops",
            Self::Admits => "role-admits",
            Self::Reads => "role-reads",
            Self::Refuses => "role-refuses",
            Self::Prints => "role-prints",
            Self::Ends => "role-ends",
            Self::Loops => "role-loops",
            Self::Fails => "role-fails",
        };
        sentence!(key).localize(lang)
    }
}

impl Step {
    /// Such as "false, with x = 2, heap = 7". It is empty for a line that read no variable.
    pub fn state(&self, lang: Lang) -> String {
        let values = self.values.iter().map(|(name, value)| format!("{name} = {value}"));
        let values = say::whole_list(values, lang);
        let result = self.result.map(|it| sentence!(if it { "step-true" } else { "step-false" }));
        match (result, self.values.is_empty()) {
            (None, _) => values,
            (Some(_), true)
                if regex!(r"^\s*while\W+(?:True|1)\W*(?:#|$)").is_match(&self.line.text) =>
            {
                values
            }
            (Some(result), true) => result.localize(lang),
            (Some(result), false) => {
                sentence!("step-with", result = result, values = &*values).localize(lang)
            }
        }
    }

    fn make_safe(&mut self) {
        self.values.truncate(MOST_PARTS);
        let values = self.values.iter_mut().flat_map(|(name, value)| [name, value]);
        values.chain([&mut self.line.file, &mut self.line.text]).for_each(make_safe);
    }
}

impl Trail {
    /// The lines of the context, each with its number.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &str)> {
        let numbers = (0..).map(|offset| self.first_number.saturating_add(offset));
        numbers.zip(self.context.iter().map(String::as_str))
    }

    /// It was written by a process in which the student's code has run.
    fn make_safe(&mut self) {
        self.clues.truncate(MOST_PARTS);
        self.context.truncate(MOST_PARTS);
        self.clues.iter_mut().chain([&mut self.step]).for_each(Step::make_safe);
        self.context.iter_mut().for_each(make_safe);
    }
}

fn make_safe(text: &mut String) {
    let kept: String = text.trim_end().replace('\t', "    ").chars().take(LONGEST_TEXT).collect();
    *text = escape(&kept);
}

impl Search {
    /// `None` where no one line can be blamed, as when the fault is that something is left out.
    pub(crate) fn of(charge: &Charge, study: &Study) -> Option<Self> {
        let example = charge.example();
        let game = &study.evidence.games[example.game];
        let passage = &game.passages[example.last];
        let round = study.accounts[example.game].rounds.get(example.last);
        let round = round.copied().unwrap_or_default();
        let sought = match (charge.kind, passage.stop()) {
            (Kind::NoDumbMode, _) => return None,
            (Kind::EndlessAtEof, _) => Sought::Loop,
            (Kind::Crash | Kind::CrashOnText | Kind::WrongAbove100, Stop::Crash(crash)) => {
                Sought::Crash { number: crash.source_line.as_ref()?.number }
            }
            (Kind::Hang | Kind::CrashOnText, Stop::Spinning | Stop::Stalled | Stop::Flooding) => {
                Sought::Loop
            }
            (Kind::Hang | Kind::RefusesLegalMove, _) if round.fate == Some(Fate::Refused) => {
                Sought::Refusal { heap: round.heap?, take: round.take? }
            }
            (Kind::AcceptsIllegalMove, _)
                if round.fate == Some(Fate::Accepted(Leniency::PlayedLater)) =>
            {
                Sought::Relapse { heap: round.heap?, take: round.refused? }
            }
            (Kind::AcceptsIllegalMove, _) => {
                Sought::Acceptance { heap: round.heap?, take: round.take? }
            }
            (Kind::WrongWinner, _) => {
                let player_won = round.player_won?;
                let names = study.names(game.route);
                let says_so = |line: &&str| {
                    winner(line, &names).is_some_and(|said| said.is_player != player_won)
                };
                Sought::Words {
                    lines: passage.text().lines().filter(says_so).map(Into::into).collect(),
                }
            }
            (Kind::IllegalMove | Kind::MissedWin | Kind::WrongAbove100, _) => {
                match (round.trouble, round.reply) {
                    (Some(Trouble::EndsEarly(heap)), _) => Sought::Ending { heap },
                    (_, Some(Move { heap, take, claimed: None })) => {
                        let target = study.rule.winning_take(heap).map(|right| heap - right);
                        Sought::Take { heap, take, target }
                    }
                    (_, Some(Move { heap, take, .. })) => Sought::Miscount { heap, take },
                    _ => return None,
                }
            }
            (Kind::Crash | Kind::CrashOnText | Kind::Hang | Kind::RefusesLegalMove, _) => {
                return None;
            }
        };
        let inputs = |passages: usize| {
            let exchanges = game.passages[..passages].iter().flat_map(|passage| &passage.0);
            exchanges.filter_map(|exchange| exchange.input.clone()).collect::<Vec<Input>>()
        };
        Some(Self {
            seed: game.seed,
            inputs: inputs(example.last + 1),
            first_turn: inputs(example.last).len() + usize::from(example.last > 0),
            sought,
        })
    }
}

/// The outcome with a trail for each finding and note, where the program can find one.
pub(crate) fn follow(program: &dyn Program, judgement: &Judgement) -> Outcome {
    let (searches, mut outcome) = (&judgement.searches, judgement.outcome.clone());
    let locate = |finding: &Finding| {
        let (_, search) = searches.iter().find(|(kind, _)| *kind == finding.kind)?;
        let mut trail = program.locate(search)?;
        trail.make_safe();
        // A statement of several lines has its traceback's line, which stays the one that is named.
        let is_crash = matches!(search.sought, Sought::Crash { .. });
        (!is_crash || finding.source_line.as_ref()?.number == trail.step.line.number)
            .then_some(trail)
    };
    for finding in outcome.findings.iter_mut().chain(&mut outcome.notes) {
        if let Some(trail) = locate(finding) {
            finding.source_line = Some(trail.step.line.clone());
            finding.trail = Some(trail);
        }
    }
    outcome
}
