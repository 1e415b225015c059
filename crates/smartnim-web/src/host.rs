//! The real browser, as the page's script lends it.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Browser, Page};

#[wasm_bindgen]
extern "C" {
    /// The object of `web/src/browser.ts`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Host;

    #[wasm_bindgen(method)]
    fn read(this: &Host, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn write(this: &Host, key: &str, text: &str) -> bool;
    #[wasm_bindgen(method)]
    fn keys(this: &Host) -> Vec<String>;
    #[wasm_bindgen(method, js_name = uniqueName)]
    fn unique_name(this: &Host) -> String;
    #[wasm_bindgen(method)]
    fn today(this: &Host) -> String;
}

impl Browser for Host {
    fn read(&self, key: &str) -> Option<String> {
        Host::read(self, key)
    }

    fn write(&self, key: &str, text: &str) -> bool {
        Host::write(self, key, text)
    }

    fn keys(&self) -> Vec<String> {
        Host::keys(self)
    }

    fn unique_name(&self) -> String {
        Host::unique_name(self)
    }

    fn today(&self) -> String {
        Host::today(self)
    }
}

#[wasm_bindgen]
impl Page {
    /// [`Page::new`] for the script.
    #[wasm_bindgen(constructor)]
    pub fn hosted(host: Host, locales: &str, entropy: u64) -> Self {
        Self::new(Box::new(host), locales, entropy)
    }
}
