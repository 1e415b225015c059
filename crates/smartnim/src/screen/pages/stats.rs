//! Statistics: the tables of `smartnim stats`, or where they are too wide, a card for each row.

use ratatui::text::Line;
use smartnim_game::frontend::{Contents, LABELS, Note, Progress, StatsSheet, say};
use smartnim_game::{Stats, tr};
use unicode_width::UnicodeWidthStr;

use super::reader::Reader;
use crate::screen::canvas::Canvas;
use crate::screen::look::{FAINT, KEY, PLAIN, STRONG};
use crate::screen::remark;

/// `skipped` tells of the records that could not be counted.
pub fn stats(stats: Stats, progress: Progress, skipped: &[Note]) -> Reader {
    let skipped = remark::of_notes(skipped);
    let title = |lang| tr!(LABELS, lang, "label-stats");
    Reader::new(title, move |canvas, width| {
        let mut lines =
            tables(&stats, canvas, width).unwrap_or_else(|| cards(&stats, canvas, width));
        for achieved in Contents::achievements(&progress, canvas.lang) {
            lines.extend(canvas.is_roomy().then(Line::default));
            lines.extend(canvas.paragraph(&achieved, PLAIN, width));
        }
        if !skipped.is_empty() {
            lines.push(Line::default());
            lines.extend(remark::lines(&skipped, canvas, width));
        }
        lines
    })
}

fn tables(stats: &Stats, canvas: &Canvas, width: u16) -> Option<Vec<Line<'static>>> {
    let text = crate::output::stats::lines(stats, canvas.lang);
    let mut lines = Vec::new();
    for section in text.split(String::is_empty) {
        lines.extend(canvas.is_roomy().then(Line::default));
        let styles = if section.len() > 1 { &[KEY, FAINT][..] } else { &[] };
        for (row, line) in section.iter().enumerate() {
            let span = canvas.span(line, styles.get(row).copied().unwrap_or(PLAIN));
            // A row that is spelled otherwise would leave its columns.
            if span.width() > width.into() || span.width() != line.width() {
                return None;
            }
            lines.push(span.into());
        }
    }
    Some(lines)
}

fn cards(stats: &Stats, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    let StatsSheet { heading, tables, remarks } = StatsSheet::new(stats, canvas.lang);
    let [_, _, games, wins, losses, found] = heading;
    let mut text = Vec::new();
    for table in tables {
        text.push((table.title, KEY));
        for [rule, level, played, won, lost, share] in table.rows {
            text.push((say::list([rule, level], canvas.lang), STRONG));
            text.push((format!("  {games} {played}  {wins} {won}  {losses} {lost}"), PLAIN));
            text.push((format!("  {found} {share}"), PLAIN));
        }
    }
    text.extend(remarks.into_iter().map(|remark| (remark, PLAIN)));
    text.iter().flat_map(|(text, style)| canvas.paragraph(text, *style, width)).collect()
}
