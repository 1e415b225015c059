//! The moves of a game, one a row. Only the rows that are seen are worked out.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use smartnim_game::frontend::{LABELS, Subject, View, say};
use smartnim_game::{Localize, Player, Record, Verdict, tr};
use unicode_width::UnicodeWidthStr;

use super::SCREEN;
use super::canvas::{Canvas, Chip, cells, take_bottom, take_left, take_right, take_top};
use super::input::Input;
use super::look::{
    BAD, FAINT, GOOD, Glyph, KEY, LEAVES, PLAIN, POINTER, RIVAL, STRONG, WALL, bold,
};

pub struct MoveList<'a> {
    record: &'a Record,
    /// One for each move in a review; none in a game, where they would be hints.
    verdicts: &'a [Verdict],
    pub current: Option<usize>,
}

pub fn verdict_look(verdict: &Verdict) -> (Glyph, Style) {
    match verdict {
        Verdict::Winning => (Glyph("✓", "+"), GOOD),
        Verdict::Mistake { .. } => (Glyph("✗", "!"), bold(BAD)),
        Verdict::Lost => (Glyph("∙", "."), PLAIN),
    }
}

/// Who made the move at an index.
fn mover(record: &Record, index: usize) -> Player {
    let first = record.setup().first();
    if index.is_multiple_of(2) { first } else { first.other() }
}

/// Whether the list fits beside the board.
pub fn fits_beside(canvas: &Canvas) -> bool {
    canvas.buffer.area.width >= 80 && canvas.buffer.area.height >= 14
}

impl<'a> MoveList<'a> {
    /// A puzzle has no list.
    pub fn of(view: &View<'a>) -> Option<Self> {
        match view.subject {
            Subject::Game { record, .. } => Some(Self { record, verdicts: &[], current: None }),
            Subject::Review { record, review } => {
                let current = Some(review.turn().number() - 1);
                Some(Self { record, verdicts: review.verdicts(), current })
            }
            Subject::Puzzle { .. } | Subject::Course(_) => None,
        }
    }

    pub fn count(&self) -> usize {
        self.record.moves().len()
    }

    /// Takes a column at the right of `area`, if there is room for one, and gives the rows at its
    /// foot for the board's legend.
    pub fn draw_beside(&self, canvas: &mut Canvas, area: &mut Rect) -> Option<Rect> {
        if !fits_beside(canvas) {
            return None;
        }
        let mut panel = take_right(area, (area.width / 3).clamp(25, 37));
        take_left(&mut panel, 1);
        canvas.fill(take_left(&mut panel, 1), WALL, FAINT);
        let title = format!(" {}", tr!(LABELS, canvas.lang, "label-moves"));
        canvas.put(take_top(&mut panel, 1), canvas.span(title, STRONG));
        let mut foot = take_bottom(&mut panel, 5);
        take_top(&mut foot, 1);
        take_left(&mut foot, 1);
        let rows = usize::from(panel.height);
        let last_page = self.record.moves().len().saturating_sub(rows);
        let top = self.current.map_or(last_page, |current| current.saturating_sub(rows / 2));
        self.draw(canvas, panel, top.min(last_page));
        Some(foot)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, top: usize) {
        let (lang, moves, position) = (canvas.lang, self.record.moves(), self.record.position());
        if moves.is_empty() {
            let none = format!(" {}", tr!(SCREEN, lang, "no-moves"));
            canvas.put(area, canvas.span(none, FAINT));
            return;
        }
        let shown = &moves[top..moves.len().min(top + usize::from(area.height))];
        let names = [0, 1].map(|index| mover(self.record, index).localize(lang));
        let name_width = names[0].width().max(names[1].width());
        let number_width = moves.len().to_string().len();
        // A split is written by the sizes of its time, which only a replay knows.
        let splits = position.rules().rule().splits();
        let takes: Vec<String> = if splits {
            let turns = self.record.turns_from(top + 1).take(shown.len());
            turns.map(|turn| say::notation(turn.before(), turn.chosen())).collect()
        } else {
            shown.iter().map(|chosen| say::notation(position, chosen)).collect()
        };
        let take_width = takes.iter().map(String::len).max().unwrap_or(0);
        // With one heap there is room to say what each move left.
        let mut left = (position.heaps().len() == 1 && !splits).then(|| {
            position.heaps()[0] + moves[top..].iter().map(|chosen| chosen.count(0)).sum::<u64>()
        });
        let left_width = left.map_or(0, |before| {
            (before - shown.first().map_or(0, |first| first.count(0))).to_string().len()
        });
        for ((index, row), take) in (top..).zip(area.rows()).zip(takes) {
            let is_current = self.current == Some(index);
            let style = if mover(self.record, index) == Player::Computer { RIVAL } else { PLAIN };
            let style = if is_current { bold(style) } else { style };
            let name = &names[index % 2];
            let mut spans = vec![
                if is_current { canvas.glyph(POINTER, KEY) } else { Span::raw(" ") },
                Span::styled(format!("{:number_width$} ", index + 1), FAINT),
            ];
            if let Some((glyph, style)) = self.verdicts.get(index).map(verdict_look) {
                spans.extend([canvas.glyph(glyph, style), Span::raw(" ")]);
            }
            let padding = " ".repeat(name_width - name.width() + 1);
            spans.push(canvas.span(format!("{name}{padding}"), style));
            let room = row.width.saturating_sub(cells(spans.iter().map(Span::width).sum()));
            left = left.map(|before| before - moves[index].count(0));
            let arrow = canvas.look.glyph(LEAVES);
            let result = left.map(|left| format!(" {arrow} {left:left_width$}"));
            match result.filter(|result| cells(take_width + result.width()) <= room) {
                Some(result) => spans.extend([
                    Span::styled(format!("{take:>take_width$}"), style),
                    Span::styled(result, FAINT),
                ]),
                None => spans.push(canvas.shortened(&take, style, room)),
            }
            canvas.put_chip(row, Chip::clickable(spans, Input::Row(index)));
        }
    }
}
