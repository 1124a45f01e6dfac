//! A text as the pyramid sees it: content stems, negations and numbers.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashSet;

use crate::text::{Language, Lexicon, Reduction, Term, Text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Content,
    Number,
    Negation,
    Function,
}

#[derive(Debug)]
pub(super) struct Reading {
    pub text: Arc<Text>,
    /// For each token its stem, or itself if it is a stop word.
    pub terms: Vec<Term>,
    pub kinds: Vec<Kind>,
    pub language: Language,
}

/// What a stretch of text says, as far as its words can tell.
#[derive(Debug)]
pub(super) struct Statement {
    /// Distinct content stems, in order; all its words if it has no content word.
    pub words: Vec<Term>,
    /// Content stems that follow each other.
    pub pairs: Vec<(Term, Term)>,
    pub numbers: Vec<Term>,
    pub negated: bool,
}

impl Reading {
    pub fn new(text: Arc<Text>, language: Language, lexicon: &mut Lexicon) -> Self {
        let stems: Vec<_> =
            text.terms().iter().copied().map(lexicon.reducer(Reduction::content(language))).collect();
        let spelling = |token: usize| text.terms().get(token).map_or("", |&term| lexicon.spelling(term));
        let kind = |token: usize| match spelling(token) {
            _ if negates(language, spelling(token), text.gap_before(token), spelling(token + 1)) => {
                Kind::Negation
            }
            word if word.starts_with(char::is_numeric) => Kind::Number,
            _ if stems[token].is_some() => Kind::Content,
            _ => Kind::Function,
        };
        let kinds = (0..stems.len()).map(kind).collect();
        let terms = stems.iter().zip(text.terms()).map(|(stem, &term)| stem.unwrap_or(term)).collect();
        Self { text, terms, kinds, language }
    }

    pub fn is_content(&self, token: usize) -> bool {
        matches!(self.kinds[token], Kind::Content | Kind::Number)
    }

    pub fn content_count(&self, tokens: Range<usize>) -> usize {
        tokens.filter(|&token| self.is_content(token)).count()
    }

    pub fn statement(&self, tokens: Range<usize>) -> Statement {
        let terms_where = |wanted: &dyn Fn(usize) -> bool| {
            tokens.clone().filter(|&at| wanted(at)).map(|at| self.terms[at]).collect::<Vec<_>>()
        };
        let content = terms_where(&|at| self.is_content(at));
        let pairs = content.windows(2).map(|pair| (pair[0], pair[1])).collect();
        let mut words = if content.is_empty() { terms_where(&|_| true) } else { content };
        let mut seen = HashSet::default();
        words.retain(|&word| seen.insert(word));
        Statement {
            words,
            pairs,
            numbers: terms_where(&|at| self.kinds[at] == Kind::Number),
            negated: self.kinds[tokens].contains(&Kind::Negation),
        }
    }

    pub fn written(&self, tokens: Range<usize>) -> &str {
        self.text.slice(self.text.token_span(tokens))
    }
}

impl Statement {
    /// What to multiply the likeness of two statements by: less than 1 where only one is negated, or
    /// where each has a number and they share none.
    pub fn agreement(&self, other: &Self) -> f64 {
        /// Low enough that a denial neither matches a unit nor joins one.
        const OPPOSED: f64 = 0.35;
        const OTHER_NUMBER: f64 = 0.7;
        let numbers_differ = !self.numbers.is_empty()
            && !other.numbers.is_empty()
            && !self.numbers.iter().any(|number| other.numbers.contains(number));
        (if self.negated == other.negated { 1.0 } else { OPPOSED })
            * (if numbers_differ { OTHER_NUMBER } else { 1.0 })
    }
}

fn negates(language: Language, word: &str, gap_before: &str, next: &str) -> bool {
    let negations = match language {
        Language::English if word == "t" => return matches!(gap_before, "'" | "’"),
        Language::English if next == "only" => "",
        Language::English => "not no never neither nor none nobody nothing cannot",
        Language::Dutch => "niet geen nooit niemand niets",
        Language::French => "pas jamais aucun aucune rien",
        Language::German => "nicht kein keine keinen keinem keiner nie niemals niemand nichts",
        Language::Italian => "non mai nessuno nessuna niente",
        Language::Portuguese => "não nunca nenhum nenhuma ninguém",
        Language::Russian => "не нет ни никогда",
        Language::Spanish => "no nunca jamás ningún ninguna nadie tampoco",
        _ => "",
    };
    negations.split(' ').any(|negation| negation == word)
}
