//! Texts with what the metrics derive from them, each worked out on first use and then kept.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use sumlens_metrics::Undefined;
use sumlens_metrics::accuracy::{Alignment, Relevance};
use sumlens_metrics::divergence::Distribution;
use sumlens_metrics::pyramid::{Corrections, GivenUnit, Judgements, Pyramid};
use sumlens_metrics::rouge;
use sumlens_metrics::text::{Language, Lexicon, Reduction, SourceIndex, Text, Tokenizer, Tokens};

use crate::{Metric, Request, Settings, Spread};

#[derive(Debug)]
pub(crate) struct Source {
    pub raw: Arc<str>,
    /// What JS divergence does to its words.
    pub reduction: Reduction,
    text: OnceLock<Arc<Text>>,
    index: OnceLock<SourceIndex>,
    distribution: OnceLock<Distribution>,
}

impl Source {
    pub fn new(raw: Arc<str>, reduction: Reduction) -> Self {
        Self { raw, reduction, text: OnceLock::new(), index: OnceLock::new(), distribution: OnceLock::new() }
    }

    pub fn text(&self, lexicon: &mut Lexicon) -> &Arc<Text> {
        self.text.get_or_init(|| Text::new(self.raw.clone(), Tokenizer::Unicode, lexicon))
    }

    pub fn index(&self, lexicon: &mut Lexicon) -> &SourceIndex {
        self.index.get_or_init(|| SourceIndex::new(self.text(lexicon).clone()))
    }

    pub fn distribution(&self, lexicon: &mut Lexicon) -> &Distribution {
        self.distribution.get_or_init(|| {
            Distribution::new(Tokens::new(self.text(lexicon).clone(), self.reduction, lexicon))
        })
    }
}

/// A candidate or a reference. What it keeps holds for one source and one set of settings.
#[derive(Debug)]
pub(crate) struct Summary {
    pub raw: Arc<str>,
    /// A reference's position in the request.
    pub position: usize,
    /// What a person decided about a candidate.
    pub judgements: Option<Arc<Judgements>>,
    text: OnceLock<Arc<Text>>,
    for_rouge: OnceLock<rouge::Summary>,
    alignment: OnceLock<Alignment>,
}

impl Summary {
    pub fn new(raw: Arc<str>, position: usize) -> Self {
        Self {
            raw,
            position,
            judgements: None,
            text: OnceLock::new(),
            for_rouge: OnceLock::new(),
            alignment: OnceLock::new(),
        }
    }

    pub fn text(&self, lexicon: &mut Lexicon) -> &Arc<Text> {
        self.text.get_or_init(|| Text::new(self.raw.clone(), Tokenizer::Unicode, lexicon))
    }

    pub fn for_rouge(&self, context: &Context, lexicon: &mut Lexicon) -> &rouge::Summary {
        self.for_rouge.get_or_init(|| {
            let text = match context.rouge.profile.tokenizer() {
                Tokenizer::Unicode => self.text(lexicon).clone(),
                other => Text::new(self.raw.clone(), other, lexicon),
            };
            context.rouge.prepare_text(text, context.settings.language, lexicon)
        })
    }

    pub fn alignment(&self, source: &Source, language: Language, lexicon: &mut Lexicon) -> &Alignment {
        self.alignment
            .get_or_init(|| Alignment::new(self.text(lexicon), source.index(lexicon), language, lexicon))
    }
}

/// Everything in a request but its candidate.
#[derive(Debug)]
pub(crate) struct Context {
    pub source: Option<Arc<Source>>,
    pub references: Vec<Arc<Summary>>,
    pub units: Option<Vec<GivenUnit>>,
    pub corrections: Option<Arc<Corrections>>,
    pub coverage_reference: Option<usize>,
    pub settings: Settings,
    pub rouge: rouge::Settings,
    pub metrics: Vec<Metric>,
    /// The yardstick of the references, by key.
    pub spreads: OnceLock<BTreeMap<String, Spread>>,
    pyramid: OnceLock<Result<Pyramid, Undefined>>,
    relevance: OnceLock<Relevance>,
}

impl Context {
    pub fn new(
        request: &Request,
        rouge: rouge::Settings,
        source: Option<Arc<Source>>,
        references: Vec<Arc<Summary>>,
    ) -> Self {
        Self {
            source,
            references,
            units: request.units.clone(),
            corrections: request.corrections.clone(),
            coverage_reference: request.coverage_reference,
            settings: request.settings(),
            rouge,
            metrics: request.metrics().to_vec(),
            spreads: OnceLock::new(),
            pyramid: OnceLock::new(),
            relevance: OnceLock::new(),
        }
    }

    /// The source, if it has words.
    pub fn source(&self, lexicon: &mut Lexicon) -> Result<&Source, Undefined> {
        self.source.as_deref().filter(|source| source.text(lexicon).has_words()).ok_or(Undefined::NoSource)
    }

    pub fn references_with_words(&self, lexicon: &mut Lexicon) -> Vec<&Summary> {
        self.references
            .iter()
            .map(Arc::as_ref)
            .filter(|reference| reference.text(lexicon).has_words())
            .collect()
    }

    pub fn pyramid(&self, lexicon: &mut Lexicon) -> Result<&Pyramid, Undefined> {
        let built = self.pyramid.get_or_init(|| {
            let references = self.references_with_words(lexicon);
            match &self.units {
                Some(units) => Pyramid::from_units(units, references.len(), self.settings.language, lexicon),
                None => {
                    let texts: Vec<_> = references
                        .iter()
                        .map(|reference| (reference.position, reference.text(lexicon).clone()))
                        .collect();
                    let corrections = self.corrections.clone().unwrap_or_default();
                    Pyramid::build_corrected(&texts, &corrections, self.settings.language, lexicon)
                }
            }
        });
        built.as_ref().map_err(Clone::clone)
    }

    pub fn relevance(&self, source: &Source, lexicon: &mut Lexicon) -> &Relevance {
        self.relevance.get_or_init(|| {
            let references = self.references_with_words(lexicon).into_iter();
            Relevance::new(
                references.map(|reference| reference.alignment(source, self.settings.language, lexicon)),
            )
        })
    }
}
