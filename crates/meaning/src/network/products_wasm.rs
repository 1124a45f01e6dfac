//! Products of 8-bit matrices in WebAssembly. rten's kernel does not use its dot product of 16-bit numbers, which
//! does eight multiplications in one instruction.

use std::arch::wasm32::{i16x8_extend_low_i8x16, i32x4_add, i32x4_dot_i16x8, i32x4_splat, u64x2_splat, v128};
use std::array;

use bytemuck::cast;

use super::linear::QuantisedRows;

/// Numbers in a vector.
const LANES: usize = 8;
/// The rows and outputs that are worked out together. Their sums fit in x86's 16 registers.
const ROWS: usize = 2;
const OUTPUTS: usize = 4;

pub(super) fn highest_level(_weights: &[i8]) -> u8 {
    u8::MAX
}

pub(super) struct Multiplier {
    /// For each group of outputs, their weights a vector at a time.
    weights: Vec<[[i8; LANES]; OUTPUTS]>,
    outputs: usize,
}

impl Multiplier {
    /// `weights` has a row of `inputs` for each output.
    pub fn new(weights: &[i8], inputs: usize) -> Self {
        assert!(inputs.is_multiple_of(LANES) && weights.len().is_multiple_of(inputs * OUTPUTS));
        let (outputs, steps) = (weights.len() / inputs, inputs / LANES);
        let groups = weights.as_chunks::<LANES>().0.chunks_exact(steps * OUTPUTS);
        let interleaved = groups
            .flat_map(|group| (0..steps).map(move |step| array::from_fn(|at| group[at * steps + step])));
        Self { weights: interleaved.collect(), outputs }
    }

    /// For each row, its dot product with each output's weights.
    pub fn products(&self, rows: &QuantisedRows) -> Vec<i32> {
        let (count, steps) = (rows.zeros.len(), rows.width / LANES);
        let mut inputs = vec![[i32x4_splat(0); ROWS]; count.div_ceil(ROWS) * steps];
        for (row, (levels, &zero)) in rows.levels.chunks_exact(rows.width).zip(&rows.zeros).enumerate() {
            for (input, levels) in inputs[row / ROWS * steps..].iter_mut().zip(levels.as_chunks::<LANES>().0)
            {
                input[row % ROWS] = cast(levels.map(|level| i16::from(level) - i16::from(zero)));
            }
        }
        let mut products = vec![0; count.next_multiple_of(ROWS) * self.outputs];
        let mut widened = Vec::new();
        for (group, weights) in self.weights.chunks_exact(steps).enumerate() {
            widened.clear();
            widened
                .extend(weights.iter().map(|it| it.map(|it| i16x8_extend_low_i8x16(u64x2_splat(cast(it))))));
            for (inputs, products) in
                inputs.chunks_exact(steps).zip(products.chunks_exact_mut(ROWS * self.outputs))
            {
                for (row, sums) in tile(inputs, &widened).iter().enumerate() {
                    products[row * self.outputs + group * OUTPUTS..][..OUTPUTS].copy_from_slice(sums);
                }
            }
        }
        products.truncate(count * self.outputs);
        products
    }
}

fn tile(inputs: &[[v128; ROWS]], weights: &[[v128; OUTPUTS]]) -> [[i32; OUTPUTS]; ROWS] {
    let mut sums = [[i32x4_splat(0); OUTPUTS]; ROWS];
    for (inputs, weights) in inputs.iter().zip(weights) {
        for (sums, &input) in sums.iter_mut().zip(inputs) {
            for (sum, &weight) in sums.iter_mut().zip(weights) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(input, weight));
            }
        }
    }
    sums.map(|row| row.map(|sum| cast::<_, [i32; 4]>(sum).iter().sum()))
}
