//! The three questions that set a game up: the heap, the level and who starts.

use smartnim_core::{NumberError, Rule, read_number};
use smartnim_game::frontend::{Word, say};
use smartnim_game::{First, Lang, Level, Localize, tr};

use super::{Console, LINE, Report, Stop};
use crate::failure::Failure;
use crate::output::progress;
use crate::series::{SavedGame, Series};
use crate::sizes::Sizes;

/// An answer: its number, its meaning, and the words that also give it.
type Choice<T> = (u64, T, &'static [&'static str]);

const LEVELS: [Choice<Level>; 3] = [
    (1, Level::Dumb, &["dumb", "傻瓜", "傻瓜模式"]),
    (2, Level::Smart, &["smart", "聪明", "聪明模式"]),
    (3, Level::Medium, &["medium", "中等", "中等模式"]),
];
const STARTERS: [Choice<First>; 2] = [
    (1, First::Human, &["human", "you", "me", "我", "你", "玩家", "自己"]),
    (0, First::Computer, &["computer", "电脑", "对手"]),
];

/// Asks what the flags have left open, and starts the game.
pub fn set_up(console: &mut Console, series: &mut Series) -> Result<SavedGame, Stop> {
    let lang = console.lang;
    let usual_heaps = series.preview().map_or(1, |setup| setup.start().heaps().len());
    series.options.heaps =
        ask(console, &tr!(LINE, lang, "ask-heaps-size", heaps = usual_heaps), |line| {
            let heaps = read_sizes(line, series.options.rules.rule())
                .map_err(|cause| cause.localize(lang))?;
            progress::prepare(&series.options.rules, &heaps, lang);
            series.options.heaps = Some(heaps.clone());
            series.preview().map(|_| heaps).map_err(|cause| cause.localize(lang))
        })?;
    let options = &mut series.options;
    if options.level.is_none() && !options.two_players {
        options.level =
            ask(console, &tr!(LINE, lang, "ask-level"), |line| choose(line, &LEVELS, lang))?;
    }
    if options.first.is_none() && !options.two_players {
        options.first =
            ask(console, &tr!(LINE, lang, "ask-first"), |line| choose(line, &STARTERS, lang))?;
    }
    start(series, lang)
}

pub fn start(series: &mut Series, lang: Lang) -> Result<SavedGame, Stop> {
    series.start().map_err(|cause| Stop::Failed(Failure::Usage(cause.localize(lang))))
}

/// Asks until `read` accepts a line. An empty line leaves the choice to the default.
fn ask<T>(
    console: &mut Console,
    question: &str,
    mut read: impl FnMut(&str) -> Result<T, String>,
) -> Result<Option<T>, Stop> {
    loop {
        let Some(line) = console.ask(question)? else { continue };
        match Word::read(&line) {
            _ if read_number(&line) == Err(NumberError::Empty) => return Ok(None),
            Some(Word::Help) => {
                console.tell(Report::Info(tr!(LINE, console.lang, "questions-help")))
            }
            Some(Word::Hint | Word::Undo | Word::Redo) => {
                console.reject(&line, tr!(LINE, console.lang, "only-in-game"))
            }
            _ => match read(&line) {
                Ok(answer) => return Ok(Some(answer)),
                Err(cause) => console.reject(&line, cause),
            },
        }
    }
}

/// The default game asks for one number, as the exercise does; other rules take a list.
fn read_sizes(line: &str, rule: &Rule) -> Result<Vec<u64>, NumberError> {
    if *rule == Rule::default() || rule.heap_count() == Some(1) {
        return read_number(line).map(|size| vec![size]);
    }
    Sizes::read(line).map(|sizes| sizes.0)
}

fn choose<T: Copy>(line: &str, choices: &[Choice<T>], lang: Lang) -> Result<T, String> {
    let (number, word) = (read_number(line), smartnim_core::fold_width(line));
    let chosen =
        choices.iter().find(|choice| number == Ok(choice.0) || choice.2.contains(&word.as_str()));
    chosen.map(|choice| choice.1).ok_or_else(|| {
        let is_a_number =
            matches!(number, Ok(_) | Err(NumberError::Negative | NumberError::TooLarge));
        let cause = number.err().filter(|_| !is_a_number).map(|cause| cause.localize(lang));
        let numbers = say::list(choices.iter().map(|choice| choice.0), lang);
        say::sentences(
            cause.into_iter().chain([tr!(LINE, lang, "choose-one", numbers = numbers)]),
            lang,
        )
    })
}
