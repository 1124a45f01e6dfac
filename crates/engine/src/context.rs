use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use sumlens_metrics::accuracy::Relevance;
use sumlens_metrics::pyramid::{Corrections, GivenUnit, Pyramid};
use sumlens_metrics::text::Lexicon;
use sumlens_metrics::{Undefined, rouge};

use crate::prepared::{Recognised, Source, Summary};
use crate::{Metric, Models, Request, Settings, Spread};

/// Everything in a request but its candidate.
#[derive(Debug)]
pub(crate) struct Context {
    pub source: Option<Arc<Source>>,
    pub recognised: Option<Arc<Recognised>>,
    pub references: Vec<Arc<Summary>>,
    pub utilities: Vec<Vec<f64>>,
    pub substitutes: Vec<Vec<usize>>,
    pub units: Option<Vec<GivenUnit>>,
    pub corrections: Option<Arc<Corrections>>,
    pub coverage_reference: Option<usize>,
    pub settings: Settings,
    pub rouge: rouge::Settings,
    pub metrics: Vec<Metric>,
    /// Those that the request asks for.
    pub models: Models,
    /// The yardstick of the references, by key.
    pub spreads: OnceLock<BTreeMap<String, Spread>>,
    pyramid: OnceLock<Result<Pyramid, Undefined>>,
    relevance: OnceLock<Relevance>,
    is_void: AtomicBool,
}

impl Context {
    pub fn new(
        request: &Request,
        rouge: rouge::Settings,
        source: Option<Arc<Source>>,
        recognised: Option<Arc<Recognised>>,
        references: Vec<Arc<Summary>>,
    ) -> Self {
        Self {
            source,
            recognised,
            references,
            utilities: request.utilities.clone().unwrap_or_default(),
            substitutes: request.substitutes.clone(),
            units: request.units.clone(),
            corrections: request.corrections.clone(),
            coverage_reference: request.coverage_reference,
            settings: request.settings(),
            rouge,
            metrics: request.metrics().to_vec(),
            models: Models::default(),
            spreads: OnceLock::new(),
            pyramid: OnceLock::new(),
            relevance: OnceLock::new(),
            is_void: AtomicBool::new(false),
        }
    }

    /// Whether it holds for `request`, their texts aside.
    pub fn has_terms_of(&self, request: &Request) -> bool {
        (&self.corrections, self.coverage_reference) == (&request.corrections, request.coverage_reference)
            && (self.settings, &self.units, &self.metrics[..])
                == (request.settings(), &request.units, request.metrics())
            && self.utilities == request.utilities.as_deref().unwrap_or_default()
            && self.substitutes == request.substitutes
            && self.models.meaning().is_some() == request.is_by_meaning()
            && self.models.entailment() == request.entailment
    }

    /// Fills one of its cells with a value that may need the models.
    pub fn cached<'a, T>(&self, cell: &'a OnceLock<T>, compute: impl FnOnce() -> T) -> &'a T {
        cell.get_or_init(|| {
            let pass = self.models.begin_pass();
            let value = compute();
            self.is_void.fetch_or(pass.is_void(), Ordering::Relaxed);
            value
        })
    }

    /// Whether it holds a value for which a model's output was lacking.
    pub fn is_void(&self) -> bool {
        self.is_void.load(Ordering::Relaxed)
    }

    /// The source, if it has words.
    pub fn source(&self, lexicon: &mut Lexicon) -> Result<&Source, Undefined> {
        self.source.as_deref().filter(|source| source.text(lexicon).has_words()).ok_or(Undefined::NoSource)
    }

    /// The recogniser's transcript, if it has words.
    pub fn recognised(&self, lexicon: &mut Lexicon) -> Result<&Recognised, Undefined> {
        let recognised = self.recognised.as_deref();
        recognised.filter(|it| it.transcript.text(lexicon).has_words()).ok_or(Undefined::NotRecognised)
    }

    pub fn references_with_words(&self, lexicon: &mut Lexicon) -> Vec<&Summary> {
        self.references
            .iter()
            .map(Arc::as_ref)
            .filter(|reference| reference.text(lexicon).has_words())
            .collect()
    }

    pub fn pyramid(&self, lexicon: &mut Lexicon) -> Result<&Pyramid, Undefined> {
        let built = self.cached(&self.pyramid, || {
            let references = self.references_with_words(lexicon);
            let (meaning, language) = (self.models.meaning(), self.settings.language);
            match &self.units {
                Some(units) => Pyramid::from_units(units, references.len(), language, lexicon)?
                    .matching_by(meaning, lexicon),
                None => {
                    let texts: Vec<_> = references
                        .iter()
                        .map(|reference| (reference.position, reference.text(lexicon).clone()))
                        .collect();
                    let corrections = self.corrections.clone().unwrap_or_default();
                    Pyramid::build(meaning, &texts, &corrections, language, lexicon)
                }
            }
        });
        built.as_ref().map_err(Clone::clone)
    }

    pub fn relevance(&self, source: &Source, lexicon: &mut Lexicon) -> &Relevance {
        self.relevance.get_or_init(|| {
            let references = self.references_with_words(lexicon).into_iter();
            Relevance::new(references.map(|reference| reference.alignment(source, lexicon)))
        })
    }
}
