//! Spelling, grammar, parts of speech, pronouns and synonyms for English, quick enough for each keystroke.
//!
//! ```
//! let mut analyser = sumlens_language::Analyser::new();
//! let findings = analyser.spelling("The pharoh ruled.", "Each pharaoh had a vizier.");
//! assert_eq!(findings[0].suggestions[0], "pharaoh");
//! ```

mod cache;
mod grammar;
mod pronouns;
mod reading;
mod related;
mod spelling;
mod synonyms;
mod tags;

use sumlens_metrics::analysis::{Analysis, Finding, Pronoun, Question, Synonym, Tagged};
#[cfg(not(target_arch = "wasm32"))]
pub use sumlens_wordnet::compile as compile_wordnet;
pub use sumlens_wordnet::{Error, WordNet};

use crate::grammar::Grammar;
use crate::reading::Reading;
use crate::related::Relatives;
use crate::spelling::Speller;
use crate::synonyms::Thesaurus;
use crate::tags::Tagger;

/// Remembers recent sentences and words, so keep one. Results are in the text's order, and never depend on
/// earlier calls.
pub struct Analyser {
    speller: Speller,
    tagger: Tagger,
    grammar: Option<Grammar>,
    thesaurus: Option<Thesaurus>,
    relatives: Relatives,
}

impl Analyser {
    /// Reads the dictionary, which takes a moment the first time.
    pub fn new() -> Self {
        Self {
            speller: Speller::new(),
            tagger: Tagger::new(),
            grammar: None,
            thesaurus: None,
            relatives: Relatives::new(),
        }
    }

    /// Turns synonyms on, and lets pronouns tell more people from things.
    pub fn set_wordnet(&mut self, wordnet: WordNet) {
        self.thesaurus = Some(Thesaurus::new(wordnet));
        self.relatives = Relatives::new();
    }

    /// Takes the steps that a question asks for.
    pub fn answer(&mut self, question: &Question) -> Analysis {
        let (text, mut analysis) = (&*question.text, Analysis::default());
        if let Some(source) = &question.spelling {
            analysis.spelling = self.spelling(text, source);
        }
        if let Some(other) = &question.synonyms {
            analysis.synonyms =
                if question.lesk { self.related(text, other) } else { self.synonyms(text, other) };
        }
        analysis.grammar = question.grammar.then(|| self.grammar(text));
        if question.tags {
            analysis.tags = self.tags(text);
        }
        if question.pronouns {
            analysis.pronouns = self.pronouns(text);
        }
        analysis
    }

    /// Words of `source` are never errors, and are suggested first.
    pub fn spelling(&mut self, text: &str, source: &str) -> Vec<Finding> {
        self.speller.check(&Reading::new(text), source).into_iter().map(|(_, finding)| finding).collect()
    }

    /// The first call builds the rules; later ones check only new sentences.
    pub fn grammar(&mut self, text: &str) -> Vec<Finding> {
        self.grammar.get_or_insert_with(Grammar::new).check(&Reading::new(text))
    }

    /// One for each word.
    pub fn tags(&mut self, text: &str) -> Vec<Tagged> {
        let reading = Reading::new(text);
        reading
            .words
            .iter()
            .zip(self.tagger.tag(&reading))
            .map(|(word, tag)| Tagged(word.place, tag))
            .collect()
    }

    /// The place of a contraction such as "they'd" covers the pronoun alone.
    pub fn pronouns(&mut self, text: &str) -> Vec<Pronoun> {
        let reading = Reading::new(text);
        pronouns::resolve(
            &reading,
            &self.tagger.tag(&reading),
            self.thesaurus.as_ref().map(Thesaurus::wordnet),
        )
    }

    /// A similarity of 0.5 or more means "much the same". Empty without WordNet.
    pub fn synonyms(&mut self, text: &str, other: &str) -> Vec<Synonym> {
        let Some(thesaurus) = &mut self.thesaurus else { return Vec::new() };
        let reading = Reading::new(text);
        thesaurus.find(&reading, &self.speller.check(&reading, other), other, &mut self.tagger)
    }

    /// For each word, all the different words of `other` whose adapted Lesk with it is above 0.9, in lower
    /// case. A misspelled word is looked up by its first suggestion. Empty without WordNet.
    pub fn related(&mut self, text: &str, other: &str) -> Vec<Synonym> {
        let Some(thesaurus) = &self.thesaurus else { return Vec::new() };
        let reading = Reading::new(text);
        self.relatives.find(&reading, &self.speller.check(&reading, other), other, thesaurus.wordnet())
    }
}

impl Default for Analyser {
    fn default() -> Self {
        Self::new()
    }
}
