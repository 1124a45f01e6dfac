//! The sentence-embedding model, all-MiniLM-L6-v2.

mod onnx;
mod pieces;

use std::path::Path;

use sumlens_metrics::meaning::{Embedder, Embedding};

use crate::network::{self, Architecture, Encoder};
use crate::{Error, MANIFEST, files};
use onnx::{Onnx, Table};
use pieces::{Vocabulary, Word};

const BERT: Architecture =
    Architecture { layers: 6, heads: 12, projections: ["query", "key", "value"], norm_epsilon: 1e-12 };
/// The numbers in a vector.
const WIDTH: usize = 384;
/// The model reads 256 pieces at once, of which two open and close the text.
const WINDOW: usize = 254;

pub struct Model {
    vocabulary: Vocabulary,
    pieces: Table,
    positions: Table,
    segments: Table,
    encoder: Encoder,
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
        Self::from_files(vec![&network[..], vocabulary])
    }

    fn from_files(contents: Vec<impl AsRef<[u8]>>) -> Result<Self, Error> {
        let [network, vocabulary] = files::verified(&MANIFEST.meaning, contents)?;
        let weights = Onnx::new(network.as_ref())?;
        Ok(Self {
            vocabulary: Vocabulary::new(vocabulary.as_ref())?,
            pieces: weights.table("embeddings.word_embeddings")?,
            positions: weights.table("embeddings.position_embeddings")?,
            segments: weights.table("embeddings.token_type_embeddings")?,
            encoder: Encoder::new(&weights, &BERT, None)?,
        })
    }

    /// From a folder that holds the two files.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        Self::from_files(files::read(&MANIFEST.meaning, folder)?)
    }

    /// A word's vector is the mean of its pieces', and the text's the mean of all pieces'. A text longer than the
    /// window is read in equal parts.
    ///
    /// Texts are never batched: quantisation would make each depend on the others.
    pub fn embed(&self, text: &str) -> Result<Encoding, Error> {
        let words = self.vocabulary.words(text)?;
        let mut encoding = Encoding { starts: Vec::new(), vectors: vec![0.0; WIDTH] };
        for window in windows(&words) {
            let states = self.run(window);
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
    fn run(&self, words: &[Word]) -> Vec<f32> {
        let Vocabulary { opening, closing, .. } = &self.vocabulary;
        let pieces = [opening].into_iter().chain(words.iter().flat_map(|word| &word.pieces)).chain([closing]);
        let embedding = |(position, &piece): (usize, &u32)| {
            let terms = self.pieces.row(piece as usize, WIDTH).zip(self.segments.row(0, WIDTH));
            terms
                .zip(self.positions.row(position, WIDTH))
                .map(|((piece, segment), position)| piece + segment + position)
        };
        let mut embeddings = Vec::new();
        pieces.enumerate().for_each(|piece| embeddings.extend(embedding(piece)));
        let count = embeddings.len() / WIDTH;
        self.encoder.run(embeddings, count)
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
    vectors.chunks(WIDTH).for_each(|vector| network::add(sum, vector));
}
