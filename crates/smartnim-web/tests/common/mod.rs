//! Tabs of a browser that exists only in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};
use smartnim_game::Record;
use smartnim_web::{Browser, Page};

/// Its clones share their storage.
#[derive(Clone, Default)]
pub struct Memory {
    storage: Rc<RefCell<BTreeMap<String, String>>>,
    clock: Rc<Cell<u64>>,
}

impl Browser for Memory {
    fn read(&self, key: &str) -> Option<String> {
        self.storage.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.storage.borrow_mut().insert(key.to_owned(), text.to_owned());
        true
    }

    fn keys(&self) -> Vec<String> {
        self.storage.borrow().keys().cloned().collect()
    }

    fn unique_name(&self) -> String {
        format!("{:013}", self.clock.replace(self.clock.get() + 1))
    }

    fn today(&self) -> String {
        "2027-01-05".to_owned()
    }
}

impl Memory {
    /// A new tab at a fragment.
    pub fn open(&self, fragment: &str) -> Tab {
        let mut tab = Tab(Page::new(Box::new(self.clone()), "en", self.clock.get()));
        tab.arrive(fragment);
        tab
    }
}

pub struct Tab(pub Page);

impl Tab {
    pub fn act(&mut self, action: Value) {
        self.0.act(&action.to_string());
        while self.0.work().is_some() {}
    }

    pub fn arrive(&mut self, fragment: &str) {
        self.act(json!({"arrive": {"address": format!("nim.html#{fragment}"), "entry": null}}));
    }

    pub fn play(&mut self, moves: &[&str]) {
        moves.iter().for_each(|typed| self.act(json!({"submit": typed})));
    }

    pub fn screen(&self) -> Value {
        serde_json::from_str(&self.0.screen()).unwrap()
    }

    pub fn view(&self) -> Value {
        self.screen()["view"].take()
    }

    pub fn record(&self) -> Record {
        Record::from_bytes(self.0.record().as_bytes()).unwrap()
    }
}
