//! Other people's text, made safe to show.

/// Spells out the characters that would steer a terminal or reorder a line, such as `\u{1b}`.
pub fn escape(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let is_invisible = matches!(
            character,
            '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        );
        if character.is_control() || is_invisible {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The start of a typed text, escaped, for repeating it in a message.
pub fn quote(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    let text = text.trim();
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}…", escape(&text[..end])),
        None => escape(text),
    }
}

/// JSON on one line. JSON lets DEL and the C1 controls through, and some terminals obey them.
pub fn json_line(value: &serde_json::Value) -> String {
    let line = value.to_string();
    if !line.contains(char::is_control) {
        return line;
    }
    let escaped = |character: char| match character {
        control if control.is_control() => format!("\\u{:04x}", u32::from(control)),
        plain => plain.to_string(),
    };
    line.chars().map(escaped).collect()
}
