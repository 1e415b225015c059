//! The real terminal: its events, and frames written to it.

mod modes;
#[cfg(all(test, unix))]
mod tests;

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{process, thread};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::{self, Event, MouseEvent, MouseEventKind};
use ratatui::crossterm::terminal::{self, Clear, ClearType};
use ratatui::crossterm::{cursor, queue};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::input::control_key;
use super::look::may_be_wide;

/// Work that is done sooner is never announced.
const BETWEEN_BUSY_FRAMES: Duration = Duration::from_millis(200);
/// Given no time at all, crossterm would not even look for an event.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
/// So many keys at once were not typed: they are a paste that the terminal did not mark as one.
const FLOOD: usize = 1024;

/// The terminal in full-screen mode, until this is dropped.
pub struct Terminal {
    /// What is on the screen; none where that is not known.
    shown: Option<Canvas>,
    typed_ahead: VecDeque<Event>,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let terminal = Self { shown: None, typed_ahead: VecDeque::new() };
        modes::give_back_on_panic_and_signals()?;
        modes::enter()?;
        Ok(terminal)
    }

    pub fn area(&self) -> Rect {
        match terminal::size() {
            Ok((width @ 1.., height @ 1..)) => Rect::new(0, 0, width.min(1000), height.min(500)),
            // A serial line has no size.
            _ => Rect::new(0, 0, 80, 24),
        }
    }

    /// Sleeps until something happens, or until `patience` runs out.
    pub fn next_event(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        // Input is read ahead now and then, so that Ctrl-C need not wait for the end of a flood.
        if self.typed_ahead.len().is_multiple_of(FLOOD) {
            let wait = |ahead: &VecDeque<_>| {
                if ahead.is_empty() { patience } else { Some(Duration::ZERO) }
            };
            while let Some(event) = self.read(wait(&self.typed_ahead))? {
                enqueue(&mut self.typed_ahead, event);
            }
        }
        Ok(self.typed_ahead.pop_front())
    }

    fn read(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = patience.map(|patience| Instant::now() + patience);
        loop {
            if let Some(deadline) = deadline
                && !event::poll(
                    deadline.saturating_duration_since(Instant::now()).max(SHORTEST_WAIT),
                )?
            {
                return Ok(None);
            }
            let event = event::read()?;
            match (&event, control_key(&event)) {
                (Event::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. }), _) => continue,
                (Event::Resize(..), _) | (_, Some('l')) => self.shown = None,
                #[cfg(unix)]
                (_, Some('z')) => modes::suspend()?,
                _ => {}
            }
            return Ok(Some(event));
        }
    }

    /// Does `work`. If it takes long, `sign` is drawn over the screen and Ctrl-C still leaves.
    pub fn while_working(
        &mut self,
        work: impl FnOnce() + Send,
        sign: impl Fn(&mut Canvas),
    ) -> io::Result<()> {
        let (working, done) = mpsc::channel::<()>();
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, move || {
                work();
                drop(working);
            })?;
            while done.recv_timeout(BETWEEN_BUSY_FRAMES) == Err(RecvTimeoutError::Timeout) {
                if let Some(mut canvas) = self.shown.clone() {
                    sign(&mut canvas);
                    self.show(canvas)?;
                }
                while let Some(event) = self.read(Some(Duration::ZERO))? {
                    if control_key(&event) == Some('c') {
                        // The work cannot be called off, and a save is atomic.
                        modes::leave();
                        process::exit(0);
                    }
                    self.typed_ahead.push_back(event);
                }
            }
            Ok(())
        })
    }

    /// Writes the rows that have changed.
    pub fn show(&mut self, canvas: Canvas) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if !modes::is_entered() {
            return Ok(());
        }
        let next = &canvas.buffer;
        queue!(out, cursor::Hide)?;
        let previous = match self.shown.take() {
            Some(shown) if shown.buffer.area == next.area => shown.buffer,
            _ => {
                queue!(out, Clear(ClearType::All))?;
                Buffer::empty(next.area)
            }
        };
        let changed = (0..next.area.height).filter(|&y| row(&previous, y) != row(next, y));
        CrosstermBackend::new(&mut out).draw(changed.flat_map(|y| writing_order(next, y)))?;
        if let Some(caret) = canvas.caret {
            queue!(out, cursor::MoveTo(caret.x, caret.y), cursor::Show)?;
        }
        self.shown = Some(canvas);
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::leave();
    }
}

/// Keys wait their turn, except that Ctrl-C does away with a flood before it.
fn enqueue(waiting: &mut VecDeque<Event>, event: Event) {
    if waiting.len() > FLOOD && control_key(&event) == Some('c') {
        waiting.clear();
    }
    waiting.push_back(event);
}

fn row(buffer: &Buffer, y: u16) -> &[Cell] {
    let width = usize::from(buffer.area.width);
    &buffer.content[usize::from(y) * width..][..width]
}

/// Some CJK terminals draw `●` two cells wide. Such glyphs go last, each to its own address, so
/// that they cover the blank after them and push nothing aside. Ratatui's own diff cannot do that.
fn writing_order(buffer: &Buffer, y: u16) -> Vec<(u16, u16, &Cell)> {
    let mut covered_to = 0;
    let mut cells = Vec::new();
    for (x, cell) in (0..).zip(row(buffer, y)) {
        if x >= covered_to {
            covered_to = x + cell.symbol().width() as u16;
            cells.push((x, y, cell));
        }
    }
    cells.sort_by_key(|(_, _, cell)| may_be_wide(cell.symbol()));
    cells
}
