//! The language-neutral names that flags, JSON and links use for enums.

use std::fmt;

/// A text that is none of an enum's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownName {
    pub(crate) names: &'static [&'static str],
}

impl UnknownName {
    /// The names that would have been understood.
    pub fn names(&self) -> &'static [&'static str] {
        self.names
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "expected one of: {}", self.names.join(", "))
    }
}

impl std::error::Error for UnknownName {}

/// Gives an enum `Display` and `FromStr` from one list of names.
macro_rules! named {
    ($enum:ty { $($variant:ident => $name:literal),+ }) => {
        impl std::fmt::Display for $enum {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(match self { $(Self::$variant => $name),+ })
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match smartnim_core::fold_width(text).as_str() {
                    $($name => Ok(Self::$variant),)+
                    _ => Err($crate::UnknownName { names: &[$($name),+] }),
                }
            }
        }
    };
}

pub(crate) use named;
