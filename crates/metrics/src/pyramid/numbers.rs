//! Reads numbers, so that "1,200" equals "1200" and "twenty-five" equals "25".

use super::words::Words;
use crate::text::Language;

#[rustfmt::skip]
const UP_TO_NINETEEN: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const ORDINALS: [(&str, &str); 8] = [
    ("third", "3rd"),
    ("fourth", "4th"),
    ("fifth", "5th"),
    ("sixth", "6th"),
    ("seventh", "7th"),
    ("eighth", "8th"),
    ("ninth", "9th"),
    ("tenth", "10th"),
];
/// No number has more tokens.
const MAX_LENGTH: usize = 8;

/// The number that starts at a token, in digits, and how many tokens it has.
pub(super) fn read(words: &Words, at: usize) -> Option<(String, usize)> {
    if words.get(at).starts_with(char::is_numeric) {
        Some(in_digits(words, at))
    } else if words.language == Language::English {
        let ordinal = ORDINALS.iter().find(|(word, _)| *word == words.get(at));
        ordinal.map(|&(_, digits)| (digits.into(), 1)).or_else(|| in_words(words, at))
    } else {
        None
    }
}

fn in_digits(words: &Words, at: usize) -> (String, usize) {
    let (mut digits, mut length) = (String::from(words.get(at)), 1);
    while length < MAX_LENGTH && words.get(at + length).starts_with(char::is_numeric) {
        let group = words.get(at + length);
        match words.gap_before(at + length) {
            "," if group.bytes().take_while(u8::is_ascii_digit).count() == 3 => {}
            "." if group.len() == 3 && words.language != Language::English => {}
            "," | "." => digits.push('.'),
            _ => break,
        }
        digits.push_str(group);
        length += 1;
    }
    // "23m" and "23million" should find "23 million".
    let bare = digits.trim_end_matches(|letter: char| letter.is_ascii_alphabetic()).len();
    if matches!(&digits[bare..], "m" | "million" | "bn" | "billion") {
        digits.truncate(bare);
    }
    (digits, length)
}

/// Up to the thousands: "million" stays a word of its own, as it does after digits.
fn in_words(words: &Words, at: usize) -> Option<(String, usize)> {
    if words.get(at) == "one" && (words.get(at + 1) == "of" || matches!(words.before(at), "no" | "the")) {
        return None;
    }
    let (mut thousands, mut rest, mut length) = (0, below_hundred(words.get(at))?, 1);
    while length < MAX_LENGTH && words.gap_before(at + length).trim_matches([' ', '-']).is_empty() {
        // Where the next word fits: "twenty five" is one number, "five twenty" two.
        let room = match rest % 100 {
            0 if rest + thousands > 0 => 100,
            tens if tens >= 20 && tens % 10 == 0 => 10,
            _ => 0,
        };
        let fitting = |token| below_hundred(words.get(token)).filter(|&value| value < room);
        match (words.get(at + length), fitting(at + length)) {
            ("hundred", _) if rest < 100 => rest *= 100,
            ("thousand", _) if thousands == 0 => (thousands, rest) = (rest * 1000, 0),
            ("and", _) if room == 100 && fitting(at + length + 1).is_some() => {}
            (_, Some(value)) => rest += value,
            _ => break,
        }
        length += 1;
    }
    Some(((thousands + rest).to_string(), length))
}

fn below_hundred(word: &str) -> Option<usize> {
    let place_in = |list: &[&str]| list.iter().position(|&entry| entry == word);
    place_in(&UP_TO_NINETEEN).or_else(|| place_in(&TENS).map(|place| 20 + 10 * place))
}
