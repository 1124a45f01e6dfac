use std::borrow::Cow;
use std::sync::Arc;

use sumlens_metrics::rouge::Scorer;
use sumlens_metrics::text::Lexicon;

use crate::cache::Recent;
use crate::context::Context;
use crate::limits::MAX_LEXICON_BYTES;
use crate::prepared::{Recognised, Source, Summary};
use crate::signature::Annotation;
use crate::{Answer, Error, Input, MarkupEvidence, Models, Pass, Request, Settings};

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
    models: Models,
}

impl Evaluator {
    /// An evaluator for texts that are being typed. A blank text counts as not yet written rather
    /// than as a text without words, and JS divergence lists only the missing words that matter most.
    pub fn for_editor() -> Self {
        Self { in_editor: true, ..Self::default() }
    }

    /// Gives it the models that requests may ask for.
    pub fn set_models(&mut self, models: Models) {
        *self = Self { in_editor: self.in_editor, models, ..Self::default() };
    }

    pub fn models(&self) -> &Models {
        &self.models
    }

    /// # Errors
    /// If the request is invalid or past a limit, or needs a model that is absent or fails. A score that
    /// merely cannot be computed is no error: its reason is in [`Answer::undefined`].
    pub fn evaluate(&mut self, request: &Request) -> Result<Answer, Error> {
        self.evaluate_with(request, Pass::finish, None)
    }

    /// Like [`Self::evaluate`], but quicker, for a table of many candidates. The scores go into `row`, which has a
    /// cell for each of [`Request::keys`]. The answer lacks them, and the warnings and yardsticks that rest on them.
    pub fn evaluate_into(&mut self, request: &Request, row: &mut [Option<f64>]) -> Result<Answer, Error> {
        row.fill(None);
        self.evaluate_with(request, Pass::finish, Some(row))
    }

    /// Like [`Self::evaluate`], but does not wait for a deferred entailment model: see [`Pass::finish_so_far`]. The
    /// signature says if the answer is provisional.
    pub fn evaluate_so_far(&mut self, request: &Request) -> Result<Answer, Error> {
        self.evaluate_with(request, Pass::finish_so_far, None)
    }

    fn evaluate_with(
        &mut self,
        request: &Request,
        finish: fn(Pass) -> Result<(), Error>,
        row: Option<&mut [Option<f64>]>,
    ) -> Result<Answer, Error> {
        request.check()?;
        self.adopt_conventions(request);
        let request = &*self.with_marked_texts(request)?;
        let context = self.context(request)?;
        let candidate = Summary::candidate(request, context.source.as_deref());
        Input::Candidate.check_words(candidate.raw.len(), || candidate.text(&mut self.lexicon))?;

        let pass = context.models.begin_pass();
        let mut answer = self.score_into(&context.metrics, &context, &candidate, request.evidence, row);
        if let Some(shape) = answer.evidence.as_mut().and_then(|evidence| evidence.shape.as_mut()) {
            shape.reference_words.resize(request.references.len(), 0);
        }
        if let Some(evidence) = &mut answer.evidence {
            let transcript = |it: &Arc<Source>| Some(it.transcript()?.evidence(it.text(&mut self.lexicon)));
            evidence.transcript = context.source.as_ref().and_then(transcript);
            evidence.markup = self.markup(request, &context, &candidate);
        }
        let warnings = self.warnings(&context, &candidate, &answer);
        answer.warnings.extend(warnings);
        answer.yardsticks =
            request.yardsticks.then(|| self.yardsticks(request, &context, &candidate, &answer));
        self.contexts.retain(|it| !it.is_void());
        finish(pass.clone())?;
        answer.by_meaning = request.is_by_meaning();
        answer.id = request.id.clone();
        answer.signature = match pass.is_void() {
            true => "provisional: the model is still reading".into(),
            false => self.signature(&context, Annotation::of(request, &context)),
        };
        Ok(answer)
    }

    /// Starts afresh unless the lexicon reads texts as the request asks, and has room.
    pub(crate) fn adopt_conventions(&mut self, request: &Request) {
        let conventions = request.settings().conventions();
        if self.lexicon.conventions() != conventions || self.lexicon.footprint() > MAX_LEXICON_BYTES {
            self.set_models(self.models.clone());
            self.lexicon = Lexicon::new(conventions);
        }
    }

    fn markup(
        &mut self,
        request: &Request,
        context: &Context,
        candidate: &Summary,
    ) -> Option<MarkupEvidence> {
        let lexicon = &mut self.lexicon;
        let mut markup = MarkupEvidence {
            source: context.source.as_ref().map(|it| it.text(lexicon).markup_places()).unwrap_or_default(),
            references: vec![Vec::new(); request.references.len()],
            candidate: candidate.text(lexicon).markup_places(),
        };
        for reference in &context.references {
            markup.references[reference.position] = reference.text(lexicon).markup_places();
        }
        let has_any =
            markup.references.iter().chain([&markup.source, &markup.candidate]).any(|it| !it.is_empty());
        has_any.then_some(markup)
    }

    pub(crate) fn is_unwritten(&self, text: &str) -> bool {
        self.in_editor && text.trim().is_empty()
    }

    fn signature(&mut self, context: &Context, annotation: Annotation) -> String {
        let facts = (context.settings, context.references.len(), annotation);
        self.signature.take_if(|(known, _)| *known != facts);
        self.signature
            .get_or_insert_with(|| (facts, facts.0.signature(facts.1, facts.2, &context.models)))
            .1
            .clone()
    }

    /// Writes out the summaries that are given by their marks alone.
    pub(crate) fn with_marked_texts<'a>(&mut self, request: &'a Request) -> Result<Cow<'a, Request>, Error> {
        let is_needed = !self.in_editor && !request.marks.is_empty();
        let Some(raw) = request.source.as_ref().filter(|_| is_needed) else {
            return Ok(Cow::Borrowed(request));
        };
        let (source, mut filled) = (self.source(raw, request)?, request.clone());
        let references = filled.references.iter_mut().zip(&request.marks.references);
        for (text, marks) in references.chain([(&mut filled.candidate, &request.marks.candidate)]) {
            if text.trim().is_empty() {
                *text = source.text(&mut self.lexicon).extract(marks).into();
            }
        }
        filled.check().map(|()| Cow::Owned(filled))
    }

    pub(crate) fn context(&mut self, request: &Request) -> Result<Arc<Context>, Error> {
        let [source, recognised] = [&request.source, &request.recognised]
            .map(|raw| raw.as_ref().filter(|raw| !raw.trim().is_empty()));
        let references: Vec<_> =
            request.references.iter().enumerate().filter(|(_, raw)| !self.is_unwritten(raw)).collect();
        let known = self.contexts.find(|context| {
            context.references.len() == references.len()
                && context
                    .references
                    .iter()
                    .zip(&references)
                    .all(|(known, &(at, _))| known.is_reference(request, at))
                && context.source.as_ref().map_or(source.is_none(), |known| known.is_of(request))
                && context.recognised.as_ref().map(|recognised| &recognised.transcript.raw)
                    == recognised.filter(|_| source.is_some())
                && context.has_terms_of(request)
        });
        if let Some(context) = known {
            return Ok(context);
        }
        let rouge = request.rouge.resolve()?;
        let bytes =
            references.iter().map(|(_, raw)| *raw).chain(source).chain(recognised).map(|raw| raw.len()).sum();
        let source = source.map(|raw| self.source(raw, request)).transpose()?;
        let recognised = recognised
            .zip(source.as_ref())
            .map(|(raw, source)| self.recognised(raw, source, request))
            .transpose()?;
        let mut context = Context::new(request, rouge, source, recognised, Vec::new());
        let field = if request.entailment.is_some() { "entailment" } else { "meaning" };
        let absent = || Error::Invalid(format!("`{field}` needs the model, which has not been loaded"));
        context.models = self.models.select(request.meaning, request.entailment).ok_or_else(absent)?;
        for (position, raw) in references {
            let reference = self.reference(position, request, &context);
            Input::Reference(position).check_words(raw.len(), || reference.text(&mut self.lexicon))?;
            context.references.push(reference);
        }
        Ok(self.contexts.keep(context, bytes))
    }

    /// Editing one reference leaves the others prepared.
    fn reference(&self, position: usize, request: &Request, context: &Context) -> Arc<Summary> {
        let basis = |it: &Context| {
            (it.settings, it.source.as_ref().map(Arc::as_ptr), it.recognised.as_ref().map(Arc::as_ptr))
        };
        let mut known =
            self.contexts.iter().filter(|it| basis(it) == basis(context)).flat_map(|it| &it.references);
        let known = known.find(|known| known.is_reference(request, position));
        known
            .cloned()
            .unwrap_or_else(|| Arc::new(Summary::reference(request, position, context.source.as_deref())))
    }

    fn source(&mut self, raw: &Arc<str>, request: &Request) -> Result<Arc<Source>, Error> {
        let new = || Source::for_request(raw.clone(), request, request.replacements.source.clone());
        let source =
            self.sources.find(|it| it.is_of(request)).unwrap_or_else(|| self.sources.keep(new(), raw.len()));
        Input::Source.check_words(raw.len(), || source.text(&mut self.lexicon))?;
        Ok(source)
    }

    fn recognised(
        &mut self,
        raw: &Arc<str>,
        source: &Arc<Source>,
        request: &Request,
    ) -> Result<Arc<Recognised>, Error> {
        let of_source =
            self.contexts.iter().filter(|it| it.source.as_ref().is_some_and(|it| Arc::ptr_eq(it, source)));
        let known =
            of_source.filter_map(|context| context.recognised.clone()).find(|it| it.transcript.raw == *raw);
        let recognised = known.unwrap_or_else(|| {
            Arc::new(Recognised::new(Source::for_request(raw.clone(), request, Arc::default())))
        });
        Input::Recognised.check_words(raw.len(), || recognised.transcript.text(&mut self.lexicon))?;
        Ok(recognised)
    }
}

#[cfg(test)]
mod tests {
    use sumlens_metrics::meaning::Embedding;

    use super::*;

    #[test]
    fn a_void_pass_drops_the_context_only_if_its_pyramid_or_yardsticks_are_void() {
        let mut evaluator = Evaluator::default();
        evaluator.set_models(Models::deferred());
        let references = vec!["Cats purr.".into(), "Dogs bark.".into()];
        let request = Request { references, meaning: true, yardsticks: true, ..Request::new("Rain fell.") };
        assert_eq!(evaluator.evaluate(&request), Err(Error::AwaitingModel));
        assert_eq!(evaluator.contexts.iter().count(), 0);

        let missing = serde_json::to_value(evaluator.models.take_missing()).unwrap();
        for text in missing["texts"].as_array().unwrap().iter().filter(|&it| it != "Rain fell.") {
            let embedding = Embedding::new(Vec::new(), vec![1.0]).into();
            evaluator.models.meaning().unwrap().remember(text.as_str().unwrap(), embedding);
        }
        assert_eq!(evaluator.evaluate(&request), Err(Error::AwaitingModel));
        assert_eq!(evaluator.contexts.iter().filter(|it| it.spreads.get().is_some()).count(), 1);
    }
}
