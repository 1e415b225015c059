//! The three questions that set a game up: the heap, the level and who starts.

use smartnim_core::{NumberError, Rule, read_number};
use smartnim_game::frontend::{Action, Effect, Word, read_sizes, say};
use smartnim_game::{First, Lang, Level, Localize, tr};

use super::LINE;
use super::console::{Console, Stop};
use super::telling::tell;
use crate::output::progress;
use crate::session::Session;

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
pub fn set_up(console: &mut Console, session: &mut Session) -> Result<Vec<Effect>, Stop> {
    let (lang, mut options) = (console.lang, session.controller().options().clone());
    // Neither the number of heaps nor whether given ones can be played depends on the seed.
    let usual_heaps = options.setup(0).map_or(1, |setup| setup.start().heaps().len());
    let question = tr!(LINE, lang, "ask-heaps-size", heaps = usual_heaps);
    options.heaps = ask(console, session, &question, |line| {
        let heaps = read_heaps(line, options.rules.rule()).map_err(|cause| cause.localize(lang))?;
        progress::prepare(&options.rules, &heaps, lang);
        options.heaps = Some(heaps.clone());
        options.setup(0).map(|_| heaps).map_err(|cause| cause.localize(lang))
    })?;
    if options.level.is_none() && !options.two_players {
        let question = tr!(LINE, lang, "ask-level");
        options.level = ask(console, session, &question, |line| choose(line, &LEVELS, lang))?;
    }
    if options.first.is_none() && !options.two_players {
        let question = tr!(LINE, lang, "ask-first");
        options.first = ask(console, session, &question, |line| choose(line, &STARTERS, lang))?;
    }
    session.open_with(Action::Deal { options, seed: None }, lang).map_err(Stop::Failed)
}

/// Asks until `read` accepts a line. An empty line leaves the choice to the default.
fn ask<T>(
    console: &mut Console,
    session: &mut Session,
    question: &str,
    mut read: impl FnMut(&str) -> Result<T, String>,
) -> Result<Option<T>, Stop> {
    loop {
        let Some(line) = console.ask(question)? else { continue };
        match Word::read(&line) {
            _ if read_number(&line) == Err(NumberError::Empty) => return Ok(None),
            None | Some(Word::Yes | Word::No) => match read(&line) {
                Ok(answer) => return Ok(Some(answer)),
                Err(cause) => console.reject(&line, cause),
            },
            Some(_) => {
                let effects = session.act(Action::Submit(line.clone()));
                tell(console, session.controller(), effects, &line)?;
            }
        }
    }
}

/// The default game asks for one number, as the exercise does; other rules take a list.
fn read_heaps(line: &str, rule: &Rule) -> Result<Vec<u64>, NumberError> {
    if *rule == Rule::default() || rule.heap_count() == Some(1) {
        return read_number(line).map(|size| vec![size]);
    }
    read_sizes(line)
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
