use std::sync::Arc;

use sumlens_metrics::rouge::Scorer;
use sumlens_metrics::text::{Lexicon, Reduction};

use crate::cache::Recent;
use crate::prepared::{Context, Source, Summary};
use crate::signature::Annotation;
use crate::{Answer, Error, Input, Request, Settings};

/// Past this many bytes the lexicon, and everything read with it, is thrown away.
const MOST_LEXICON_BYTES: usize = 32_000_000;

/// Answers requests. It remembers recent sources and references, so that they are prepared once for
/// many candidates; an answer never depends on what was asked before.
#[derive(Debug, Default)]
pub struct Evaluator {
    pub(crate) lexicon: Lexicon,
    pub(crate) scorer: Scorer,
    sources: Recent<Source>,
    contexts: Recent<Context>,
    /// The last signature, with what it was made from.
    signature: Option<((Settings, usize, Annotation), String)>,
    pub(crate) in_editor: bool,
}

impl Evaluator {
    /// An evaluator for texts that are being typed. A blank text counts as not yet written rather
    /// than as a text without words, and JS divergence lists only the missing words that matter most.
    pub fn for_editor() -> Self {
        Self { in_editor: true, ..Self::default() }
    }

    /// # Errors
    /// If the request is invalid or past a limit. A score that merely cannot be computed is no error:
    /// its reason is in [`Answer::undefined`].
    pub fn evaluate(&mut self, request: &Request) -> Result<Answer, Error> {
        request.check()?;
        if self.lexicon.footprint() > MOST_LEXICON_BYTES {
            *self = Self { in_editor: self.in_editor, ..Self::default() };
        }
        let context = self.context(request)?;
        let mut candidate = Summary::new(request.candidate.clone(), 0);
        candidate.judgements = request.judgements.clone();
        Input::Candidate.check_words(candidate.raw.len(), || candidate.text(&mut self.lexicon))?;

        let mut answer = self.score(&context, &candidate, request.evidence);
        if let Some(shape) = answer.evidence.as_mut().and_then(|evidence| evidence.shape.as_mut()) {
            shape.reference_words.resize(request.references.len(), 0);
        }
        let warnings = self.warnings(&context, &candidate, &answer);
        answer.warnings.extend(warnings);
        answer.yardsticks =
            request.yardsticks.then(|| self.yardsticks(request, &context, &candidate, &answer));
        answer.id = request.id.clone();
        answer.signature = self.signature(&context, Annotation::of(request));
        Ok(answer)
    }

    pub(crate) fn is_unwritten(&self, text: &str) -> bool {
        self.in_editor && text.trim().is_empty()
    }

    fn signature(&mut self, context: &Context, annotation: Annotation) -> String {
        let facts = (context.settings, context.references.len(), annotation);
        self.signature.take_if(|(known, _)| *known != facts);
        self.signature.get_or_insert_with(|| (facts, facts.0.signature(facts.1, facts.2))).1.clone()
    }

    fn context(&mut self, request: &Request) -> Result<Arc<Context>, Error> {
        let source = request.source.as_ref().filter(|raw| !raw.trim().is_empty());
        let references: Vec<_> =
            request.references.iter().enumerate().filter(|(_, raw)| !self.is_unwritten(raw)).collect();
        let known = self.contexts.find(|context| {
            context
                .references
                .iter()
                .map(|reference| (reference.position, &reference.raw))
                .eq(references.iter().copied())
                && context.source.as_ref().map(|source| &source.raw) == source
                && (&context.corrections, context.coverage_reference)
                    == (&request.corrections, request.coverage_reference)
                && (context.settings, &context.units, &context.metrics[..])
                    == (request.settings(), &request.units, request.metrics())
        });
        if let Some(context) = known {
            return Ok(context);
        }
        let rouge = request.rouge.resolve()?;
        let bytes = references.iter().map(|(_, raw)| *raw).chain(source).map(|raw| raw.len()).sum();
        let source = source.map(|raw| self.source(raw, request)).transpose()?;
        let references: Vec<_> = references
            .into_iter()
            .map(|(position, raw)| self.reference(raw, position, source.as_ref(), request.settings()))
            .collect();
        for reference in &references {
            Input::Reference(reference.position)
                .check_words(reference.raw.len(), || reference.text(&mut self.lexicon))?;
        }
        Ok(self.contexts.keep(Context::new(request, rouge, source, references), bytes))
    }

    /// Editing one reference leaves the others prepared.
    fn reference(
        &self,
        raw: &Arc<str>,
        position: usize,
        source: Option<&Arc<Source>>,
        settings: Settings,
    ) -> Arc<Summary> {
        let is_alike = |context: &&Context| {
            context.settings == settings
                && context.source.as_ref().map(Arc::as_ptr) == source.map(Arc::as_ptr)
        };
        let mut known = self.contexts.iter().filter(is_alike).flat_map(|context| &context.references);
        let known = known.find(|reference| reference.position == position && reference.raw == *raw);
        known.cloned().unwrap_or_else(|| Arc::new(Summary::new(raw.clone(), position)))
    }

    fn source(&mut self, raw: &Arc<str>, request: &Request) -> Result<Arc<Source>, Error> {
        let reduction = Reduction::new(request.language, request.js.stem, request.js.remove_stopwords);
        let known = self.sources.find(|source| source.reduction == reduction && source.raw == *raw);
        let source =
            known.unwrap_or_else(|| self.sources.keep(Source::new(raw.clone(), reduction), raw.len()));
        Input::Source.check_words(raw.len(), || source.text(&mut self.lexicon))?;
        Ok(source)
    }
}
