//! DeBERTa-v3, tuned to tell whether a premise entails a hypothesis.

mod convert;
mod stored;

use std::path::Path;

use kitoken::Kitoken;
use rayon::prelude::*;
use sumlens_metrics::meaning::{Entailer, Entailment, Logits, Pair};

pub use convert::convert;
use stored::{Config, Stored, Vocabulary};

use crate::network::{Architecture, Encoder, Linear, Norm, RelativePositions, Weights};
use crate::{Error, MANIFEST, files};

/// `[CLS]` and `[SEP]`.
const OPENING: u32 = 1;
const SEPARATOR: u32 = 2;
/// The labels of `config.json`, in the order of [`Logits`].
const LABELS: [&str; 3] = ["entailment", "neutral", "contradiction"];

pub struct EntailmentModel {
    size: Entailment,
    name: String,
    tokenizer: Kitoken,
    vocabulary: Vocabulary,
    encoder: Encoder,
    pooler: Linear,
    /// The weights and the bias of each of [`LABELS`].
    classifier: [(Vec<f32>, f32); 3],
    max_pieces: usize,
}

impl EntailmentModel {
    /// From the bytes of the files that `models.json` lists for this size, in that order.
    pub fn new(size: Entailment, contents: Vec<Vec<u8>>) -> Result<Self, Error> {
        let entry = MANIFEST.entailment(size);
        let [layers, vocabulary, tokenizer] = files::verified(entry, contents)?;
        let stored = Stored::new(&layers)?;
        let config = stored.config()?;
        let architecture = Architecture {
            layers: config.num_hidden_layers,
            heads: config.num_attention_heads,
            projections: ["query_proj", "key_proj", "value_proj"],
            norm_epsilon: config.layer_norm_eps,
        };
        let mut embeddings = stored.floats("encoder.rel_embeddings.weight")?;
        Norm::new(&stored, "encoder.LayerNorm", config.layer_norm_eps)?.apply(&mut embeddings);
        let positions = RelativePositions { embeddings, buckets: buckets(&config) };
        let (weights, biases) = (stored.floats("classifier.weight")?, stored.floats("classifier.bias")?);
        let of_label =
            |at: usize| (weights[at * config.hidden_size..][..config.hidden_size].to_vec(), biases[at]);
        let model = entry.repository.rsplit('/').next().unwrap_or_default();
        Ok(Self {
            size,
            name: format!("{model}-q8@{}", &entry.files[0].sha256[..8]),
            tokenizer: Kitoken::from_tokenizers_slice(&tokenizer).map_err(Error::failed)?,
            vocabulary: Vocabulary::new(&vocabulary, config.hidden_size)?,
            encoder: Encoder::new(&stored, &architecture, Some(&positions))?,
            pooler: stored.linear("pooler.dense")?,
            classifier: LABELS.map(|label| of_label(config.label2id[label])),
            max_pieces: config.max_position_embeddings,
        })
    }

    /// From a folder that `sumlens model get` has filled.
    pub fn open(size: Entailment, folder: &Path) -> Result<Self, Error> {
        Self::new(size, files::read(MANIFEST.entailment(size), folder)?)
    }

    /// The ids that the model reads. Of a pair that is too long for it, the longer text loses its end.
    pub fn pieces(&self, pair: &Pair) -> Result<Vec<u32>, Error> {
        let pieces = |text: &str| self.tokenizer.encode(text, false).map_err(Error::failed);
        let (mut premise, mut hypothesis) = (pieces(&pair.premise)?, pieces(&pair.hypothesis)?);
        let room = self.max_pieces - 3;
        hypothesis.truncate(room.saturating_sub(premise.len()).max(room / 2));
        premise.truncate(room - hypothesis.len());
        Ok([&[OPENING], &premise[..], &[SEPARATOR], &hypothesis, &[SEPARATOR]].concat())
    }

    pub fn logits(&self, pair: &Pair) -> Result<Logits, Error> {
        let embeddings = self.pieces(pair)?.into_iter().flat_map(|piece| self.vocabulary.embedding(piece));
        let mut pooled = self.pooler.apply(&self.encoder.run(embeddings.collect(), 1));
        rten_simd::SimdUnaryOp::map_mut(&rten_vecmath::Gelu {}, &mut pooled);
        let logit = |(weights, bias): &(Vec<f32>, f32)| {
            bias + weights.iter().zip(&pooled).map(|(a, b)| a * b).sum::<f32>()
        };
        Ok(Logits(self.classifier.each_ref().map(logit)))
    }
}

impl Entailer for EntailmentModel {
    fn size(&self) -> Entailment {
        self.size
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn classify(&self, pairs: &[Pair]) -> Result<Vec<Logits>, String> {
        pairs.par_iter().map(|pair| self.logits(pair).map_err(|error| error.to_string())).collect()
    }
}

/// Near distances have a bucket each, and far ones share them on a logarithmic scale.
fn buckets(config: &Config) -> Vec<usize> {
    let (count, farthest) = (config.position_buckets as f32, (config.max_position_embeddings - 1) as i32);
    let near = count / 2.0;
    let bucket = |distance: i32| {
        let far = distance.abs() as f32;
        let on_log_scale = near + ((far / near).ln() / (farthest as f32 / near).ln() * (near - 1.0)).ceil();
        let offset = if far <= near { far } else { on_log_scale };
        (count + offset.copysign(distance as f32)).clamp(0.0, 2.0 * count - 1.0) as usize
    };
    (-farthest..=farthest).map(bucket).collect()
}
