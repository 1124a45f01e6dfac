//! Products of 8-bit matrices, on rten's kernels.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix, QuantParams};
use rten_tensor::Matrix;

use super::linear::QuantisedRows;

thread_local! {
    /// Making one asks the processor what it can do, which is slow in a virtual machine.
    static EXECUTOR: GemmExecutor<u8, i8, i32> = GemmExecutor::new();
}

/// Without VNNI, x86 adds two products in 16 bits, so the weights or else the inputs must keep to half their range.
pub(super) fn highest_level(weights: &[i8]) -> u8 {
    let can_overflow =
        EXECUTOR.with(GemmExecutor::may_saturate) && weights.iter().any(|it| it.unsigned_abs() > 64);
    if can_overflow { 127 } else { u8::MAX }
}

pub(super) struct Multiplier {
    weights: PackedBMatrix<i8>,
    outputs: usize,
}

impl Multiplier {
    /// `weights` has a row of `inputs` for each output.
    pub fn new(weights: &[i8], inputs: usize) -> Self {
        let outputs = weights.len() / inputs;
        let by_output = Matrix::from_data([outputs, inputs], weights);
        Self { weights: EXECUTOR.with(|it| it.prepack_b(by_output.transposed())), outputs }
    }

    /// For each row, its dot product with each output's weights.
    pub fn products(&self, rows: &QuantisedRows) -> Vec<i32> {
        let mut products = vec![0; rows.zeros.len() * self.outputs];
        let levels =
            GemmInputA::Unpacked(Matrix::from_data([rows.zeros.len(), rows.width], &rows.levels[..]));
        let options =
            GemmOptions { a_quant: Some(QuantParams { zero_point: &rows.zeros }), ..Default::default() };
        EXECUTOR
            .with(|it| it.gemm(&mut products, levels, GemmInputB::Packed(&self.weights), options))
            .expect("the shapes agree");
        products
    }
}
