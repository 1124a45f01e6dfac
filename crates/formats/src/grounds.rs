//! Before a text or a key idea first changes, verdicts note what they were about, so that scoring can tell when
//! they no longer hold. Doing it then, and not when they are made, serves those from older files too.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{GivenUnit, Mention, Verdict, context};
use sumlens_engine::metrics::text::{Lexicon, Text, Tokenizer};

use crate::{Document, Entry};

impl Document {
    /// Changes a key idea. A verdict on it is doubted if it then says something else.
    pub fn set_idea(&mut self, position: usize, idea: GivenUnit) {
        self.note_wordings();
        _ = self.ideas.get_mut(position).map(|old| *old = idea);
    }

    /// Gives each verdict that lacks them the present words of its unit.
    pub fn note_wordings(&mut self) {
        let lacks = |verdict: &Verdict| verdict.unit.is_some() && verdict.wordings.is_empty();
        let mut texts = vec![None; self.references.len()];
        for entry in self.candidates.iter_mut().filter(|entry| entry.judgements.verdicts.iter().any(lacks)) {
            for verdict in Arc::make_mut(&mut entry.judgements).verdicts.iter_mut().filter(|it| lacks(it)) {
                let ideas = self.ideas.iter().filter(|idea| idea.id == verdict.unit);
                verdict.wordings.extend(ideas.map(|idea| idea.label.clone()));
                let units = self.corrections.units.iter().filter(|unit| Some(unit.id) == verdict.unit);
                for part in units.flat_map(|unit| &unit.contributors).flat_map(|mention| &mention.parts) {
                    let reference = part.reference.filter(|&at| at < texts.len());
                    let text =
                        reference.map(|at| &**texts[at].get_or_insert_with(|| self.references[at].tokens()));
                    let located = text.and_then(|text| Some(context(text, &[text.locate(part)?])));
                    verdict.wordings.push(located.unwrap_or(&part.words).into());
                }
            }
        }
    }
}

impl Entry {
    pub fn tokens(&self) -> Arc<Text> {
        Text::new(self.text.clone(), Tokenizer::Unicode, &mut Lexicon::default())
    }

    /// Gives each match that lacks it the present words around it.
    pub(crate) fn note_contexts(&mut self) {
        let lacks = |mention: &Mention| mention.context.is_empty() && !mention.parts.is_empty();
        if !self.judgements.verdicts.iter().any(|it| it.unit.is_some() && it.mentions.iter().any(lacks)) {
            return;
        }
        let text = self.tokens();
        let verdicts = Arc::make_mut(&mut self.judgements).verdicts.iter_mut().filter(|it| it.unit.is_some());
        for mention in verdicts.flat_map(|it| &mut it.mentions).filter(|it| lacks(it)) {
            mention.context = match context(&text, &mention.spans(&text)) {
                "" => mention.parts[0].words.clone(),
                words => words.into(),
            };
        }
    }
}
