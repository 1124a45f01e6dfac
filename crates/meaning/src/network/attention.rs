//! Multi-head self-attention, with DeBERTa's disentangled relative positions (He et al., 2021) where a model has them.

use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_simd::SimdOp;
use rten_tensor::prelude::*;
use rten_tensor::{Matrix, NdTensor};
use rten_vecmath::Softmax;

use super::linear::Linear;

/// An embedding for each bucket of distances between two pieces.
pub(crate) struct RelativePositions {
    pub embeddings: Vec<f32>,
    /// The bucket of i − j, for each difference from the lowest to the highest.
    pub buckets: Vec<usize>,
}

pub(super) struct Attention {
    /// Of the queries, keys and values.
    projections: [Linear; 3],
    heads: usize,
    positions: Option<ProjectedPositions>,
}

/// These do not depend on the input. Each matrix has a column for each bucket.
struct ProjectedPositions {
    queries: NdTensor<f32, 2>,
    keys: NdTensor<f32, 2>,
    buckets: Vec<usize>,
}

impl Attention {
    pub fn new(projections: [Linear; 3], heads: usize, positions: Option<&RelativePositions>) -> Self {
        let positions = positions.map(|RelativePositions { embeddings, buckets }| {
            let project = |it: &Linear| matrix(&it.apply(embeddings), it.inputs()).transposed().to_tensor();
            let (queries, keys) = (project(&projections[0]), project(&projections[1]));
            ProjectedPositions { queries, keys, buckets: buckets.clone() }
        });
        Self { projections, heads, positions }
    }

    /// What the first `rows` pieces gather from all of them.
    pub fn apply(&self, states: &[f32], rows: usize) -> Vec<f32> {
        let width = self.projections[0].inputs();
        let quantised = self.projections[0].quantise(states);
        let projected = self.projections.each_ref().map(|it| it.apply_quantised(&quantised));
        let [queries, keys, values] = projected.each_ref().map(|it| matrix(it, width));
        let (pieces, size) = (keys.size(0), width / self.heads);
        // Each kind of score adds to the variance: content to content, to position, and position to content.
        let scale = ((size * if self.positions.is_some() { 3 } else { 1 }) as f32).sqrt().recip();
        let head = |number: usize| {
            let own = number * size..(number + 1) * size;
            let (queries, keys) = (queries.slice((..rows, own.clone())), keys.slice((.., own.clone())));
            let mut scores = product(queries, keys.transposed(), scale);
            if let Some(positions) = &self.positions {
                let middle = positions.buckets.len() / 2;
                let buckets = &positions.buckets[middle + 1 - pieces..middle + rows];
                let (first, count) = (buckets[0], buckets[buckets.len() - 1] + 1 - buckets[0]);
                let used = (own.clone(), first..first + count);
                let to_position = product(queries, positions.keys.slice(used.clone()), scale);
                let from_position = product(keys, positions.queries.slice(used), scale);
                for (i, scores) in scores.chunks_exact_mut(pieces).enumerate() {
                    for (j, (score, bucket)) in
                        scores.iter_mut().zip(buckets[i..i + pieces].iter().rev()).enumerate()
                    {
                        *score += to_position[i * count + bucket - first]
                            + from_position[j * count + bucket - first];
                    }
                }
            }
            scores.chunks_exact_mut(pieces).for_each(|row| _ = Softmax::new_mut(row).dispatch());
            product(matrix(&scores, pieces), values.slice((.., own)), 1.0)
        };
        let heads: Vec<_> = (0..self.heads).into_par_iter().map(head).collect();
        let mut gathered = Vec::with_capacity(rows * width);
        for row in 0..rows {
            heads.iter().for_each(|head| gathered.extend_from_slice(&head[row * size..][..size]));
        }
        gathered
    }
}

fn matrix(rows: &[f32], width: usize) -> Matrix<'_> {
    Matrix::from_data([rows.len() / width, width], rows)
}

fn product(left: Matrix, right: Matrix, scale: f32) -> Vec<f32> {
    let mut product = vec![0.0; left.size(0) * right.size(1)];
    let options = GemmOptions { alpha: scale, ..Default::default() };
    GemmExecutor::<f32>::new()
        .gemm(&mut product, GemmInputA::Unpacked(left), GemmInputB::Unpacked(right), options)
        .expect("the shapes agree");
    product
}
