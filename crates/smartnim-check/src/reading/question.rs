//! Recognises the questions that come before, within and after a game.

use lazy_regex::regex;

use super::menu::{Keys, bare_keys, keys};
use super::numbers::{Limit, numbers};
use super::words::*;
use super::{last_line, narrow, prompt_shape};
use crate::rule;

const MOST_MENU_LINES: usize = 10;
const LONGEST_TAIL: usize = 1500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Heap {
        least: Option<u64>,
        most: Option<u64>,
    },
    /// Worded like a question for the heap, though a number that may be the heap was shown.
    HeapOrMove,
    Mode {
        smart: String,
        dumb: String,
    },
    /// A choice of level that does not say which is smart.
    Level {
        last: String,
    },
    Starter {
        human: String,
        computer: String,
    },
    /// Anything with one answer that lets the game begin, such as "Ready?".
    Formality(String),
    Move,
    Unknown,
}

/// A prompt after a move that asks for no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Interlude {
    /// The game goes on after this answer.
    Pause(String),
    Closing,
}

/// The end of a reply, in the forms that the rules below look at.
struct Prompt {
    lines: Vec<String>,
    /// From the last line that has words in it.
    ask: String,
    lower: String,
}

impl Prompt {
    fn of(text: &str) -> Self {
        let start = text.char_indices().rev().nth(LONGEST_TAIL).map_or(0, |(at, _)| at);
        let text = narrow(&text[start..]);
        let lines: Vec<String> =
            text.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect();
        let is_bare = regex!(r"(?i)^(?:[^\p{L}]|请输入|输入|enter|input|answer)*$");
        let first = lines.iter().rposition(|line| !is_bare.is_match(line)).unwrap_or(0);
        let ask = lines[first..].join("\n");
        Self { lower: ask.to_ascii_lowercase(), ask, lines }
    }

    fn has(&self, words: Words) -> bool {
        words.occur_in(&self.lower)
    }

    /// The question from its last clause that names a topic, without what is in brackets.
    fn core(&self) -> String {
        let text = regex!(r"\([^)]*\)|\[[^\]]*\]").replace_all(&self.lower, " ");
        let topics = [TAKE, QUANTITY, HEAP, STARTING_HEAP, NAME];
        let clauses = regex!(r"[^,.;!?:。\n]+").find_iter(&text);
        let topical = clauses.filter(|it| topics.iter().any(|words| words.occur_in(it.as_str())));
        text[topical.last().map_or(0, |clause| clause.start())..].to_owned()
    }

    fn menu_above(&self, meanings: [Words; 2]) -> Option<Keys> {
        // Above the heap there may be numbered rules, but no menu for this prompt.
        let is_option = regex!(r"^\W*[0-9A-Za-z][^0-9A-Za-z]");
        let shows_heap =
            |line: &String| largest_free_number(line) > 9.0 && !is_option.is_match(line);
        let starts = (0..self.lines.len()).rev().take(MOST_MENU_LINES);
        let mut starts = starts.take_while(|start| !shows_heap(&self.lines[*start]));
        starts.find_map(|start| keys(&self.lines[start..].join("\n"), meanings))
    }

    fn yes_or_no(&self) -> Option<Keys> {
        let listed = regex!(r"(?i-u)\b(y(?:es)?) *(?:/|or|,) *(no?)\b").captures(&self.ask);
        listed
            .map(|keys| (keys[1].to_owned(), keys[2].to_owned()))
            .or_else(|| keys(&self.ask, [YES, NO]))
    }

    fn is_pause(&self) -> bool {
        let Some(press) = PRESS.find(&self.lower).map(|at| at.start).min() else { return false };
        let (before, request) = self.lower.split_at(press);
        // "Type a number and press Enter" wants more than Enter.
        let wants_more =
            regex!(r"(?:\band|then|or|并|后|再|或|\()[ ,]*$|输入|type|how many").is_match(before);
        ANY_KEY.occur_in(request)
            && !wants_more
            && !self.has(DEFAULT)
            && bare_keys(request).is_empty()
    }
}

fn largest_free_number(text: &str) -> f64 {
    let free = numbers(text, None).into_iter().filter(|number| number.limit.is_none());
    free.map(|number| number.value).fold(0.0, f64::max)
}

fn shows_a_heap(text: &str) -> bool {
    largest_free_number(text) > 2.0
}

/// What a prompt before the first move asks. `earlier` is what was printed before its reply.
pub(crate) fn classify(text: &str, earlier: &str) -> Question {
    let prompt = Prompt::of(text);
    let core = prompt.core();
    let core_has = |words: Words| words.occur_in(&core);
    let is_choice = prompt.has(WHO) || prompt.yes_or_no().is_some();
    if core_has(GAMES) && core_has(QUANTITY) && !core_has(HEAP) {
        return Question::Formality("1".to_owned());
    }
    if core_has(TAKE) && core_has(QUANTITY) && !core_has(STARTING_HEAP) && !is_choice {
        return Question::Move;
    }
    // A line such as "the computer took 1, you have 2 left" has the looks of a menu.
    let reports_a_move =
        regex!(r"took|\bleft\b|remain|拿了|拿走了|剩").is_match(&prompt.lower) && !is_choice;
    if let Some(question) =
        choice(&prompt, |meanings| keys(&prompt.ask, meanings).filter(|_| !reports_a_move))
    {
        return question;
    }
    if let Some(keys) = prompt.yes_or_no() {
        return confirmation(&prompt, keys);
    }
    if prompt.is_pause() && !prompt.has(RANDOM) {
        return Question::Formality(String::new());
    }
    if core_has(STARTING_HEAP) && !shows_a_heap(&core) && !core_has(FIRST) {
        return heap_question(&prompt);
    }
    if core_has(NAME) {
        return Question::Formality("Player".to_owned());
    }
    let about_heap = (core_has(QUANTITY) || core_has(HEAP)) && !core_has(TAKE);
    if about_heap && core_has(HEAP) && !shows_a_heap(text) && largest_free_number(earlier) < 10.0 {
        return heap_question(&prompt);
    }
    if !reports_a_move && (!core_has(TAKE) || is_choice || core.contains("pick")) {
        let menu = choice(&prompt, |meanings| prompt.menu_above(meanings));
        if let Some(question) = menu.or_else(|| unlabelled(&prompt)) {
            return question;
        }
    }
    match (about_heap, core_has(TAKE)) {
        (true, _) => Question::HeapOrMove,
        (false, true) => Question::Move,
        (false, false) => Question::Unknown,
    }
}

fn heap_question(prompt: &Prompt) -> Question {
    let stated = numbers(&prompt.ask, None);
    let limit = |wanted: Limit| {
        stated.iter().find(|it| it.limit == Some(wanted)).and_then(|it| rule::count(it.value))
    };
    Question::Heap { least: limit(Limit::Lower), most: limit(Limit::Upper).filter(|it| *it > 3) }
}

fn choice(prompt: &Prompt, find: impl Fn([Words; 2]) -> Option<Keys>) -> Option<Question> {
    let starter = || {
        let keys = find([HUMAN, COMPUTER]).or_else(|| find([GOING_FIRST, GOING_SECOND]));
        keys.map(|(human, computer)| Question::Starter { human, computer })
    };
    let mode = || find([SMART, DUMB]).map(|(smart, dumb)| Question::Mode { smart, dumb });
    let formality = |meanings: [Words; 2]| find(meanings).map(|(key, _)| Question::Formality(key));
    let is_about_starter = prompt.has(FIRST) && !prompt.has(MODE);
    (is_about_starter.then(starter).flatten())
        .or_else(mode)
        .or_else(|| formality([ONE_PLAYER, TWO_PLAYERS]))
        .or_else(|| formality([CUSTOM, RANDOM]).filter(|_| find([HUMAN, COMPUTER]).is_none()))
        .or_else(|| starter().filter(|_| prompt.yes_or_no().is_none()))
        .or_else(|| formality([START, QUIT]))
        .or_else(|| formality([CHINESE, ENGLISH]))
}

fn confirmation(prompt: &Prompt, (yes, no): Keys) -> Question {
    let is_about_mode = prompt.has(MODE) || prompt.has(COMPUTER);
    if prompt.has(FIRST) && !prompt.has(EXTRAS) {
        let (human, computer) = if prompt.has(COMPUTER) { (no, yes) } else { (yes, no) };
        Question::Starter { human, computer }
    } else if is_about_mode && prompt.has(SMART) {
        Question::Mode { smart: yes, dumb: no }
    } else if is_about_mode && prompt.has(DUMB) {
        Question::Mode { smart: no, dumb: yes }
    } else if prompt.has(EXTRAS) || prompt.has(TWO_PLAYERS) || prompt.has(RANDOM) {
        Question::Formality(if prompt.has(YES_OR_NO) && prompt.lower.contains("know") {
            yes
        } else {
            no
        })
    } else if prompt.has(START) || prompt.has(CUSTOM) || prompt.has(ONE_PLAYER) {
        Question::Formality(yes)
    } else {
        Question::Unknown
    }
}

/// Questions whose keys come without meanings, or that show no keys.
fn unlabelled(prompt: &Prompt) -> Option<Question> {
    let keys = bare_keys(&prompt.ask);
    match keys.as_slice() {
        [human, .., computer] if prompt.has(FIRST) || prompt.has(COIN) => {
            // Which is which does not matter: the first heap shows who moved.
            Some(Question::Starter { human: human.clone(), computer: computer.clone() })
        }
        [.., last] if prompt.has(MODE) && !shows_a_heap(&prompt.ask.replace(last, "")) => {
            Some(Question::Level { last: last.clone() })
        }
        [key] if prompt.has(START) && !shows_a_heap(&prompt.ask) => {
            Some(Question::Formality(key.clone()))
        }
        [] if prompt.has(YES_OR_NO) => Some(confirmation(prompt, ("y".to_owned(), "n".to_owned())))
            .filter(|question| *question != Question::Unknown),
        _ => None,
    }
}

/// What a prompt after a move asks, unless it asks for the next move.
pub(crate) fn interlude(text: &str, first_move_prompt: &str) -> Option<Interlude> {
    let is_new = prompt_shape(text) != prompt_shape(first_move_prompt);
    // Most prompts are the same as ever. A bare ">" may belong to a menu too.
    if !is_new && TAKE.occur_in(&last_line(text).to_ascii_lowercase()) {
        return None;
    }
    let prompt = Prompt::of(text);
    let is_over = GAME_OVER.occur_in(&prompt.lines.join("\n").to_ascii_lowercase());
    let core = prompt.core();
    if TAKE.occur_in(&core) && QUANTITY.occur_in(&core) && prompt.yes_or_no().is_none() {
        return None;
    }
    let answer = match prompt.yes_or_no() {
        Some((yes, no)) => Some(if prompt.has(EXTRAS) { no } else { yes }),
        None => prompt.is_pause().then(String::new),
    };
    let leaves = prompt.has(QUIT) && !prompt.has(START);
    match answer {
        Some(_) if is_over || prompt.has(AGAIN) || leaves => Some(Interlude::Closing),
        Some(answer) => Some(Interlude::Pause(answer)),
        None if !is_over => None,
        None => match classify(text, "") {
            Question::Move | Question::HeapOrMove => None,
            Question::Unknown => (is_new || prompt.has(AGAIN)).then_some(Interlude::Closing),
            _ => Some(Interlude::Closing),
        },
    }
}

#[cfg(test)]
mod tests;
