//! JSON as it is found in files, split into values without changing their order or spelling.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::decode::{first_line, is_fence};

/// Whether it starts with an object, alone or in an array.
pub(super) fn is_likely(text: &str) -> bool {
    let start = text.trim_start();
    let (first, rest) = first_line(start);
    let start = if is_fence(first) { rest } else { start };
    let start = start.strip_prefix('[').unwrap_or(start).trim_start();
    start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// The rows of a file that is one array, or indented objects. `None` for JSON Lines.
pub(super) fn values_of_whole_file(text: &str) -> Option<Vec<&str>> {
    let values: Vec<&RawValue> = match text.trim_start().lines().next()?.trim_end() {
        "{" => serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>().ok()?,
        start if start.starts_with('[') => serde_json::from_str(text).ok()?,
        _ => return None,
    };
    Some(values.into_iter().map(RawValue::get).collect())
}

/// Python writes a missing value as `NaN`, which JSON does not allow.
pub(super) fn without_nan(json: &str) -> String {
    let mut is_in_string = false;
    let mend = |piece: &str| {
        let was_in_string = is_in_string;
        let backslashes = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        is_in_string ^= backslashes % 2 == 0;
        let words: &[&str] = if was_in_string { &[] } else { &["NaN", "-Infinity", "Infinity"] };
        words.iter().fold(piece.to_owned(), |piece, word| piece.replace(word, "null"))
    };
    json.split_inclusive('"').map(mend).collect()
}

/// Its fields in their order, and its values as they are spelled.
pub(super) struct Object<'a>(pub Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
