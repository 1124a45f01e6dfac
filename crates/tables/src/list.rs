//! Texts that a cell holds as data: a list, or a model's output, as JSON, Python and NumPy write them.

use std::str::Chars;

use serde_json::Value;

const MAX_DEPTH: usize = 8;
/// The keys under which libraries put a model's text.
const TEXT_KEYS: [&str; 4] = ["summary_text", "generated_text", "content", "text"];
/// Fewer single words may be short references.
const MIN_TOKENS: usize = 4;

/// Without those that are missing. A list of tokens is one text, and of a chat only the last message counts.
pub(crate) fn strings(text: &str) -> Option<Vec<String>> {
    if !text.starts_with(['[', '(', '{']) {
        return None;
    }
    let mut rest = text.chars();
    let value = serde_json::from_str(text)
        .ok()
        .or_else(|| literal(&mut rest, 0).filter(|_| rest.as_str().trim().is_empty()))?;
    let texts = texts(&value)?;
    let are_tokens = texts.len() >= MIN_TOKENS
        && texts.iter().all(|it| !it.contains(' ') && it.chars().count() < 25 && !it.ends_with('。'));
    Some(if are_tokens { vec![texts.join(" ")] } else { texts })
}

fn texts(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Null => Some(Vec::new()),
        Value::String(text) => Some(vec![text.clone()]),
        Value::Object(fields) => texts(TEXT_KEYS.iter().find_map(|&key| fields.get(key))?),
        Value::Array(chat) if chat.first().is_some_and(|it| it.get("role").is_some()) => texts(chat.last()?),
        Value::Array(items) => Some(items.iter().map(texts).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}

/// One of Python's. NumPy puts no commas between items, and its type around each.
fn literal(rest: &mut Chars, depth: usize) -> Option<Value> {
    let text = rest.as_str();
    let word = text.split(|it: char| !it.is_ascii_alphanumeric() && !"._-".contains(it)).next()?;
    *rest = text[word.len()..].chars();
    match word {
        "None" | "nan" => return Some(Value::Null),
        "" | "np.str_" | "array" | "b" | "u" if depth < MAX_DEPTH => {}
        _ => return word.parse().ok().map(Value::Number),
    }
    let closer = match rest.next()? {
        quote @ ('\'' | '"') => return string(rest, quote).map(Value::String),
        '[' => ']',
        '(' => ')',
        '{' => '}',
        _ => return None,
    };
    let mut items = Vec::new();
    loop {
        let next = rest.as_str().trim_start_matches(|it: char| it.is_whitespace() || it == ',' || it == ':');
        let next = next.strip_prefix("dtype=object").unwrap_or(next);
        *rest = next.strip_prefix(closer).unwrap_or(next).chars();
        if next.starts_with(closer) {
            break;
        }
        items.push(literal(rest, depth + 1)?);
    }
    let field = |pair: &[Value]| Some((pair[0].as_str()?.to_owned(), pair.get(1)?.clone()));
    if closer == '}' {
        items.chunks(2).map(field).collect::<Option<_>>().map(Value::Object)
    } else {
        Some(items.into())
    }
}

fn string(rest: &mut Chars, quote: char) -> Option<String> {
    let mut text = String::new();
    loop {
        text.push(match rest.next()? {
            end if end == quote => return Some(text),
            '\\' => match rest.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'x' => code(rest, 2)?,
                'u' => code(rest, 4)?,
                'U' => code(rest, 8)?,
                other => other,
            },
            other => other,
        });
    }
}

fn code(rest: &mut Chars, digits: usize) -> Option<char> {
    char::from_u32(u32::from_str_radix(&rest.take(digits).collect::<String>(), 16).ok()?)
}
