//! A text as the pyramid sees it: content stems, negations and numbers.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashSet;

use super::grammar::{self, Tag};
use super::words::Words;
use super::{clauses, english, label, negation, numbers};
use crate::text::{Language, Lexicon, Reduction, Stemmer, Term, Text, listed};

/// What is left of a likeness where one side denies what the other says: too little to match or to join.
pub(super) const OPPOSED: f64 = 0.35;
/// What is left where they give different numbers.
pub(super) const OTHER_NUMBER: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Content,
    Number,
    Negation,
    Function,
}

impl Kind {
    pub fn is_content(self) -> bool {
        matches!(self, Self::Content | Self::Number)
    }
}

#[derive(Debug)]
pub(crate) struct Reading {
    pub text: Arc<Text>,
    /// For each token its stem, the number that it is part of, or itself if it is a stop word.
    pub terms: Vec<Term>,
    pub(super) kinds: Vec<Kind>,
    /// For each token, whether a negation bears on it.
    pub denied: Vec<bool>,
    pub(super) tags: Vec<Tag>,
    pub language: Language,
}

/// What a stretch of text says, as far as its words can tell.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    /// Distinct content stems, in order; all its words if it has no content word.
    pub words: Vec<Term>,
    /// How many of `words` are its own. Those of a borrowed subject follow.
    pub own_words: usize,
    /// Terms that follow each other, stop words included.
    pub pairs: Vec<(Term, Term)>,
    pub numbers: Vec<Term>,
    /// The words that a negation bears on.
    pub denied: Vec<Term>,
    /// As written, after its subject, for a model to read.
    pub wording: String,
    /// Where in `wording` each of `words` starts, in bytes.
    pub starts: Vec<usize>,
}

impl Reading {
    pub fn new(text: Arc<Text>, language: Language, lexicon: &mut Lexicon) -> Self {
        let stems = lexicon.reduce_each(text.terms(), Reduction::content(language));
        let mut terms: Vec<_> =
            stems.iter().zip(text.terms()).map(|(stem, &term)| stem.unwrap_or(term)).collect();
        let words = Words { text: &text, lexicon, language };
        let (mut kinds, mut respelled) = (Vec::with_capacity(terms.len()), Vec::new());
        while kinds.len() < terms.len() {
            let at = kinds.len();
            if let Some((digits, length)) = numbers::read(&words, at) {
                kinds.resize(at + length, Kind::Number);
                respelled.push((at..at + length, digits));
            } else if negation::negates(&words, at) {
                kinds.push(Kind::Negation);
            } else if stems[at].is_none() || words.opens_contraction(at) {
                kinds.push(Kind::Function);
            } else {
                kinds.push(Kind::Content);
                let plain = english::plain_form(words.get(at)).filter(|_| language == Language::English);
                respelled.extend(plain.map(|plain| (at..at + 1, Stemmer::Of(language).stem(plain))));
            }
        }
        let (denied, tags) = (negation::denied(&words, &kinds), grammar::tag(&words, &kinds));
        for (tokens, spelling) in respelled {
            terms[tokens].fill(lexicon.intern(&spelling));
        }
        Self { text, terms, kinds, denied, tags, language }
    }

    pub fn is_content(&self, token: usize) -> bool {
        self.kinds[token].is_content()
    }

    /// A content word that is no number.
    pub fn is_word(&self, token: usize) -> bool {
        self.kinds[token] == Kind::Content
    }

    /// The tokens of each number.
    pub fn numbers(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        self.terms.chunk_by(|a, b| a == b).filter_map(move |run| {
            end += run.len();
            Some(end - run.len()..end).filter(|it| self.kinds[it.start] == Kind::Number)
        })
    }

    /// Each clause, with what it says as a statement that can stand alone.
    pub fn clauses(&self) -> Vec<(clauses::Clause, String)> {
        let labelled = |clause: clauses::Clause| {
            let label = if clause.body.is_empty() { String::new() } else { label::of(self, &clause) };
            (clause, label)
        };
        clauses::split(self).into_iter().map(labelled).collect()
    }

    pub fn content_count(&self, tokens: Range<usize>) -> usize {
        tokens.filter(|&token| self.is_content(token)).count()
    }

    pub(super) fn statement(&self, tokens: Range<usize>) -> Statement {
        self.statement_about(0..0, tokens)
    }

    /// What some tokens say of a subject that stands elsewhere.
    pub(super) fn statement_about(&self, subject: Range<usize>, tokens: Range<usize>) -> Statement {
        let terms_where = |wanted: &dyn Fn(usize) -> bool| {
            let all = tokens.clone().chain(subject.clone());
            all.filter(|&at| wanted(at)).map(|at| self.terms[at]).collect::<Vec<_>>()
        };
        let content = terms_where(&|at| self.is_content(at));
        let mut words = if content.is_empty() { terms_where(&|_| true) } else { content };
        let mut seen = HashSet::default();
        words.retain(|&word| seen.insert(word));
        let borrowed =
            words.iter().rev().take_while(|word| !self.terms[tokens.clone()].contains(word)).count();
        let (wording, starts) = self.wording(subject.clone(), tokens.clone(), &words);
        Statement {
            wording,
            starts,
            own_words: words.len() - borrowed,
            words,
            pairs: self.pairs(tokens.clone()).collect(),
            numbers: terms_where(&|at| self.kinds[at] == Kind::Number),
            denied: terms_where(&|at| self.denied[at]),
        }
    }

    fn wording(&self, subject: Range<usize>, tokens: Range<usize>, words: &[Term]) -> (String, Vec<usize>) {
        let (mut wording, mut starts) = (String::new(), vec![0; words.len()]);
        for part in [subject, tokens].into_iter().filter(|part| !part.is_empty()) {
            let start_of = |token: usize| self.text.spans()[token].range().start;
            for (start, word) in starts.iter_mut().zip(words) {
                let found = part.clone().find(|&token| self.terms[token] == *word);
                *start = found.map_or(*start, |token| wording.len() + start_of(token) - start_of(part.start));
            }
            wording.push_str(self.written(part));
            wording.push(' ');
        }
        (wording, starts)
    }

    /// Terms that follow each other. The tokens of one number make no pair.
    pub fn pairs(&self, tokens: Range<usize>) -> impl Iterator<Item = (Term, Term)> {
        self.terms[tokens].windows(2).map(|pair| (pair[0], pair[1])).filter(|pair| pair.0 != pair.1)
    }

    /// Whether a token is one of some ASCII words, which are given with spaces between them.
    pub fn is(&self, token: usize, words: &str) -> bool {
        listed(words, self.written(token..token + 1))
    }

    pub fn written(&self, tokens: Range<usize>) -> &str {
        self.text.slice(self.text.token_span(tokens))
    }
}

impl Statement {
    /// What to multiply the likeness of two statements by.
    pub fn agreement(&self, other: &Self) -> f64 {
        let denies =
            |a: &Self, b: &Self| b.denied.is_empty() && a.denied.iter().any(|it| b.words.contains(it));
        let has_own_number = |a: &Self, b: &Self| a.numbers.iter().any(|it| !b.numbers.contains(it));
        (if denies(self, other) || denies(other, self) { OPPOSED } else { 1.0 })
            * (if has_own_number(self, other) && has_own_number(other, self) { OTHER_NUMBER } else { 1.0 })
    }
}
