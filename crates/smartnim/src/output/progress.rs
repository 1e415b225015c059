//! Progress on standard error, for work that may take a while.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use smartnim_core::Rules;
use smartnim_game::frontend::Catalog;
use smartnim_game::{Lang, catalog, tr};

use crate::failure::to_stderr;

static PROGRESS: Catalog = catalog!("progress");

const QUIET_START: Duration = Duration::from_millis(700);
const BETWEEN_LINES: Duration = Duration::from_secs(2);

/// Silent while the work is short; then a bar at a terminal, or a line now and then in a log.
pub struct Progress {
    label: String,
    next_report: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(label: String) -> Self {
        Self { label, next_report: Instant::now() + QUIET_START, bar: None }
    }

    /// For the work on a table of Grundy values.
    pub fn of_tabulating(lang: Lang) -> Self {
        Self::new(tr!(PROGRESS, lang, "tabulating"))
    }

    pub fn report(&mut self, done: u64, total: u64) {
        if self.bar.is_none() && Instant::now() >= self.next_report {
            self.next_report = Instant::now() + BETWEEN_LINES;
            let bar = io::stderr().is_terminal().then(|| ProgressBar::new(total));
            self.bar = bar.filter(|bar| !bar.is_hidden()).map(|bar| {
                let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%");
                bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
                    .with_message(self.label.clone())
            });
            if self.bar.is_none() {
                to_stderr(&format!(
                    "{} {}%",
                    self.label,
                    u128::from(done) * 100 / u128::from(total.max(1))
                ));
            }
        }
        if let Some(bar) = &self.bar {
            // The total can be revised on the way.
            bar.set_length(total);
            bar.set_position(done);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

/// Does visibly the slow work that making a position of these heaps would do silently.
#[inline]
pub fn prepare(rules: &Rules, heaps: &[u64], lang: Lang) {
    let mut progress = None;
    rules.prepare(heaps, |done, total| {
        progress.get_or_insert_with(|| Progress::of_tabulating(lang)).report(done, total);
    });
}
