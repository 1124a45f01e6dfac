//! Harper's rules, less those that would mislead or nag a child.

use std::ops::Range;

use harper_core::linting::{Lint, LintGroup, LintKind, Suggestion};
use harper_core::spell::{Dictionary, FstDictionary};
use harper_core::{Dialect, Document};
use sumlens_metrics::analysis::Finding;

use crate::cache::Cache;
use crate::reading::Reading;

/// One rule a line, under comments that give the reasons.
const RULES_OFF: &str = include_str!("../data/rules-off.txt");
/// A longer "sentence" is not prose, and some rules take more than linear time.
const MAX_BYTES: usize = 1500;

pub(crate) struct Grammar {
    rules: LintGroup,
    sentences: Cache<Vec<Fault>>,
}

struct Fault {
    /// Within its sentence.
    bytes: Range<usize>,
    message: String,
    suggestions: Vec<String>,
}

impl Grammar {
    pub fn new() -> Self {
        let mut rules = LintGroup::new_curated(FstDictionary::curated(), Dialect::American);
        // These spell out programmers' abbreviations.
        let expanding: Vec<String> =
            rules.iter_keys().filter(|rule| rule.starts_with("Expand")).map(String::from).collect();
        for rule in rules_off().map(String::from).chain(expanding) {
            rules.config.set_rule_enabled(rule, false);
        }
        Self { rules, sentences: Cache::new(1 << 18) }
    }

    pub fn check(&mut self, reading: &Reading) -> Vec<Finding> {
        let mut findings = Vec::new();
        for sentence in reading.sentences.iter().filter(|sentence| sentence.bytes.len() <= MAX_BYTES) {
            let (text, start) = (reading.slice(sentence), sentence.bytes.start);
            let faults = self.sentences.get_or(text, || faults(&mut self.rules, text));
            // A piece cut from a long sentence needs no capital.
            for fault in faults.iter().filter(|fault| !sentence.continues || fault.bytes.start > 0) {
                let place = reading.place(start + fault.bytes.start..start + fault.bytes.end);
                findings.push(Finding::new(place, &fault.message, fault.suggestions.clone()));
            }
        }
        findings
    }
}

fn rules_off() -> impl Iterator<Item = &'static str> {
    RULES_OFF.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

fn faults(rules: &mut LintGroup, sentence: &str) -> Vec<Fault> {
    // A line break inside a sentence is a space; either is one character.
    let document = Document::new_plain_english_curated(&sentence.replace(['\n', '\r', '\t'], " "));
    let mut lints = Vec::new();
    for (rule, found) in rules.organized_lints(&document) {
        lints.extend(found.into_iter().filter_map(|lint| adapt(&rule, lint, &document)));
    }
    lints.sort_by_key(|lint| (lint.span.start, lint.priority, lint.span.end));
    let starts: Vec<usize> = sentence.char_indices().map(|(at, _)| at).chain([sentence.len()]).collect();
    let mut faults: Vec<Fault> = Vec::new();
    for fault in lints.iter().filter_map(|lint| fault(lint, sentence, &starts)) {
        if faults.last().is_none_or(|last| last.bytes.end <= fault.bytes.start) {
            faults.push(fault);
        }
    }
    faults
}

/// Drops a lint that is unfit for a child, and rewords the common ones that use jargon.
fn adapt(rule: &str, mut lint: Lint, document: &Document) -> Option<Lint> {
    let typed = document.get_source().get(lint.span.start..lint.span.end)?;
    let is_misspelling =
        typed.iter().all(char::is_ascii_alphabetic) && !FstDictionary::curated().contains_word(typed);
    let message = match rule {
        _ if !is_about_correctness(lint.lint_kind) => return None,
        "SentenceCapitalization" => "Start the sentence with a capital letter.",
        // The spelling check reports it.
        _ if is_misspelling => return None,
        // Two letters are a slip more often than a chemical symbol.
        "OrthographicConsistency" if typed.len() <= 2 => return None,
        "OrthographicConsistency" => match &lint.suggestions[..] {
            [Suggestion::ReplaceWith(name), ..]
                if name.get(1..) == typed.get(1..) && typed.first()?.is_lowercase() =>
            {
                "This word needs a capital letter."
            }
            _ => return None,
        },
        "CapitalizePersonalPronouns" => "Write “I” as a capital letter.",
        "AnA" => "Use “an” before a vowel sound, and “a” before other sounds.",
        "PronounVerbAgreement" => "The verb does not match the word before it.",
        "ThereIsAgreement" => {
            // The later ones guess at a singular.
            lint.suggestions.truncate(1);
            "Use “is” or “was” for one thing, and “are” or “were” for several."
        }
        _ => return Some(lint),
    };
    lint.message = message.into();
    Some(lint)
}

fn is_about_correctness(kind: LintKind) -> bool {
    use LintKind::*;
    !matches!(kind, Enhancement | Formatting | Readability | Redundancy | Regionalism | Style)
}

fn fault(lint: &Lint, sentence: &str, starts: &[usize]) -> Option<Fault> {
    let bytes = *starts.get(lint.span.start)?..*starts.get(lint.span.end)?;
    let typed = sentence.get(bytes.clone()).filter(|typed| !typed.is_empty())?;
    // "A herb" and "an herb" are both right somewhere.
    if matches!(typed, "a" | "A" | "an" | "An") && sentence[bytes.end..].to_lowercase().starts_with(" herb") {
        return None;
    }
    let mut suggestions = Vec::new();
    for suggestion in &lint.suggestions {
        let replacement: String = match suggestion {
            Suggestion::ReplaceWith(letters) => letters.iter().collect(),
            Suggestion::InsertAfter(letters) => typed.chars().chain(letters.iter().copied()).collect(),
            Suggestion::Remove => String::new(),
        };
        let is_new = suggestions.iter().all(|other: &String| other.trim() != replacement.trim());
        if replacement != typed && is_new && suggestions.len() < 3 {
            suggestions.push(replacement);
        }
    }
    Some(Fault { bytes, message: plain_text(&lint.message), suggestions })
}

/// Harper writes Markdown.
fn plain_text(message: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    let letters = message.trim().chars().filter(|&c| c != '*');
    let mut text: String = letters.filter_map(|c| if c == '`' { quotes.next() } else { Some(c) }).collect();
    if !text.trim_end_matches(['”', '"', ')']).ends_with(['.', '?', '!']) {
        text.push('.');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_needs_a_capital_and_a_slip_of_two_letters_does_not() {
        let sentence = "They ru the meat in egypt.";
        let found = faults(&mut Grammar::new().rules, sentence);
        assert_eq!(found.into_iter().map(|it| &sentence[it.bytes]).collect::<Vec<_>>(), ["egypt"]);
    }

    #[test]
    fn every_rule_switched_off_exists() {
        let rules = Grammar::new().rules;
        assert_eq!(rules_off().filter(|rule| !rules.contains_key(rule)).collect::<Vec<_>>(), [""; 0]);
    }
}
