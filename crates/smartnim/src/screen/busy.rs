//! The sign that is drawn over the keys while an input takes long to answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ratatui::style::Style;
use smartnim_core::Rules;
use smartnim_game::tr;

use super::canvas::{Canvas, take_bottom};
use super::look::{ACCENT, Glyph, filled};
use super::{SCREEN, chrome};

/// Clones share their progress: one thread works while another draws.
#[derive(Clone, Default)]
pub struct BusySign {
    percent: Arc<AtomicU64>,
}

impl BusySign {
    /// Does, with a report of progress, what making a position of these heaps would do silently.
    pub fn prepare(&self, rules: &Rules, heaps: &[u64]) {
        rules.prepare(heaps, |done, total| {
            self.percent.store(done * 100 / total.max(1), Ordering::Relaxed)
        });
        self.percent.store(0, Ordering::Relaxed);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let percent = self.percent.load(Ordering::Relaxed);
        let text = format!(" {} ", tr!(SCREEN, canvas.lang, "busy", percent = percent));
        let row = take_bottom(&mut chrome::page_area(canvas), 1);
        canvas.fill(row, Glyph(" ", " "), Style::reset());
        canvas.put(row, canvas.span(text, filled(ACCENT)));
        canvas.caret = None;
    }
}
