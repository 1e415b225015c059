//! Finds the numbers in a text, and for each the wording that tells it from the others.

use super::Shape;

/// Only the end of a long reply can matter, and this bounds the work of learning.
const MOST_NUMBERS: usize = 96;
/// Of a list, the numbers that stand further from its end are left out.
const LAST_PLACE: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number {
    pub value: f64,
    /// Its clause's wording and its place in the clause, which is the same for every number that
    /// one `print` statement puts in one place.
    pub slot: Shape,
    /// The index of its line.
    pub line: usize,
}

/// `text` must be [plain](super::plain).
pub(crate) fn numbers(text: &str) -> Vec<Number> {
    let mut found = Vec::new();
    let mut pictures: Vec<(char, usize)> = Vec::new();
    let is_bare = |line: &str| line.contains(char::is_numeric) && Shape::of(line).is_none();
    let mut bare_lines = text.lines().filter(|line| is_bare(line)).count() as u64;
    for (index, line) in text.lines().chain([""]).enumerate() {
        bare_lines -= u64::from(is_bare(line));
        count_symbols(line, index, &mut pictures, &mut found);
        if line.contains(|it: char| it.is_ascii_digit()) {
            // A number alone on its line is known by how many such numbers follow.
            let by_place = Shape::default().with(bare_lines.min(LAST_PLACE));
            read_line(line, index, by_place, &mut found);
        }
    }
    found.drain(..found.len().saturating_sub(MOST_NUMBERS));
    found
}

fn read_line(line: &str, index: usize, by_place: Shape, found: &mut Vec<Number>) {
    let (mut clause_start, mut at) = (0, 0);
    let (mut clauses, mut values) = (vec![(by_place, Vec::new())], Vec::new());
    loop {
        let next = line[at..].chars().next();
        if next.is_some_and(|it| it.is_ascii_digit()) {
            let (value, length) = read_number(&line[..at], &line[at..]);
            values.push(value);
            at += length;
            continue;
        }
        // A clause without words carries on the one before it or, as in "1. Easy", opens the next.
        let is_stop = |it: char| matches!(it, ',' | '.' | '。' | ';' | '!' | '?' | '|' | '\t');
        if next
            .is_none_or(|it| is_stop(it) && (clause_start > 0 || Shape::of(&line[..at]).is_some()))
        {
            clauses.extend(Shape::of(&line[clause_start..at]).map(|own| (own, Vec::new())));
            let last = clauses.len() - 1;
            clauses[last].1.append(&mut values);
            clause_start = at;
        }
        let Some(character) = next else { break };
        at += character.len_utf8();
    }
    // Places are counted from the end, where a list that grows, such as a history, has its news.
    for (shape, values) in clauses {
        let places = values.into_iter().rev().zip(0..=LAST_PLACE);
        let first = found.len();
        found.extend(places.map(|(value, place)| Number {
            value,
            slot: shape.with(place),
            line: index,
        }));
        found[first..].reverse();
    }
}

/// The number at the start of `rest`, and its length.
fn read_number(before: &str, rest: &str) -> (f64, usize) {
    let digits = |from: usize| rest.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let mut length = digits(0);
    // "12,500" is one number, but "[1,500]" is a range.
    let may_group = length <= 3 && !before.ends_with(['[', '(']);
    while may_group && rest[length..].starts_with(',') && digits(length + 1) == 3 {
        length += 4;
    }
    if rest[length..].starts_with('.') && digits(length + 1) > 0 {
        length += 1 + digits(length + 1);
    }
    let value: f64 = rest[..length].replace(',', "").parse().unwrap_or(f64::MAX);
    // A dash is a minus sign unless it joins a range or a name, or draws a line.
    let is_negated = before.strip_suffix('-').is_some_and(|rest| {
        !rest.ends_with(|last: char| last.is_ascii_alphabetic() || last == '-')
            && !rest.trim_end_matches(' ').ends_with(|last: char| last.is_ascii_digit())
    });
    (if is_negated { -value } else { value }, length)
}

/// Adds a line's symbols to the pictures that are under way, and ends those that it lacks.
fn count_symbols(
    line: &str,
    index: usize,
    pictures: &mut Vec<(char, usize)>,
    found: &mut Vec<Number>,
) {
    let is_symbol = |it: &char| !it.is_alphanumeric() && !"'\"()[],.:;!?=-_>。、…“”".contains(*it);
    let mut seen = Vec::new();
    for word in line.split_whitespace() {
        let is_letter_picture = ["o", "O", "x", "X", "I", "l"]
            .iter()
            .any(|it| word.trim_matches(|c| it.contains(c)).is_empty());
        for symbol in word.chars().filter(|it| is_letter_picture || is_symbol(it)) {
            match pictures.iter().position(|(known, _)| *known == symbol) {
                Some(known) => pictures[known].1 += 1,
                None if pictures.len() < 8 => pictures.push((symbol, 1)),
                None => continue,
            }
            if !seen.contains(&symbol) {
                seen.push(symbol);
            }
        }
    }
    for (symbol, count) in pictures.extract_if(.., |(symbol, _)| !seen.contains(symbol)) {
        let slot = Shape::drawn(symbol);
        found.push(Number { value: count as f64, slot, line: index - 1 });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(text: &str) -> Vec<Number> {
        numbers(&crate::text::plain(text))
            .into_iter()
            .filter(|number| !number.slot.is_drawn())
            .collect()
    }

    #[test]
    fn reads_signs_ranges_fractions_and_groups() {
        let values: Vec<f64> = written("take 1-6, -2 left; 12,500 [1,500] ２.５ --3")
            .iter()
            .map(|it| it.value)
            .collect();
        assert_eq!(values, [1.0, 6.0, -2.0, 12500.0, 1.0, 500.0, 2.5, 3.0]);
    }

    #[test]
    fn a_slot_survives_other_clauses_and_tells_places_apart() {
        let (one, other) =
            (written("Ha! I take 1 of 9 stones"), written("I take 12 of 40 stones. Oops"));
        assert_eq!((one[0].slot, one[1].slot), (other[0].slot, other[1].slot));
        assert_ne!(one[0].slot, one[1].slot);
    }

    #[test]
    fn a_picture_counts_over_its_lines() {
        let drawn: Vec<f64> =
            numbers("* * * *\n* *\nmine\no o o\n> ").iter().map(|it| it.value).collect();
        assert_eq!(drawn, [6.0, 3.0]);
    }
}
