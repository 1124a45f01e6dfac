//! One grade, as a teacher typed it.

/// No grade is larger, so that sums of squares keep their precision.
pub(super) const MAX_MAGNITUDE: f64 = 1e6;
pub(super) const MAX_DECIMALS: usize = 3;
const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '‐'];
/// What stands in a mark book for no grade. However common, these do not make a scale of their own.
const ABSENCES: [&str; 13] =
    ["-", "--", "—", "?", "x", "abs", "absent", "excused", "missing", "n/a", "na", "nan", "null"];
const MAX_QUOTED_LENGTH: usize = 30;

pub(super) enum Written {
    Number(Number),
    Letter(Letter),
    Absence,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: f64,
    pub decimals: usize,
    pub has_comma: bool,
    pub total: Total,
}

/// What a number is a part of.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Total {
    Unstated,
    Percent,
    OutOf(f64),
}

#[derive(Clone, Copy)]
pub(super) struct Letter {
    /// A capital.
    pub letter: char,
    /// One of `-`, `+` and `*`.
    pub sign: Option<char>,
    pub is_lower_case: bool,
}

impl Written {
    pub fn new(grade: &str) -> Self {
        let plain = plain(grade);
        match (number(&plain), letter(&plain, grade)) {
            (Some(number), _) => Self::Number(number),
            (_, Some(letter)) => Self::Letter(letter),
            // Or a spreadsheet's error, such as #DIV/0!, or a formula with no result.
            _ if ABSENCES.contains(&&*plain) || plain.starts_with(['#', '=']) => Self::Absence,
            _ => Self::Unknown,
        }
    }

    pub fn number(&self) -> Option<Number> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn letter(&self) -> Option<Letter> {
        if let Self::Letter(letter) = self { Some(*letter) } else { None }
    }
}

impl Total {
    pub fn size(self) -> Option<f64> {
        match self {
            Self::Unstated => None,
            Self::Percent => Some(100.0),
            Self::OutOf(size) => Some(size),
        }
    }
}

/// In small letters, with one kind of minus sign and of space.
fn plain(grade: &str) -> String {
    grade.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace(MINUS_SIGNS, "-")
}

/// The same for all spellings of one grade.
pub(super) fn folded(grade: &str) -> String {
    let plain = plain(grade);
    match number(&plain) {
        Some(Number { value, total: Total::Unstated, .. }) => value.to_string(),
        _ => plain.replace(' ', ""),
    }
}

pub(super) fn quoted(grade: &str) -> String {
    let start: String = grade.trim().chars().take(MAX_QUOTED_LENGTH).collect();
    format!("\"{}{}\"", start.replace(char::is_control, " "), if start == grade.trim() { "" } else { "…" })
}

/// The ends of "1-9", "0 to 100" or "-2..2".
pub(super) fn range(order: &str) -> Option<[Number; 2]> {
    let order = plain(order);
    ["..", "to", "-"].into_iter().find_map(|separator| {
        let (at, _) = order.match_indices(separator).find(|&(at, _)| at > 0)?;
        Some([number(order[..at].trim())?, number(order[at + separator.len()..].trim())?])
    })
}

fn number(plain: &str) -> Option<Number> {
    let (digits, total) = match plain.split_once('/').or_else(|| plain.split_once("out of")) {
        Some((part, whole)) => {
            (part, Total::OutOf(decimal(whole).map(|it| it.value).filter(|&it| it >= 1.0)?))
        }
        None => plain.strip_suffix('%').map_or((plain, Total::Unstated), |part| (part, Total::Percent)),
    };
    decimal(digits).map(|number| Number { total, ..number })
}

fn decimal(digits: &str) -> Option<Number> {
    let pointed = digits.trim().replace(',', ".").replace(" ½", ".5").replace('½', ".5");
    // NaN and infinity parse, but fail the comparison.
    let value = pointed.parse().ok().filter(|value: &f64| value.abs() <= MAX_MAGNITUDE)?;
    let fraction = pointed.split_once('.').filter(|_| !pointed.contains('e'));
    let decimals = fraction.map_or(0, |(_, digits)| digits.len().min(MAX_DECIMALS));
    Some(Number { value, decimals, has_comma: digits.contains(','), total: Total::Unstated })
}

fn letter(plain: &str, grade: &str) -> Option<Letter> {
    let (letter, sign) = match *plain.replace(' ', "").as_bytes() {
        [letter @ (b'a'..=b'g' | b'u')] => (letter, None),
        [letter @ b'a'..=b'g', sign @ (b'+' | b'-')] | [letter @ b'a', sign @ b'*'] => {
            (letter, Some(sign.into()))
        }
        _ => return None,
    };
    Some(Letter {
        letter: letter.to_ascii_uppercase().into(),
        sign,
        is_lower_case: grade.contains(char::from(letter)),
    })
}
