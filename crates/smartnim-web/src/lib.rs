//! The WebAssembly side of smartnim's page.
//!
//! The page's script gives [`Page::act`] whatever a person does, calls [`Page::work`] until that is
//! done, and draws [`Page::screen`]. Every rule, every sentence and every decision on what is stored
//! is here; the script lends only a [`Browser`].

mod action;
mod address;
mod archive;
mod host;
mod keeper;
mod labels;
mod link;
mod page;
mod preparation;
#[cfg(test)]
mod typescript;
mod view;

pub use keeper::Browser;
pub use link::{Link, LinkError};
pub use page::Page;

use smartnim_game::catalog;
use smartnim_game::frontend::Catalog;

static PAGE: Catalog = catalog!("page");

fn to_json(value: &impl serde::Serialize) -> String {
    // Views hold only strings, integers and lists, which always serialize.
    serde_json::to_string(value).unwrap_or_default()
}
