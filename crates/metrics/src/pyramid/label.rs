//! Words a clause as a statement that can stand alone.

use std::ops::Range;

use super::GAP;
use super::clauses::Clause;
use super::english::Class;
use super::reading::Reading;
use super::words::CLITICS;

/// Marks that come in pairs. Which way a quotation mark faces differs between languages, so its place
/// tells whether it opens.
const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('{', '}'), ('（', '）'), ('「', '」')];
const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '`'];

pub(super) fn of(reading: &Reading, clause: &Clause) -> String {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for stretch in clause.borrowed.iter().chain([&clause.body]) {
        match stretches.last_mut() {
            Some(last) if last.end == stretch.start => last.end = stretch.end,
            _ => stretches.push(stretch.clone()),
        }
    }
    let mut label = String::new();
    for stretch in stretches {
        let tag = reading.tags[stretch.start];
        if !label.is_empty() {
            let goes_on = tag.is_verb || tag.class == Class::Adverb;
            label.push_str(if goes_on { " " } else { GAP });
        }
        let last_word = reading.text.token_span(stretch.end - 1..stretch.end).range();
        label.push_str(&balanced(with_marks(reading, stretch)));
        // "U.S." keeps its last full stop.
        let (before, after) = reading.text.raw().split_at(last_word.start);
        if before.ends_with('.')
            && last_word.len() == 1
            && label.ends_with(char::is_alphabetic)
            && after[1..].starts_with('.')
        {
            label.push('.');
        }
    }
    let mut tidy = String::new();
    for word in label.split_whitespace() {
        if !tidy.is_empty() && !matches!(word, "," | ";") {
            tidy.push(' ');
        }
        tidy.push_str(word);
    }
    capitalised(tidy)
}

/// The words, and the marks on either side that may belong to them.
fn with_marks(reading: &Reading, tokens: Range<usize>) -> &str {
    let is_quote = |mark: char| DOUBLE_QUOTES.contains(&mark) || SINGLE_QUOTES.contains(&mark);
    let opens = |mark| is_quote(mark) || "$£€¥".contains(mark) || BRACKETS.iter().any(|it| it.0 == mark);
    let closes = |mark| is_quote(mark) || mark == '%' || BRACKETS.iter().any(|it| it.1 == mark);
    let (raw, words) = (reading.text.raw(), reading.text.token_span(tokens).range());
    let after = &raw[words.end..];
    // American style puts a comma or full stop inside the closing mark.
    let inside = after.strip_prefix([',', '.', '!', '?', ' ']).filter(|rest| rest.starts_with(closes));
    &raw[raw[..words.start].trim_end_matches(opens).len()
        ..raw.len() - inside.unwrap_or(after).trim_start_matches(closes).len()]
}

/// Drops each bracket or quotation mark that lacks its partner.
fn balanced(words: &str) -> String {
    let mut marks: Vec<char> = words.chars().collect();
    let mut open: Vec<(char, usize)> = Vec::new();
    let mut unpaired = Vec::new();
    for (at, &mark) in marks.iter().enumerate() {
        let (before, after) =
            (marks.get(at.wrapping_sub(1)).unwrap_or(&' '), marks.get(at + 1).unwrap_or(&' '));
        let family = match BRACKETS.iter().find(|it| it.0 == mark || it.1 == mark) {
            Some(bracket) => bracket.0,
            None if DOUBLE_QUOTES.contains(&mark) => '"',
            None if SINGLE_QUOTES.contains(&mark) && !is_apostrophe(&marks, at) => '\'',
            None => continue,
        };
        let is_quote = matches!(family, '"' | '\'');
        let can_open =
            if is_quote { !before.is_alphanumeric() || after.is_alphanumeric() } else { mark == family };
        if open.last().is_some_and(|last| last.0 == family) && (is_quote || mark != family) {
            open.pop();
        } else if can_open {
            open.push((family, at));
        } else if family != '\'' || *before != 's' {
            unpaired.push(at);
        }
    }
    for at in unpaired.into_iter().chain(open.into_iter().map(|(_, at)| at)) {
        marks[at] = '\0';
    }
    let kept: String = marks.into_iter().filter(|&mark| mark != '\0').collect();
    kept.trim_end_matches([',', '.', ' ']).into()
}

/// Inside a word, or in a pre-tokenised "Ann 's".
fn is_apostrophe(marks: &[char], at: usize) -> bool {
    let is_letter = |at: usize| marks.get(at).is_some_and(|mark| mark.is_alphanumeric());
    let ending: String = marks[at + 1..].iter().take(3).take_while(|mark| mark.is_alphanumeric()).collect();
    (is_letter(at + 1) && is_letter(at.wrapping_sub(1))) || CLITICS.contains(&ending.as_str())
}

/// Leaves a name such as "iPhone" alone.
fn capitalised(mut label: String) -> String {
    let mut letters = label.char_indices().skip_while(|(_, mark)| !mark.is_alphanumeric());
    if let Some((at, first)) = letters.next()
        && !letters.next().is_some_and(|(_, second)| second.is_uppercase())
    {
        label.replace_range(at..at + first.len_utf8(), &String::from_iter(first.to_uppercase()));
    }
    label
}
