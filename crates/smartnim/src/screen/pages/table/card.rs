//! A card of the course around the board: its words, its picture and its choices.

use ratatui::layout::Rect;
use ratatui::text::Line;
use smartnim_core::heap_label;
use smartnim_game::frontend::{Action, Card, Edit, LABELS, Learn, Mood, Picture, Topic, View};
use smartnim_game::tr;
use unicode_width::UnicodeWidthStr;

use crate::output::course::{self, LEARN};
use crate::screen::canvas::{Canvas, Chip, cells, centred, take_right, take_top};
use crate::screen::form::stepped;
use crate::screen::input::{Input, Shortcut};
use crate::screen::look::{ACCENT, BAD, GOOD, KEY, PLAIN, STRONG, bold, filled};
use crate::screen::pages::Request;
use crate::screen::pages::reader::Reader;
use crate::screen::{chrome, prompt};

/// A board with fewer rows or columns than these is of no use.
const SMALLEST_BOARD: (u16, u16) = (34, 4);

/// The choice whose letter is typed. The arrow keys choose by typing one.
fn typed_choice(card: &Card, view: &View) -> Option<usize> {
    (0..card.choices.len()).find(|&it| heap_label(it).eq_ignore_ascii_case(view.selection.typed()))
}

/// What an input means on a card, where that is not what it means at any board.
pub fn request(
    input: &Input,
    card: &Card,
    view: &View,
    whole: impl FnOnce() -> Reader,
) -> Option<Request> {
    let count = card.choices.len();
    Some(Request::Act(match input {
        Input::Shortcut(Shortcut::Skip) => Action::Learn(Learn::Skip),
        Input::Shortcut(Shortcut::Previous) => Action::Learn(Learn::Previous),
        Input::Shortcut(Shortcut::Learn) => return Some(Request::Contents),
        Input::Tab => return Some(Request::open(whole())),
        &Input::Choice { choice, .. } => Action::Learn(Learn::Choose(choice)),
        Input::Left | Input::Up | Input::Right | Input::Down if count > 0 => {
            let is_forward = matches!(input, Input::Right | Input::Down);
            let next = typed_choice(card, view).map_or(0, |now| stepped(now, count, is_forward));
            Action::Edit(Edit::Write(heap_label(next)))
        }
        Input::Right if card.onward.is_some() => Action::Learn(Learn::Onward),
        _ => return None,
    }))
}

/// The whole of a card's words and picture, on a page that scrolls.
pub fn reader(cards: [Option<Card>; 2]) -> Reader {
    let title = |lang| tr!(LABELS, lang, "label-learn");
    Reader::new(title, move |canvas, width| {
        let card = &cards[usize::from(canvas.lang != smartnim_game::Lang::En)];
        let whole = |card| [words(canvas, card, width), picture(canvas, card, width)].concat();
        card.iter().flat_map(whole).collect()
    })
}

pub fn header(canvas: &mut Canvas, area: &mut Rect, card: &Card) {
    let place = format!("{}/{}", card.step + 1, card.steps);
    let (title, facts) = match card.topic {
        Topic::Chapter(_) => ("label-learn", vec![card.title.clone(), place]),
        Topic::Daily(_) => ("label-puzzles", vec![card.title.clone()]),
    };
    chrome::header(canvas, area, &tr!(LABELS, canvas.lang, title), &facts);
}

/// Offers the choices or the way on, where no move is asked for.
pub fn prompt(canvas: &mut Canvas, area: &mut Rect, card: &Card, view: &View) {
    let typed = typed_choice(card, view);
    let chip = |(choice, text): (usize, &String)| {
        let style = if typed == Some(choice) { filled(ACCENT) } else { PLAIN };
        let line = vec![
            canvas.span(format!("{})", heap_label(choice)), KEY),
            canvas.span(format!(" {text} "), style),
        ];
        Chip::clickable(line, Input::Choice { row: 0, choice })
    };
    let mut chips: Vec<Chip> = card.choices.iter().enumerate().map(chip).collect();
    let answer = (!chips.is_empty()).then(|| tr!(LEARN, canvas.lang, "key-answer"));
    let enter = card.onward.clone().or(answer);
    chips.extend(enter.map(|label| chrome::key(canvas, "Enter", &label, Input::Enter)));
    prompt::offer(canvas, area, chips, if typed.is_some() { "" } else { view.selection.typed() });
}

/// Draws the words and the picture, and leaves the rest of `area` to the board.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, card: &Card) {
    let mut above = words(canvas, card, area.width);
    let mut figure = picture(canvas, card, area.width);
    let (width, height) =
        (cells(figure.iter().map(Line::width).max().unwrap_or(0)), cells(figure.len()));
    let room = area.height.saturating_sub(if card.shows_board { SMALLEST_BOARD.1 } else { 0 });
    let stands_beside = card.shows_board
        && !matches!(card.picture, None | Some(Picture::Strip(_)))
        && width + SMALLEST_BOARD.0 <= area.width
        && cells(above.len()) + height <= area.height;
    if !stands_beside {
        let indent = " ".repeat(usize::from(area.width.saturating_sub(width) / 2));
        figure.iter_mut().for_each(|line| line.spans.insert(0, indent.clone().into()));
        above.append(&mut figure);
    }
    if cells(above.len()) > room && room > 1 {
        above.truncate(usize::from(room) - 1);
        above.push(
            chrome::key(canvas, "Tab", &tr!(LEARN, canvas.lang, "key-whole"), Input::Tab).line,
        );
    }
    canvas.put_lines(take_top(area, cells(above.len()).min(room.max(1))), above);
    if stands_beside {
        canvas.put_lines(centred(take_right(area, width + 2), width, height), figure);
    }
}

fn words(canvas: &Canvas, card: &Card, width: u16) -> Vec<Line<'static>> {
    let style = match card.mood {
        Mood::Asking => STRONG,
        Mood::Right => bold(GOOD),
        Mood::Wrong => bold(BAD),
        Mood::Triumph => filled(GOOD),
    };
    let mut lines = canvas.paragraph(&card.text, style, width);
    for paragraph in card.code.into_iter().chain(card.to_copy.iter().map(String::as_str)) {
        lines.push(Line::default());
        lines.extend(canvas.paragraph(paragraph, PLAIN, width));
    }
    lines.extend(canvas.is_roomy().then(Line::default));
    lines
}

fn picture(canvas: &Canvas, card: &Card, width: u16) -> Vec<Line<'static>> {
    let rows = card.picture.iter().flat_map(|it| course::picture(it, width.into(), canvas.lang));
    let fitted = |row: String| match row.width() <= width.into() {
        true => vec![canvas.span(row, PLAIN).into()],
        false => canvas.paragraph(&row, PLAIN, width),
    };
    rows.flat_map(fitted).collect()
}
