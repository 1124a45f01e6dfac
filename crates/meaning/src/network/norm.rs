use rten_simd::SimdOp;
use rten_vecmath::{Normalize, NormalizeOptions, Sum, SumSquareSub};

use super::Weights;
use crate::Error;

/// Layer normalisation.
pub(crate) struct Norm {
    scales: Vec<f32>,
    biases: Vec<f32>,
    epsilon: f32,
}

impl Norm {
    pub fn new(weights: &impl Weights, module: &str, epsilon: f32) -> Result<Self, Error> {
        let floats = |part| weights.floats(&format!("{module}.{part}"));
        Ok(Self { scales: floats("weight")?, biases: floats("bias")?, epsilon })
    }

    pub fn width(&self) -> usize {
        self.scales.len()
    }

    pub fn apply(&self, rows: &mut [f32]) {
        for row in rows.chunks_exact_mut(self.width()) {
            let mean = Sum::new(row).dispatch() / row.len() as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / row.len() as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.scales),
                bias: 0.0,
                element_bias: Some(&self.biases),
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}
