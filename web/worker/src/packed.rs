//! Answers in a form that a binary message can hold.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::text::transcript;
use sumlens_engine::metrics::{accuracy, bleu, divergence, pyramid, rouge};
use sumlens_engine::{Answer, Evidence, ShapeEvidence, Warning, Yardstick};

use crate::IS_FULL;
use crate::wire::{from_bytes, to_bytes};

/// An [`Answer`], whose own serialisation leaves fields out and so suits JSON alone.
#[derive(Clone, Serialize, Deserialize)]
pub struct Packed(
    BTreeMap<String, f64>,
    BTreeMap<String, String>,
    Vec<Warning>,
    String,
    Option<BTreeMap<String, Yardstick>>,
    Option<Box<PackedEvidence>>,
);

/// The rarer metrics' evidence is a message of its own, which the first module need not be able to read.
#[derive(Clone, Serialize, Deserialize)]
struct PackedEvidence(
    BTreeMap<String, rouge::Evidence>,
    Option<bleu::Bleu>,
    Option<pyramid::Evidence>,
    Option<accuracy::Evidence>,
    Option<divergence::Evidence>,
    Option<ShapeEvidence>,
    (Option<transcript::Evidence>, Option<transcript::BrokenCue>),
    Vec<u8>,
);

impl PackedEvidence {
    fn new(it: Evidence) -> Self {
        let rarer = (
            it.coverage,
            it.extract,
            it.relative_utility,
            it.word_network,
            it.word_pyramid,
            it.recognition,
            it.readability,
            it.semantic,
            it.closest_passage,
        );
        let rarer = if IS_FULL { to_bytes(&rarer) } else { Vec::new() };
        Self(
            it.rouge,
            it.bleu,
            it.pyramid,
            it.summary_accuracy,
            it.js,
            it.shape,
            (it.transcript, it.broken_cue),
            rarer,
        )
    }

    fn unpack(self) -> Evidence {
        let (mut it, rarer) = (Evidence::default(), self.7);
        (it.rouge, it.bleu, it.pyramid, it.summary_accuracy) = (self.0, self.1, self.2, self.3);
        (it.js, it.shape, (it.transcript, it.broken_cue)) = (self.4, self.5, self.6);
        if IS_FULL {
            (
                it.coverage,
                it.extract,
                it.relative_utility,
                it.word_network,
                it.word_pyramid,
                it.recognition,
                it.readability,
                it.semantic,
                it.closest_passage,
            ) = from_bytes(&rarer);
        }
        it
    }
}

impl From<Answer> for Packed {
    fn from(it: Answer) -> Self {
        Self(
            it.scores,
            it.undefined,
            it.warnings,
            it.signature,
            it.yardsticks,
            it.evidence.map(|it| PackedEvidence::new(*it).into()),
        )
    }
}

impl From<Packed> for Answer {
    fn from(packed: Packed) -> Self {
        let mut it = Self::default();
        Packed(it.scores, it.undefined, it.warnings, it.signature, it.yardsticks, _) = packed;
        it.evidence = packed.5.map(|evidence| evidence.unpack().into());
        it
    }
}
