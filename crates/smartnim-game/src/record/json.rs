//! The record format; docs/records.md describes it.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::de::{Deserializer, Error as _};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;
use smartnim_core::{Move, MoveError, Rules};

use super::Record;
use super::splits::{self, PlacedMove};
use crate::{First, Level, Options, Player, SetupError};

/// A move is a count for each heap. Games that fit this format keep it, so that every release opens them.
const FORMAT_OF_TAKES: u64 = 1;
const FORMAT_OF_SPLITS: u64 = 2;

/// Why bytes are not a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// There are more than [`Record::MAX_BYTES`] of them.
    TooLarge,
    /// The JSON ends too early.
    Cut,
    /// The text is not a JSON object.
    #[non_exhaustive]
    NotJson {
        /// The line at which reading stopped, from 1.
        line: usize,
        /// The column at which reading stopped, from 1.
        column: usize,
    },
    /// A later release wrote it.
    #[non_exhaustive]
    NewerFormat {
        /// The record's format.
        format: u64,
    },
    /// A field is missing.
    MissingField(&'static str),
    /// A field has a value that it cannot have.
    InvalidField(&'static str),
    /// No game can start from its heaps.
    Setup(SetupError),
    /// One of its moves is not legal.
    #[non_exhaustive]
    IllegalMove {
        /// The move's number, from 1.
        number: usize,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// Its content does not match its checksum.
    Edited,
    /// Its rule splits heaps, and it has more moves than are replayed.
    #[non_exhaustive]
    TooManyMoves {
        /// The most moves that such a record may have.
        most: usize,
    },
}

/// Counts as JSON carries them: JavaScript and jq would round numbers past 2^53.
pub fn decimal_strings(counts: &[u64]) -> Vec<String> {
    counts.iter().map(u64::to_string).collect()
}

/// The checksum covers these fields in this order, so neither may change within a format.
#[derive(Serialize)]
struct Written<Moves> {
    format: u64,
    rule: String,
    last: String,
    level: Option<String>,
    first: String,
    seed: String,
    heaps: Vec<String>,
    moves: Moves,
    undone: Moves,
    hints: u64,
    undos: u64,
}

struct WrittenMoves<'a> {
    moves: &'a [Move],
    heaps: usize,
}

impl Serialize for WrittenMoves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.moves.iter().map(|made| WrittenMove(made, self.heaps)))
    }
}

/// A move for so many heaps. It allocates nothing, since every save writes every move.
struct WrittenMove<'a>(&'a Move, usize);

impl Serialize for WrittenMove<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.1).map(|heap| Quoted(self.0.count(heap))))
    }
}

/// A JSON string that holds a `T`.
struct Quoted<T>(T);

impl Serialize for Quoted<u64> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Quoted<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map(Self)
            .map_err(|_| D::Error::custom("invalid"))
    }
}

/// The fields that have not been read yet, each as its JSON, so that an error can name the one at fault.
struct Fields<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Fields<'a> {
    fn of(text: &'a str) -> Result<Self, RecordError> {
        serde_json::from_str(text).map(Self).map_err(|error| {
            if error.is_eof() {
                RecordError::Cut
            } else {
                RecordError::NotJson { line: error.line(), column: error.column().max(1) }
            }
        })
    }

    fn optional<T: Deserialize<'a>>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, RecordError> {
        let read = self.0.remove(name).map(|raw| serde_json::from_str(raw.get()));
        read.transpose().map_err(|_| RecordError::InvalidField(name))
    }

    fn required<T: Deserialize<'a>>(&mut self, name: &'static str) -> Result<T, RecordError> {
        self.optional(name)?.ok_or(RecordError::MissingField(name))
    }

    /// The fields that are left, each as `"name":value` on one line. The value keeps its spelling,
    /// so that no number is rounded; a line break in it can only be white space.
    fn into_unread(self) -> Vec<String> {
        let field = |(name, value): (String, &RawValue)| {
            let value: String = value.get().lines().map(str::trim).collect();
            format!("{}:{value}", serde_json::Value::String(name))
        };
        self.0.into_iter().map(field).collect()
    }

    fn options(&mut self) -> Result<Options, RecordError> {
        let rules = Rules::new(self.required::<Quoted<_>>("rule")?.0);
        let heaps: Vec<Quoted<u64>> = self.required("heaps")?;
        let level: Option<Option<Quoted<Level>>> = self.optional("level")?;
        let two_players = matches!(level, Some(None));
        let first =
            match (self.optional::<Quoted<Player>>("first")?.map(|first| first.0), two_players) {
                (None, _) | (Some(Player::Human), false) | (Some(Player::Player1), true) => {
                    First::Human
                }
                (Some(Player::Computer), false) => First::Computer,
                _ => return Err(RecordError::InvalidField("first")),
            };
        Ok(Options {
            rules: rules.with_last(self.required::<Quoted<_>>("last")?.0),
            heaps: Some(heaps.into_iter().map(|heap| heap.0).collect()),
            level: level.flatten().map(|level| level.0),
            first: Some(first),
            random: false,
            two_players,
        })
    }
}

/// Plays the moves of a field on a record.
fn replay(
    record: &mut Record,
    fields: &mut Fields,
    field: &'static str,
) -> Result<(), RecordError> {
    // A move in memory is ten times as large as its text, so each is read only when it is played.
    let mut written: Vec<&RawValue> = fields.optional(field)?.unwrap_or_default();
    written.shrink_to_fit();
    let (splits, heaps) =
        (record.position().rules().rule().splits(), record.position().heaps().len());
    if splits && record.moves().len() + written.len() > splits::MAX_MOVES {
        return Err(RecordError::TooManyMoves { most: splits::MAX_MOVES });
    }
    let read = |text: &str| {
        if splits {
            return serde_json::from_str::<PlacedMove>(text).ok()?.read();
        }
        let counts: Vec<Quoted<u64>> = serde_json::from_str(text).ok()?;
        (counts.len() == heaps).then(|| Move::from_counts(counts.iter().map(|count| count.0)))
    };
    record.expect_moves(written.len());
    for text in written {
        let chosen = read(text.get()).ok_or(RecordError::InvalidField(field))?;
        let number = record.moves().len() + 1;
        record.play(chosen).map_err(|cause| RecordError::IllegalMove { number, cause })?;
    }
    Ok(())
}

impl Record {
    /// The largest record that is read: 64 MiB.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Reads and checks a whole record, in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        Self::from_json(&encoding_rs::UTF_8.decode(bytes).0)
    }

    /// As [`Self::from_bytes`], for text. A program that calls only this carries no decoder's tables.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        let mut fields = Fields::of(text)?;
        let format = match fields.required("format")? {
            known @ (FORMAT_OF_TAKES | FORMAT_OF_SPLITS) => known,
            0 => return Err(RecordError::InvalidField("format")),
            format => return Err(RecordError::NewerFormat { format }),
        };
        let seed = fields.optional::<Quoted<u64>>("seed")?.map_or(0, |seed| seed.0);
        let mut record = Self::new(fields.options()?.setup(seed).map_err(RecordError::Setup)?);
        if format != record.format() {
            return Err(RecordError::InvalidField("format"));
        }
        if !fields.0.contains_key("moves") {
            return Err(RecordError::MissingField("moves"));
        }
        replay(&mut record, &mut fields, "moves")?;
        // The moves that redo would play are checked by playing them and taking them back.
        let made = record.moves().len();
        replay(&mut record, &mut fields, "undone")?;
        record.rewind(made);
        record.hints = fields.optional("hints")?.unwrap_or(0);
        record.undos = fields.optional("undos")?.unwrap_or(0);
        let stated_checksum = fields.optional::<String>("checksum")?;
        record.foreign_fields = fields.into_unread();
        match stated_checksum {
            Some(stated) if stated != checksum(&record.content()) => Err(RecordError::Edited),
            _ => Ok(record),
        }
    }

    /// The record as one line of JSON, with any unknown fields that it was read with.
    pub fn to_json(&self) -> String {
        let content = self.content();
        let open = content.strip_suffix('}').unwrap_or(&content);
        let foreign: String = self.foreign_fields.iter().map(|field| format!(",{field}")).collect();
        format!("{open},\"checksum\":\"{}\"{foreign}}}\n", checksum(&content))
    }

    /// The rules and the heaps that a record states, without the work of solving them.
    #[doc(hidden)]
    pub fn peek(text: &str) -> Option<Options> {
        Fields::of(text).ok()?.options().ok()
    }

    fn format(&self) -> u64 {
        if self.position().rules().rule().splits() { FORMAT_OF_SPLITS } else { FORMAT_OF_TAKES }
    }

    fn content(&self) -> String {
        let undone: Vec<Move> = self.undone.iter().rev().cloned().collect();
        let (lists, heaps) = ([self.moves(), &undone], self.position().heaps().len());
        match self.format() {
            FORMAT_OF_TAKES => self.written(lists.map(|moves| WrittenMoves { moves, heaps })),
            _ => self.written(lists.map(|moves| Vec::from_iter(moves.iter().map(PlacedMove::of)))),
        }
    }

    fn written(&self, [moves, undone]: [impl Serialize; 2]) -> String {
        let (setup, start) = (self.setup(), self.setup().start());
        let written = Written {
            format: self.format(),
            rule: start.rules().rule().to_string(),
            last: start.rules().last().to_string(),
            level: setup.level().map(|level| level.to_string()),
            first: setup.first().to_string(),
            seed: setup.seed().to_string(),
            heaps: decimal_strings(start.heaps()),
            moves,
            undone,
            hints: self.hints,
            undos: self.undos,
        };
        // Strings, numbers and lists of them always serialize.
        serde_json::to_string(&written).unwrap_or_default()
    }
}

fn checksum(content: &str) -> String {
    format!("{:08x}", crc32fast::hash(content.as_bytes()))
}
