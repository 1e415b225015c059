//! The forms and the words that people put around a number.

/// The ASCII character of which this is the full-width form, or else the character itself.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        _ => character,
    }
}

/// Trims, lower-cases and turns full-width forms into ASCII.
///
/// Unicode's NFKC would go too far: it turns `10²` into `102`.
pub fn fold_width(text: &str) -> String {
    let folded: String = text
        .chars()
        .filter_map(|character| match character {
            '\u{feff}' | '\u{200b}' => None,
            '−' | '–' => Some('-'),
            '。' => Some('.'),
            _ if character.is_whitespace() => Some(' '),
            _ => Some(narrow(character)),
        })
        .map(|character| character.to_ascii_lowercase())
        .collect();
    folded.trim().to_owned()
}

const VERBS: [&str; 12] = [
    "i take",
    "take",
    "remove",
    "我拿走",
    "我拿",
    "我取",
    "拿走",
    "拿取",
    "取走",
    "拿掉",
    "拿",
    "取",
];
const UNITS: [&str; 14] = [
    "items",
    "item",
    "stones",
    "stone",
    "个物品",
    "个石子",
    "颗石子",
    "个",
    "個",
    "颗",
    "根",
    "枚",
    "粒",
    "块",
];

pub(crate) fn without_verb(folded: &str) -> &str {
    VERBS.iter().find_map(|verb| folded.strip_prefix(verb)).unwrap_or(folded).trim_start()
}

/// Drops the words and the full stop around a folded count: `拿3个。` is `3`.
pub(super) fn without_words(folded: &str) -> &str {
    let text = without_verb(folded);
    let text = text.strip_suffix(['.', '!']).unwrap_or(text);
    let bare = UNITS.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text).trim();
    // A word alone is something other than a number, not an empty line.
    if bare.is_empty() { folded } else { bare }
}
