//! Line mode as text.

use anstyle::{AnsiColor, Style};
use smartnim_core::{Position, heap_label};
use smartnim_game::frontend::{quote, say};
use smartnim_game::{Event, Hint, Lang, Localize, Player, Record, Turn, tr};

use super::{LINE, Report};
use crate::output::columns::{self, Align};
use crate::output::replay::replay_command;

/// Larger heaps are only a number.
const MAX_DRAWN: u64 = 50;
/// So many numbered pins fit in 80 columns.
const MAX_IN_ROW: u64 = 26;
/// How many of a resumed game's moves are told again.
const MAX_RETOLD: usize = 12;

#[derive(Default)]
pub struct Styles {
    heap: Style,
    computer: Style,
    rejection: Style,
    result: Style,
}

impl Styles {
    pub fn new(coloured: bool) -> Self {
        let colours = Self {
            heap: AnsiColor::Green.on_default(),
            computer: AnsiColor::Magenta.on_default(),
            rejection: AnsiColor::Red.on_default(),
            result: Style::new().bold(),
        };
        if coloured { colours } else { Self::default() }
    }
}

fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn lines(report: Report, styles: &Styles, lang: Lang) -> Vec<String> {
    match report {
        Report::Start(record) => start(record, styles, lang),
        Report::Turn(record) => board(record.position(), styles, lang),
        Report::Board(position) => board(position, styles, lang),
        Report::Event(Event::Moved(turn)) => vec![moved(turn, styles, lang)],
        Report::Event(Event::Hinted(hint)) => vec![hinted(hint, lang)],
        Report::Event(Event::Won(winner)) => {
            vec![String::new(), paint(styles.result, &say::result(*winner, lang))]
        }
        Report::Event(event) => vec![event.localize(lang)],
        Report::Rejected { input, cause } => {
            let input = quote(input);
            let told = if input.is_empty() {
                cause
            } else {
                tr!(LINE, lang, "rejected", input = input, cause = cause)
            };
            vec![paint(styles.rejection, &told)]
        }
        Report::Info(text) | Report::Aside(text) => vec![text],
    }
}

fn start(record: &Record, styles: &Styles, lang: Lang) -> Vec<String> {
    let setup = record.setup();
    let opponent = match setup.level() {
        Some(level) => tr!(LINE, lang, "against-computer", level = level.localize(lang)),
        None => tr!(LINE, lang, "two-players"),
    };
    let mut lines = vec![
        say::sentences([opponent, tr!(LINE, lang, "help-exists")], lang),
        tr!(LINE, lang, "replay", seed = setup.seed(), command = replay_command(setup)),
    ];
    let mut retold =
        record.turns_from((record.moves().len() + 1).saturating_sub(MAX_RETOLD)).peekable();
    if let Some(first) = retold.peek() {
        lines.extend(board(first.before(), styles, lang));
    }
    lines.extend(retold.map(|turn| moved(&turn, styles, lang)));
    lines
}

fn moved(turn: &Turn, styles: &Styles, lang: Lang) -> String {
    let style = if turn.player() == Player::Computer { styles.computer } else { Style::new() };
    paint(style, &turn.localize(lang))
}

/// A hint, with the binary columns once the answer is given.
fn hinted(hint: &Hint, lang: Lang) -> String {
    let more = match hint.stage() {
        1 => vec![tr!(LINE, lang, "hint-again")],
        _ => say::columns(hint.position()),
    };
    [vec![hint.localize(lang)], more].concat().join("\n")
}

/// An empty line, then each heap with its size and its items.
fn board(position: &Position, styles: &Styles, lang: Lang) -> Vec<String> {
    if position.rules().rule().splits() {
        return pieces(position, styles);
    }
    let items = |size: u64| {
        let groups = (0..size).step_by(5).map(|drawn| "●".repeat((size - drawn).min(5) as usize));
        if size > MAX_DRAWN {
            String::new()
        } else {
            paint(styles.heap, &groups.collect::<Vec<_>>().join(" "))
        }
    };
    let sizes: Vec<[String; 3]> = match position.heaps() {
        &[size] => vec![[tr!(LINE, lang, "heap", size = size), String::new(), String::new()]],
        sizes => sizes
            .iter()
            .enumerate()
            .map(|(heap, size)| {
                let range = say::legal_range(position, heap, lang);
                [heap_label(heap), size.to_string(), tr!(LINE, lang, "may-take", range = range)]
            })
            .collect(),
    };
    let lines = columns::line_up(&sizes, [Align::Left, Align::Right, Align::Left]);
    let width = columns::widths::<1>(lines.chunks(1))[0];
    let drawn = |(line, &size): (&String, &u64)| {
        columns::line(&[line.clone(), items(size)], [width, 0], [Align::Left; 2])
    };
    std::iter::once(String::new()).chain(lines.iter().zip(position.heaps()).map(drawn)).collect()
}

/// As [`board`], under a rule that splits. Pins are shown as their numbers, by which they are typed.
fn pieces(position: &Position, styles: &Styles) -> Vec<String> {
    let item =
        |place: u64| if say::has_pins(position) { place.to_string() } else { "●".to_owned() };
    let heaps = position.heaps().iter().enumerate().filter(|&(_, &size)| size > 0);
    let rows: Vec<[String; 3]> = heaps
        .map(|(heap, &size)| {
            let items: Vec<String> =
                (1..=size).take_while(|_| size <= MAX_IN_ROW).map(item).collect();
            let row =
                if items.is_empty() { String::new() } else { format!("[{}]", items.join(" ")) };
            [heap_label(heap), size.to_string(), row]
        })
        .collect();
    let lines = columns::line_up(&rows, [Align::Left, Align::Right, Align::Left]);
    let painted = lines.into_iter().map(|line| match line.find('[') {
        Some(start) => format!("{}{}", &line[..start], paint(styles.heap, &line[start..])),
        None => line,
    });
    std::iter::once(String::new()).chain(painted).collect()
}

/// What is asked for a move: the legal range, or with several heaps an example.
pub fn move_question(position: &Position, lang: Lang) -> String {
    if position.rules().rule().splits() {
        return say::how_to_type(position, lang);
    }
    if position.heaps().len() == 1 {
        return tr!(LINE, lang, "ask-count", range = say::legal_range(position, 0, lang));
    }
    let least = |heap: usize| {
        Some(format!("{}{}", heap_label(heap).to_lowercase(), position.takes(heap).least()?))
    };
    let examples: Vec<String> = (0..position.heaps().len())
        .filter_map(least)
        .take(position.heaps_per_move().min(2))
        .collect();
    match &examples[..] {
        [one, other] => tr!(LINE, lang, "ask-heaps", example = one, other = other),
        _ => tr!(LINE, lang, "ask-heap", example = examples.concat()),
    }
}
