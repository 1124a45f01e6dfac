//! A dense layer in 8 bits: the weights have a scale for each output, and the inputs are quantised as they come.

use std::iter::repeat_n;

use rten_simd::{Isa, SimdOp};
use rten_vecmath::MinMax;

use super::products::{self, Multiplier};

pub(crate) struct Linear {
    multiplier: Multiplier,
    inputs: usize,
    scaling: Scaling,
    /// The highest level that an input may take.
    highest: u8,
    scales: Vec<f32>,
    biases: Vec<f32>,
    outliers: Vec<Outlier>,
}

/// Which inputs share a scale.
#[derive(Clone, Copy)]
pub(crate) enum Scaling {
    EachRow,
    /// As ONNX's `DynamicQuantizeLinear` has it. This is coarser, but gives the numbers of a model in that format.
    AllRows,
}

/// A weight that is kept as a float, since it would leave too few levels for the rest of its row.
struct Outlier {
    output: usize,
    input: usize,
    weight: f32,
}

/// Rows of numbers, each of which is `scale × (level − zero)`.
pub(super) struct QuantisedRows {
    pub width: usize,
    pub levels: Vec<u8>,
    pub zeros: Vec<u8>,
    scales: Vec<f32>,
}

/// As a `SimdOp`, a loop is compiled for the widest vectors that the processor has.
struct Quantise<'a> {
    rows: &'a [f32],
    layer: &'a Linear,
}

impl SimdOp for Quantise<'_> {
    type Output = QuantisedRows;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> QuantisedRows {
        /// Adding 2²³ rounds a float to a whole number, and leaves that in its lowest bits.
        const ROUNDER: f32 = 8_388_608.0;
        let (rows, width, highest) = (self.rows, self.layer.inputs, f32::from(self.layer.highest));
        let shared = if let Scaling::EachRow = self.layer.scaling { width } else { rows.len() };
        let (mut levels, mut zeros, mut scales) = (vec![0; rows.len()], Vec::new(), Vec::new());
        for (values, levels) in rows.chunks_exact(shared).zip(levels.chunks_exact_mut(shared)) {
            let (low, high) = MinMax::new(values).eval(isa);
            let scale = ((high.max(0.0) - low.min(0.0)) / highest).max(f32::MIN_POSITIVE);
            let (zero, per_unit) = ((-low.min(0.0) / scale).round(), scale.recip());
            for (level, value) in levels.iter_mut().zip(values) {
                *level =
                    (value * per_unit + (zero + ROUNDER)).clamp(ROUNDER, ROUNDER + highest).to_bits() as u8;
            }
            zeros.extend(repeat_n(zero as u8, shared / width));
            scales.extend(repeat_n(scale, shared / width));
        }
        QuantisedRows { width, levels, zeros, scales }
    }
}

impl Linear {
    /// `weights` has a row for each output.
    pub fn new(weights: &[i8], scales: Vec<f32>, biases: Vec<f32>, scaling: Scaling) -> Self {
        let (inputs, highest) = (weights.len() / scales.len(), products::highest_level(weights));
        Self {
            multiplier: Multiplier::new(weights, inputs),
            inputs,
            scaling,
            highest,
            scales,
            biases,
            outliers: Vec::new(),
        }
    }

    /// Each comes with its position among the weights.
    pub fn with_outliers(self, outliers: impl Iterator<Item = (usize, f32)>) -> Self {
        let outlier = |(at, weight)| Outlier { output: at / self.inputs, input: at % self.inputs, weight };
        Self { outliers: outliers.map(outlier).collect(), ..self }
    }

    pub fn inputs(&self) -> usize {
        self.inputs
    }

    pub fn apply(&self, rows: &[f32]) -> Vec<f32> {
        self.apply_quantised(&self.quantise(rows))
    }

    pub(super) fn quantise(&self, rows: &[f32]) -> QuantisedRows {
        Quantise { rows, layer: self }.dispatch()
    }

    pub(super) fn apply_quantised(&self, rows: &QuantisedRows) -> Vec<f32> {
        let products = &self.multiplier.products(rows);
        let mut outputs = Rescale { layer: self, products, row_scales: &rows.scales }.dispatch();
        for (row, outputs) in outputs.chunks_exact_mut(self.scales.len()).enumerate() {
            for Outlier { output, input, weight } in &self.outliers {
                let level = f32::from(rows.levels[row * rows.width + input]) - f32::from(rows.zeros[row]);
                outputs[*output] += weight * rows.scales[row] * level;
            }
        }
        outputs
    }
}

struct Rescale<'a> {
    layer: &'a Linear,
    products: &'a [i32],
    row_scales: &'a [f32],
}

impl SimdOp for Rescale<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    fn eval<I: Isa>(self, _: I) -> Vec<f32> {
        let Linear { scales, biases, .. } = self.layer;
        let mut outputs = vec![0.0; self.products.len()];
        let rows = outputs.chunks_exact_mut(scales.len()).zip(self.products.chunks_exact(scales.len()));
        for ((outputs, products), row_scale) in rows.zip(self.row_scales) {
            for (((output, &product), scale), bias) in
                outputs.iter_mut().zip(products).zip(scales).zip(biases)
            {
                *output = product as f32 * (row_scale * scale) + bias;
            }
        }
        outputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_are_the_scaled_dot_products_plus_the_bias() {
        let weights: Vec<i8> = (0..4).flat_map(|output| [output + 1; 16]).collect();
        let layer =
            Linear::new(&weights, vec![0.5, 0.5, 1.0, 1.0], vec![0.0, 1.0, 2.0, 3.0], Scaling::EachRow);
        let layer = layer.with_outliers([(3 * 16 + 5, 100.0)].into_iter());
        // The rows add up to 16, -8 and 0.
        let rows = [[1.0; 16], [-0.5; 16], [0.0; 16]].concat();
        let expected = [8.0, 17.0, 50.0, 167.0, -4.0, -7.0, -22.0, -79.0, 0.0, 1.0, 2.0, 3.0];
        for (output, expected) in layer.apply(&rows).into_iter().zip(expected) {
            assert!((output - expected).abs() < 1e-4, "{output} for {expected}");
        }
    }
}
