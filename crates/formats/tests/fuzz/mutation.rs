//! Damages sound inputs in small ways, which gets further into a reader than random bytes do.

use fastrand::Rng;
use serde_json::{Value, json};

#[rustfmt::skip]
const PIECES: [&str; 30] = [
    "", " ", "\n", "\n\n", "\r", "\0", "\u{feff}", "é", "😀", "½", "İ", "e\u{301}", "ﬃ", "<", ">", "\"", "&", "&#0;", ":", ".", ",",
    " --> ", "-1", "0", "99", "4294967295", "18446744073709551615", "1e999", "not ", "Ana: ",
];

pub fn text(rng: &mut Rng, original: &str) -> String {
    let mut text = original.to_owned();
    for _ in 0..rng.usize(1..4) {
        let start = text.floor_char_boundary(rng.usize(..=text.len()));
        let most = [1, 8, 200][rng.usize(..3)];
        let end = text.ceil_char_boundary((start + rng.usize(..=most)).min(text.len()));
        let (piece, copy) = (PIECES[rng.usize(..PIECES.len())], text[start..end].to_owned());
        match rng.u8(..4) {
            0 => text.insert_str(start, piece),
            1 => text.insert_str(text.floor_char_boundary(rng.usize(..=text.len())), &copy),
            2 => text.replace_range(start..end, piece),
            _ => renumber(rng, &mut text, start),
        }
    }
    text
}

fn renumber(rng: &mut Rng, text: &mut String, from: usize) {
    if let Some(start) = text[from..].find(|c: char| c.is_ascii_digit()).map(|at| from + at) {
        let length = text[start..].bytes().take_while(u8::is_ascii_digit).count();
        text.replace_range(start..start + length, &number(rng, 30).to_string());
    }
}

fn number(rng: &mut Rng, near: u64) -> u64 {
    let all = [
        0,
        1,
        2,
        near.saturating_add(1),
        near.saturating_sub(1),
        rng.u64(..300),
        255,
        u32::MAX.into(),
        u64::MAX,
    ];
    all[rng.usize(..all.len())]
}

/// Mostly keeps each value's type, so that the result still parses.
pub fn value(rng: &mut Rng, original: &Value) -> Value {
    let mut value = original.clone();
    (0..rng.usize(1..5)).for_each(|_| change(rng, &mut value));
    value
}

fn change(rng: &mut Rng, value: &mut Value) {
    let goes_deeper = rng.u8(..8) > 0;
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(rng.usize(..fields.len())).unwrap().clone();
            if goes_deeper { change(rng, &mut fields[&key]) } else { _ = fields.remove(&key) }
        }
        Value::Array(items) if !items.is_empty() => {
            let at = rng.usize(..items.len());
            match (goes_deeper, rng.u8(..3)) {
                (true, _) => change(rng, &mut items[at]),
                (_, 0) => items.push(items[at].clone()),
                (_, 1) => items.reverse(),
                _ => items.truncate(at),
            }
        }
        Value::String(words) if goes_deeper => *words = text(rng, words),
        Value::String(words) => *words = PIECES[rng.usize(..PIECES.len())].into(),
        Value::Bool(is_on) => *is_on = !*is_on,
        _ => *value = json!(number(rng, value.as_u64().unwrap_or(0))),
    }
}
