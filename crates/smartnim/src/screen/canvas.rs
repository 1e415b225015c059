//! One frame: its cells, and what a click on each of them means.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use smartnim_game::Lang;
use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::input::Input;
use super::look::{ELLIPSIS, Glyph, Look};

/// Text that stays on one line, and what a click on it does.
#[derive(Clone)]
pub struct Chip {
    pub line: Line<'static>,
    pub click: Option<Input>,
}

impl Chip {
    pub fn new(line: impl Into<Line<'static>>) -> Self {
        Self { line: line.into(), click: None }
    }

    pub fn clickable(line: impl Into<Line<'static>>, click: Input) -> Self {
        Self { line: line.into(), click: Some(click) }
    }

    pub fn width(&self) -> u16 {
        cells(self.line.width())
    }
}

/// Chips in rows, as words are in a paragraph.
pub struct Flow {
    rows: Vec<Vec<Chip>>,
    gap: u16,
}

impl Flow {
    pub fn new(chips: impl IntoIterator<Item = Chip>, width: u16, gap: u16) -> Self {
        let mut rows: Vec<Vec<Chip>> = Vec::new();
        let mut used: u16 = 0;
        for chip in chips {
            used = used.saturating_add(gap).saturating_add(chip.width());
            match rows.last_mut() {
                Some(row) if used <= width => row.push(chip),
                _ => {
                    used = chip.width();
                    rows.push(vec![chip]);
                }
            }
        }
        Self { rows, gap }
    }

    pub fn height(&self) -> u16 {
        cells(self.rows.len())
    }
}

#[derive(Clone)]
pub struct Canvas {
    pub buffer: Buffer,
    /// Where typing goes. An input method opens its window there.
    pub caret: Option<Position>,
    pub targets: Vec<(Rect, Input)>,
    pub look: Look,
    pub lang: Lang,
}

impl Canvas {
    pub fn new(area: Rect, look: Look, lang: Lang) -> Self {
        Self { buffer: Buffer::empty(area), caret: None, targets: Vec::new(), look, lang }
    }

    /// Whether there is room for dividers, blank lines and explanations.
    pub fn is_roomy(&self) -> bool {
        self.buffer.area.width >= 56 && self.buffer.area.height >= 20
    }

    pub fn spell(&self, text: &str) -> String {
        self.look.spell(text, self.lang)
    }

    pub fn span(&self, text: impl AsRef<str>, style: Style) -> Span<'static> {
        Span::styled(self.spell(text.as_ref()), style)
    }

    pub fn glyph(&self, glyph: Glyph, style: Style) -> Span<'static> {
        Span::styled(self.look.glyph(glyph), style)
    }

    /// A span that is cut short if it is wider than `width`.
    pub fn shortened(&self, text: &str, style: Style, width: u16) -> Span<'static> {
        let (text, width, mark) = (self.spell(text), usize::from(width), self.look.glyph(ELLIPSIS));
        let (start, _) = text.unicode_truncate(width.saturating_sub(mark.width()));
        Span::styled(if text.width() > width { [start, mark].concat() } else { text }, style)
    }

    pub fn paragraph(&self, text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
        // Ratatui breaks lines only at spaces, and Chinese has none.
        let options = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
        let line = |line: Cow<str>| Span::styled(line.into_owned(), style).into();
        textwrap::wrap(&self.spell(text), options).into_iter().map(line).collect()
    }

    /// Draws on the first row of `area`, and gives what is left of that row.
    pub fn put(&mut self, area: Rect, line: impl Into<Line<'static>>) -> Rect {
        let mut row = take_top(&mut area.intersection(self.buffer.area), 1);
        if row.is_empty() {
            return row;
        }
        let mut line = line.into();
        if !self.look.colour {
            // Under NO_COLOR crossterm writes a colour as a reset of bold and reverse too.
            line.spans.iter_mut().for_each(|span| span.style.fg = None);
        }
        let (end, _) = self.buffer.set_line(row.x, row.y, &line, row.width);
        let used = end - row.x;
        take_left(&mut row, used);
        row
    }

    pub fn put_lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        for (row, line) in area.rows().zip(lines) {
            self.put(row, line);
        }
    }

    pub fn put_chip(&mut self, area: Rect, chip: Chip) -> Rect {
        if let Some(click) = chip.click.clone() {
            let (width, height) = (chip.width().min(area.width), area.height.min(1));
            self.targets.push((Rect { width, height, ..area }, click));
        }
        self.put(area, chip.line)
    }

    /// Draws as many rows as fit, and gives what is left of the last one.
    pub fn put_flow(&mut self, area: Rect, flow: Flow) -> Rect {
        let mut rest = Rect::ZERO;
        for (row, chips) in area.rows().zip(flow.rows) {
            rest = row;
            for chip in chips {
                rest = self.put_chip(rest, chip);
                take_left(&mut rest, flow.gap);
            }
        }
        rest
    }

    pub fn fill(&mut self, area: Rect, glyph: Glyph, style: Style) {
        let line = Span::styled(self.look.glyph(glyph).repeat(area.width.into()), style);
        self.put_lines(area, std::iter::repeat(line.into()));
    }
}

/// A length as a number of cells.
pub fn cells(length: usize) -> u16 {
    u16::try_from(length).unwrap_or(u16::MAX)
}

/// Cuts rows off an area, as many as it has.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    area.x += taken.width;
    area.width -= taken.width;
    taken
}

pub fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}

/// The middle of an area, no larger than the area.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
