//! The course's contents and pictures as plain text.

use smartnim_game::frontend::{Catalog, Cell, Chapter, Contents, Entry, Picture, say};
use smartnim_game::{Lang, catalog, tr};
use unicode_width::UnicodeWidthStr;

use super::columns::{self, Align};
use super::why;

pub static LEARN: Catalog = catalog!("learn");

/// A line for each chapter with its number, name and title, then how many are finished.
pub fn contents(contents: &Contents, lang: Lang) -> Vec<String> {
    let row = |(chapter, entry): (&Chapter, &Entry)| {
        let done = if entry.is_done { tr!(LEARN, lang, "entry-done") } else { String::new() };
        [chapter.number().to_string(), chapter.id.to_owned(), entry.title.clone(), done]
    };
    let rows: Vec<_> = Chapter::all().zip(&contents.chapters).map(row).collect();
    let mut lines = columns::line_up(&rows, [Align::Right, Align::Left, Align::Left, Align::Left]);
    lines.push(contents.summary.clone());
    lines
}

/// A picture's rows. A strip wraps at `width` columns.
pub fn picture(picture: &Picture, width: usize, lang: Lang) -> Vec<String> {
    match picture {
        Picture::Strip(cells) => strip(cells, width),
        Picture::Columns(position) => say::columns(position),
        Picture::Grid(grid) => [why::grid_rows(grid), vec![tr!(LEARN, lang, "grid-key")]].concat(),
    }
}

/// The positions over their marks, with the lost ones in brackets as on the number line.
fn strip(cells: &[Cell], width: usize) -> Vec<String> {
    let column = |cell: &Cell| {
        let label = if cell.is_lost { format!("[{}]", cell.label) } else { cell.label.clone() };
        [label, if cell.is_asked { "?".to_owned() } else { cell.mark.clone() }]
    };
    let cells: Vec<[String; 2]> = cells.iter().map(column).collect();
    let each = cells.iter().flatten().map(|text| text.width()).max().unwrap_or(0) + 1;
    let centred = |text: &String| {
        let room = each - text.width();
        format!("{}{text}{}", " ".repeat(room / 2), " ".repeat(room.div_ceil(2)))
    };
    let row = |cells: &[[String; 2]], row: usize| {
        cells.iter().map(|cell| centred(&cell[row])).collect::<String>().trim_end().to_owned()
    };
    cells.chunks((width / each).max(1)).flat_map(|cells| [row(cells, 0), row(cells, 1)]).collect()
}
