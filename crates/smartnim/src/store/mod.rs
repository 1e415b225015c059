//! Records and progress on disk.

mod error;
mod folder;
mod lock;
mod progress;
mod saver;
mod target;

pub use error::StoreError;
pub use folder::{latest, latest_unfinished, stats};
pub use progress::{progress, save_progress};
pub use saver::Saver;
pub use target::{Opened, Target, open};
