//! From an inflected word to its lemmas, by the rules of WordNet's `morphy`.

use crate::{Class, WordNet};

impl Class {
    pub(crate) const ALL: [Self; 4] = [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb];

    #[rustfmt::skip]
    fn endings(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Noun => &[
                ("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"),
                ("men", "man"), ("ies", "y"),
            ],
            Self::Verb => &[("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
            Self::Adjective => &[("er", "e"), ("est", "e"), ("er", ""), ("est", "")],
            Self::Adverb => &[],
        }
    }
}

impl WordNet {
    /// `word` is in lower case.
    pub(crate) fn lemmas_of(&self, word: &str, class: Class) -> Vec<u32> {
        let in_class = |lemma: &u32| self.senses_in(*lemma, class).next().is_some();
        let first = self.exceptions.partition_point(|(form, _)| **form < *word);
        let irregular = self.exceptions[first..].iter().take_while(|(form, _)| **form == *word);
        let mut lemmas: Vec<u32> = irregular.map(|each| each.1).filter(in_class).collect();
        // A word such as "seed" is listed as its own lemma, to keep the rules off it.
        if !word.ends_with("ss") && lemmas.iter().all(|&lemma| *self.lemmas[lemma as usize] != *word) {
            // Only the first rule that fits, or "hoped" would be a form of "hop".
            let stem = |(ending, instead): &(&str, &str)| {
                let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 1)?;
                self.lemma(&format!("{stem}{instead}")).filter(in_class)
            };
            lemmas.extend(class.endings().iter().find_map(stem));
        }
        lemmas.extend(self.lemma(word).filter(|lemma| in_class(lemma) && !lemmas.contains(lemma)));
        lemmas
    }
}
