use std::path::Path;

use rten::{ModelOptions, NodeId, op_registry};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;
use sumlens_metrics::meaning::{Embedder, Embedding};

use crate::Error;
use crate::files::{self, NETWORK, VOCABULARY};
use crate::pieces::{Vocabulary, Word};

/// The numbers in a vector.
const WIDTH: usize = 384;
/// The model reads 256 pieces at once, of which two open and close the text.
const WINDOW: usize = 254;

pub struct Model {
    network: rten::Model,
    vocabulary: Vocabulary,
    inputs: [NodeId; 3],
    output: NodeId,
}

/// What the model makes of a text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Encoding {
    /// Where each word starts, in bytes.
    pub starts: Vec<u32>,
    /// Vectors of length 1, one after another: that of the whole text, then each word's.
    pub vectors: Vec<f32>,
}

impl Model {
    /// From the bytes of `onnx/model_quantized.onnx` and of `tokenizer.json`.
    pub fn new(network: Vec<u8>, vocabulary: &[u8]) -> Result<Self, Error> {
        files::verify(NETWORK, &network)?;
        files::verify(VOCABULARY, vocabulary)?;
        #[rustfmt::skip]
        let operators = op_registry!(
            Add, Cast, Concat, DequantizeLinear, Div, DynamicQuantizeLinear, Erf, Gather, MatMul, MatMulInteger,
            Mul, Pow, ReduceMean, Reshape, Shape, Slice, Softmax, Sqrt, Sub, Transpose, Unsqueeze
        );
        let network =
            ModelOptions::with_ops(operators).prepack_weights(true).load(network).map_err(Error::failed)?;
        let node = |name| network.node_id(name).map_err(Error::failed);
        Ok(Self {
            inputs: [node("input_ids")?, node("attention_mask")?, node("token_type_ids")?],
            output: node("last_hidden_state")?,
            vocabulary: Vocabulary::new(vocabulary)?,
            network,
        })
    }

    /// From a folder that holds the two files.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        Self::new(files::read(folder, NETWORK)?, &files::read(folder, VOCABULARY)?)
    }

    /// A word's vector is the mean of its pieces', and the text's the mean of all pieces'. A text longer than the
    /// window is read in equal parts.
    ///
    /// Texts are never batched: quantisation would make each depend on the others.
    pub fn embed(&self, text: &str) -> Result<Encoding, Error> {
        let words = self.vocabulary.words(text)?;
        let mut encoding = Encoding { starts: Vec::new(), vectors: vec![0.0; WIDTH] };
        for window in windows(&words) {
            let states = self.run(window)?;
            add(&mut encoding.vectors[..WIDTH], &states);
            let mut rest = &states[WIDTH..];
            for word in window {
                let own;
                (own, rest) = rest.split_at(WIDTH * word.pieces.len());
                if !word.is_mark {
                    let mut vector = [0.0; WIDTH];
                    add(&mut vector, own);
                    encoding.starts.push(word.start as u32);
                    encoding.vectors.extend(vector);
                }
            }
        }
        for vector in encoding.vectors.chunks_mut(WIDTH) {
            let length = vector.iter().map(|x| x * x).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
            vector.iter_mut().for_each(|x| *x /= length);
        }
        Ok(encoding)
    }

    /// A vector for each piece, the opening and the closing included.
    fn run(&self, words: &[Word]) -> Result<Vec<f32>, Error> {
        let Vocabulary { opening, closing, .. } = &self.vocabulary;
        let pieces = [opening].into_iter().chain(words.iter().flat_map(|word| &word.pieces)).chain([closing]);
        let ids: Vec<i32> = pieces.map(|&id| id as i32).collect();
        let shape = [1, ids.len()];
        let values = [NdTensor::from_data(shape, ids), NdTensor::full(shape, 1), NdTensor::zeros(shape)];
        let inputs = self.inputs.into_iter().zip(values.map(Into::into)).collect();
        let [states] = self.network.run_n(inputs, [self.output], None).map_err(Error::failed)?;
        Ok(NdTensor::<f32, 3>::try_from(states).map_err(Error::failed)?.to_vec())
    }
}

impl Embedder for Model {
    fn name(&self) -> &str {
        crate::NAME
    }

    fn embed(&self, text: &str) -> Result<Embedding, String> {
        let encoding = Self::embed(self, text).map_err(|error| error.to_string())?;
        Ok(Embedding::new(encoding.starts, encoding.vectors))
    }
}

/// Runs of whole words that fit the window. No word has more than 100 pieces.
fn windows(mut words: &[Word]) -> Vec<&[Word]> {
    let mut left: usize = words.iter().map(|word| word.pieces.len()).sum();
    let mut windows = Vec::new();
    while left > 0 {
        let (share, mut pieces, mut count) = (left.div_ceil(left.div_ceil(WINDOW)), 0, 0);
        while pieces < share && pieces + words[count].pieces.len() <= WINDOW {
            pieces += words[count].pieces.len();
            count += 1;
        }
        windows.push(&words[..count]);
        (words, left) = (&words[count..], left - pieces);
    }
    windows
}

fn add(sum: &mut [f32], vectors: &[f32]) {
    for vector in vectors.chunks(WIDTH) {
        sum.iter_mut().zip(vector).for_each(|(sum, x)| *sum += x);
    }
}
