//! Statistics: the tables of `smartnim stats`, or where they are too wide, a card for each row.

use ratatui::text::Line;
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Stats, tr};
use unicode_width::UnicodeWidthStr;

use super::Reader;
use crate::screen::canvas::Canvas;
use crate::screen::look::{FAINT, KEY, PLAIN, STRONG};
use crate::screen::note::{self, Note};

/// `skipped` tells of the records that could not be counted.
pub fn stats(stats: Stats, skipped: Vec<Note>) -> Reader {
    let title = |lang| tr!(LABELS, lang, "label-stats");
    Reader::new(title, move |canvas, width| {
        let mut lines =
            tables(&stats, canvas, width).unwrap_or_else(|| cards(&stats, canvas, width));
        if !skipped.is_empty() {
            lines.push(Line::default());
            lines.extend(note::lines(&skipped, canvas, width));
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
    let lang = canvas.lang;
    let [_, _, games, wins, losses, found] = say::stats_heading(lang);
    let mut text = Vec::new();
    let mut section = None;
    for row in stats.rows() {
        if section.replace(row.assisted) != Some(row.assisted) {
            let title = match row.assisted {
                true => tr!(LABELS, lang, "label-assisted"),
                false => tr!(LABELS, lang, "label-unassisted"),
            };
            text.push((title, KEY));
        }
        let [rule, level, played, won, lost, share] = say::stats_line(row, lang);
        text.push((say::list([rule, level], lang), STRONG));
        text.push((format!("  {games} {played}  {wins} {won}  {losses} {lost}"), PLAIN));
        text.push((format!("  {found} {share}"), PLAIN));
    }
    if text.is_empty() {
        text.push((tr!(LABELS, lang, "label-no-games"), PLAIN));
    }
    if stats.unfinished() > 0 {
        text.push((tr!(LABELS, lang, "label-unfinished", count = stats.unfinished()), PLAIN));
    }
    text.iter().flat_map(|(text, style)| canvas.paragraph(text, *style, width)).collect()
}
