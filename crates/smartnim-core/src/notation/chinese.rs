//! Chinese numerals.

fn digit(character: char) -> Option<u128> {
    match character {
        '〇' => Some(0),
        '两' | '兩' | '俩' => Some(2),
        _ => "零一二三四五六七八九"
            .chars()
            .position(|listed| listed == character)
            .map(|at| at as u128),
    }
}

const UNITS: [(char, u128); 5] =
    [('亿', 100_000_000), ('万', 10_000), ('千', 1_000), ('百', 100), ('十', 10)];

/// Reads `十二`, `一百零五`, the spoken `一百五` (150), and digit by digit `一〇五`.
pub(super) fn read(text: &str) -> Option<u128> {
    if text.chars().all(|character| digit(character).is_some()) {
        // 三四 is "three or four"; only a zero marks a string of digits.
        let spelled = text.chars().count() == 1 || text.contains(['〇', '零']);
        let append = |number: u128, next: char| number.checked_mul(10)?.checked_add(digit(next)?);
        return text.chars().try_fold(0, append).filter(|_| spelled);
    }
    read_below(text, &UNITS)
}

/// Reads a positive numeral that uses only the given units, which fall in size.
fn read_below(text: &str, units: &[(char, u128)]) -> Option<u128> {
    let Some((&(name, size), smaller)) = units.split_first() else {
        return lone_digit(text);
    };
    let Some((high, low)) = text.split_once(name) else {
        return read_below(text, smaller);
    };
    let high = match high {
        "" if size == 10 => 1,
        _ if size >= 10_000 => read_below(high, smaller)?,
        _ => lone_digit(high)?,
    };
    let low = match low.strip_prefix(['零', '〇']) {
        Some(rest) => read_below(rest, smaller)?,
        None if low.is_empty() => 0,
        None => {
            lone_digit(low).map(|spoken| spoken * size / 10).or_else(|| read_below(low, smaller))?
        }
    };
    Some(high * size + low)
}

fn lone_digit(text: &str) -> Option<u128> {
    digit(text.parse().ok()?).filter(|&value| value > 0)
}
