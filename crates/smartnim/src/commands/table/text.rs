//! A table for people. Losing positions stand out by their letters, and at a terminal by style.

use std::io::{self, Write};

use anstyle::Style;
use smartnim_core::{Finding, Last, Outcome, Position};
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Lang, Localize, tr};

use super::{TABLE, Table};
use crate::output::columns::{self, Align};
use crate::output::period;

/// Inverted, since a projector washes colours out.
const LOSING: Style = Style::new().bold().invert();
/// The summary under a table names this many losing positions.
const MAX_SUMMED_UP: usize = 20;
/// The summary looks at least this far for a period, which takes no noticeable time for most games.
const LEAST_SURVEYED: u64 = 10_000;

pub fn write_list(table: &Table, out: &mut impl Write, lang: Lang) -> io::Result<()> {
    use Align::{Left, Right};
    const ALIGNS: [Align; 5] = [Right, Left, Right, Right, Right];
    let has_values = table.row(0).any(|position| position.grundy_value(0).is_some());
    // Students learn that the value 0 loses, which is so only where the last move wins.
    let shows_values = has_values && table.rules.last() == Last::Wins;
    let heading = [
        tr!(LABELS, lang, "label-heap"),
        tr!(TABLE, lang, "heading-outcome"),
        tr!(TABLE, lang, "heading-take"),
        tr!(TABLE, lang, "heading-leaves"),
        if shows_values { tr!(TABLE, lang, "heading-grundy") } else { String::new() },
    ];
    let [win, loss, over] = ["cell-win", "cell-loss", "cell-over"].map(|key| tr!(TABLE, lang, key));
    let largest = || table.to.to_string();
    let splits = table.rules.rule().splits();
    let leaves = if splits { format!("{0} + {0}", table.to) } else { largest() };
    let widest = [largest(), format!("{loss}{over}"), largest(), leaves, largest()];
    let widths = columns::widths([&heading, &widest]);
    writeln!(out, "{}\n", table.rules.localize(lang))?;
    writeln!(out, "{}", columns::line(&heading, widths, ALIGNS))?;

    let mut losing = Losing::default();
    for position in table.positions() {
        let (heap, (outcome, winning)) = (position.heaps()[0], position.solve());
        let take = winning.as_ref().map(|chosen| chosen.count(0));
        let after = winning.and_then(|chosen| position.after(&chosen).ok());
        let left = after.iter().flat_map(|after| after.heaps()).map(u64::to_string);
        let (word, style) = match outcome {
            Outcome::Win => (&win, Style::new()),
            Outcome::Loss => (&loss, LOSING),
        };
        let shown = |count: Option<u64>| count.map_or_else(String::new, |count| count.to_string());
        let row = [
            heap.to_string(),
            format!("{word}{}", if position.is_over() { &over } else { "" }),
            shown(take),
            left.collect::<Vec<_>>().join(" + "),
            shown(position.grundy_value(0).filter(|_| shows_values)),
        ];
        writeln!(out, "{style}{}{style:#}", columns::line(&row, widths, ALIGNS))?;
        if outcome == Outcome::Loss {
            losing.add(|| heap.to_string());
        }
    }
    writeln!(out, "\n{}", losing.summary("losing-heaps", lang))?;
    if shows_values {
        write_period(table, out, lang)?;
    }
    if table.rules.rule().heap_count().is_none() {
        let key = match has_values {
            true if splits && !shows_values => "several-by-search",
            true => "several-by-values",
            false => "several-by-solve",
        };
        writeln!(out, "{}", tr!(TABLE, lang, key, last = table.rules.last()))?;
    }
    Ok(())
}

/// Says nothing under a rule for which no period can be proved.
fn write_period(table: &Table, out: &mut impl Write, lang: Lang) -> io::Result<()> {
    out.flush()?;
    let last_heap = table.to.max(LEAST_SURVEYED);
    let Some(survey) = table.rules.rule().survey(Some(last_heap), &mut |_, _| {}) else {
        return Ok(());
    };
    match survey.finding {
        Finding::Periodic { .. } => writeln!(out, "{}", period::finding(survey, lang)),
        Finding::Unproved => {
            writeln!(out, "{}", tr!(TABLE, lang, "no-period-yet", last = survey.last_heap))
        }
        Finding::Unprovable | Finding::Unbounded => Ok(()),
    }
}

pub fn write_grid(table: &Table, out: &mut impl Write, lang: Lang) -> io::Result<()> {
    let width = table.to.to_string().len() + 1;
    writeln!(out, "{}\n", table.rules.localize(lang))?;
    write!(out, "A\\B")?;
    (0..=table.to).try_for_each(|second| write!(out, "{second:width$}"))?;
    let mut losing = Losing::default();
    for first in 0..=table.to {
        write!(out, "\n{first:3}")?;
        for position in table.row(first) {
            let is_lost = position.outcome() == Outcome::Loss;
            let (mark, style) = if is_lost { ('#', LOSING) } else { ('.', Style::new()) };
            write!(out, "{:1$}{style}{mark}{style:#}", "", width - 1)?;
            if is_lost && position.heaps().is_sorted() {
                losing.add(|| pair(&position));
            }
        }
    }
    writeln!(out, "\n\n{}", tr!(TABLE, lang, "grid-legend"))?;
    writeln!(out, "{}", losing.summary("losing-pairs", lang))
}

fn pair(position: &Position) -> String {
    format!("({}, {})", position.heaps()[0], position.heaps()[1])
}

/// The first losing positions of a table.
#[derive(Default)]
struct Losing(Vec<String>);

impl Losing {
    fn add(&mut self, name: impl FnOnce() -> String) {
        match self.0.len() {
            ..MAX_SUMMED_UP => self.0.push(name()),
            MAX_SUMMED_UP => self.0.push("…".to_owned()),
            _ => {}
        }
    }

    fn summary(&self, key: &str, lang: Lang) -> String {
        tr!(TABLE, lang, key, count = self.0.len(), list = say::list(&self.0, lang))
    }
}
