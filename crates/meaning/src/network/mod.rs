//! The transformer encoder that both kinds of model are made of, with 8-bit weights.

mod attention;
mod linear;
mod norm;
#[cfg_attr(target_arch = "wasm32", path = "products_wasm.rs")]
mod products;

use rten_simd::SimdUnaryOp;
use rten_vecmath::Gelu;

use attention::Attention;
pub(crate) use attention::RelativePositions;
pub(crate) use linear::{Linear, Scaling};
pub(crate) use norm::Norm;

use crate::Error;

/// A model's parameters, by the names that `transformers` gives its modules.
pub(crate) trait Weights {
    fn floats(&self, name: &str) -> Result<Vec<f32>, Error>;

    fn linear(&self, module: &str) -> Result<Linear, Error>;
}

/// What tells one family of encoders from another.
pub(crate) struct Architecture {
    pub layers: usize,
    pub heads: usize,
    /// The modules of the queries, keys and values.
    pub projections: [&'static str; 3],
    pub norm_epsilon: f32,
}

pub(crate) struct Encoder {
    embedding_norm: Norm,
    layers: Vec<Layer>,
}

struct Layer {
    attention: Attention,
    attention_output: Linear,
    attention_norm: Norm,
    intermediate: Linear,
    output: Linear,
    output_norm: Norm,
}

impl Encoder {
    pub fn new(
        weights: &impl Weights,
        architecture: &Architecture,
        positions: Option<&RelativePositions>,
    ) -> Result<Self, Error> {
        let norm = |module: &str| Norm::new(weights, module, architecture.norm_epsilon);
        let layer = |number| {
            let named = |module: &str| format!("encoder.layer.{number}.{module}");
            let [query, key, value] =
                architecture.projections.map(|it| weights.linear(&named(&format!("attention.self.{it}"))));
            Ok(Layer {
                attention: Attention::new([query?, key?, value?], architecture.heads, positions),
                attention_output: weights.linear(&named("attention.output.dense"))?,
                attention_norm: norm(&named("attention.output.LayerNorm"))?,
                intermediate: weights.linear(&named("intermediate.dense"))?,
                output: weights.linear(&named("output.dense"))?,
                output_norm: norm(&named("output.LayerNorm"))?,
            })
        };
        let layers = (0..architecture.layers).map(layer).collect::<Result<_, Error>>()?;
        Ok(Self { embedding_norm: norm("embeddings.LayerNorm")?, layers })
    }

    /// From each piece's embedding, one after another, to the last hidden states of the first `wanted` pieces.
    pub fn run(&self, mut states: Vec<f32>, wanted: usize) -> Vec<f32> {
        self.embedding_norm.apply(&mut states);
        let pieces = states.len() / self.embedding_norm.width();
        let rows = |layer| if layer + 1 == self.layers.len() { wanted } else { pieces };
        // On one of the pool's threads, a matrix product can start without waking another.
        rayon::scope(|_| {
            self.layers.iter().enumerate().fold(states, |states, (at, layer)| layer.run(&states, rows(at)))
        })
    }
}

impl Layer {
    fn run(&self, states: &[f32], rows: usize) -> Vec<f32> {
        let mut attended = self.attention_output.apply(&self.attention.apply(states, rows));
        add(&mut attended, states);
        self.attention_norm.apply(&mut attended);
        let mut widened = self.intermediate.apply(&attended);
        Gelu {}.map_mut(&mut widened);
        let mut output = self.output.apply(&widened);
        add(&mut output, &attended);
        self.output_norm.apply(&mut output);
        output
    }
}

pub(crate) fn add(sum: &mut [f32], terms: &[f32]) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
