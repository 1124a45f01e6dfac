//! Takes the weights from the ONNX file. Its graph is that of a plain BERT, which `network` runs.

use std::collections::BTreeMap;

use rten_onnx::onnx::{ModelProto, TensorProto};
use rten_tensor::Matrix;
use rten_tensor::prelude::*;

use crate::Error;
use crate::network::{Linear, Scaling, Weights};

pub(super) struct Onnx {
    tensors: BTreeMap<String, TensorProto>,
    /// The export numbers its matrices, so they are found through the nodes that use them.
    matrices: BTreeMap<String, String>,
}

/// Rows of numbers, each of which is `scale × (level − zero)`.
pub(super) struct Table {
    levels: Vec<u8>,
    zero: f32,
    scale: f32,
}

impl Table {
    pub fn row(&self, number: usize, width: usize) -> impl Iterator<Item = f32> {
        self.levels[number * width..][..width]
            .iter()
            .map(|&level| self.scale * (f32::from(level) - self.zero))
    }
}

impl Onnx {
    pub fn new(bytes: &[u8]) -> Result<Self, Error> {
        let graph = ModelProto::parse_buf(bytes).map_err(Error::failed)?.graph.unwrap_or_default();
        let matrices = graph.node.iter().filter_map(|node| {
            let module = node.name.as_ref()?.strip_prefix('/')?.strip_suffix("/MatMul_quant")?;
            Some((module.replace('/', "."), node.input[1].strip_suffix("_quantized")?.into()))
        });
        let tensors = graph.initializer.into_iter().filter_map(|it| Some((it.name.clone()?, it)));
        Ok(Self { matrices: matrices.collect(), tensors: tensors.collect() })
    }

    pub fn table(&self, module: &str) -> Result<Table, Error> {
        let name = |part| format!("{module}.weight_{part}");
        Ok(Table {
            levels: self.take_bytes(&name("quantized"))?,
            zero: self.tensor(&name("zero_point"))?.int32_data[0] as f32,
            scale: self.floats(&name("scale"))?[0],
        })
    }

    fn tensor(&self, name: &str) -> Result<&TensorProto, Error> {
        self.tensors.get(name).ok_or_else(|| Error::lacks(name))
    }

    fn take_bytes(&self, name: &str) -> Result<Vec<u8>, Error> {
        Ok(self.tensor(name)?.raw_data.as_ref().map(|it| it.take()).unwrap_or_default())
    }
}

impl Weights for Onnx {
    fn floats(&self, name: &str) -> Result<Vec<f32>, Error> {
        Ok([bytemuck::pod_collect_to_vec(&self.take_bytes(name)?), self.tensor(name)?.float_data.clone()]
            .concat())
    }

    fn linear(&self, module: &str) -> Result<Linear, Error> {
        let name = self.matrices.get(module).ok_or_else(|| Error::lacks(module))?;
        let (levels, scales) =
            (self.take_bytes(&format!("{name}_quantized"))?, self.floats(&format!("{name}_scale"))?);
        let by_input =
            Matrix::from_data([levels.len() / scales.len(), scales.len()], bytemuck::cast_slice(&levels));
        Ok(Linear::new(
            &by_input.transposed().to_vec(),
            scales,
            self.floats(&format!("{module}.bias"))?,
            Scaling::AllRows,
        ))
    }
}
