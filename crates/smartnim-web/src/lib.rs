//! The WebAssembly side of smartnim's page.
//!
//! The page calls a method of [`Page`] for whatever a person does, then draws [`Page::view`]. Every
//! rule and every sentence comes from here; the clock, entropy and storage stay in the browser.
//!
//! ```
//! use smartnim_web::Page;
//!
//! let mut page = Page::new("en-GB", 1);
//! assert!(page.follow_link("#heaps=10&seed=42"));
//! page.type_move("3");
//! page.confirm();
//! assert!(page.view().contains("You take 3, leaving 7."));
//! ```

mod archive;
mod labels;
mod link;
mod page;
mod preparation;
#[cfg(test)]
mod typescript;
mod view;

pub use archive::Archive;
pub use link::{Link, LinkError};
pub use page::Page;
pub use preparation::Preparation;

use smartnim_game::catalog;
use smartnim_game::frontend::Catalog;

static PAGE: Catalog = catalog!("page");

fn to_json(value: &impl serde::Serialize) -> String {
    // Views hold only strings, integers and lists, which always serialize.
    serde_json::to_string(value).unwrap_or_default()
}
