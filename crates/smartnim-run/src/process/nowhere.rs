//! A browser has no processes. There, programs are played by `language::python::replay`.

use std::io;
use std::time::Duration;

use smartnim_judge::Stop;

use super::watch::Vitals;
use super::{Arrival, CommandLine, RunFolder, Streams};

pub(crate) enum Process {}

pub(crate) fn sees_reading() -> bool {
    false
}

impl Process {
    pub fn start(_: &CommandLine, _: &RunFolder, _: Streams) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn read(&mut self, _: &mut Vec<u8>, _: Duration) -> Arrival {
        match *self {}
    }

    pub fn write(&mut self, _: &[u8]) {
        match *self {}
    }

    pub fn vitals(&mut self) -> Vitals {
        match *self {}
    }

    pub fn ending(&mut self) -> Option<Stop> {
        match *self {}
    }
}
