//! Reads the two safetensors files that `convert` writes.

use std::collections::BTreeMap;

use bytemuck::{cast_slice, pod_collect_to_vec};
use half::f16;
use safetensors::{Dtype, SafeTensors};
use serde::Deserialize;

use crate::Error;
use crate::network::{Linear, Scaling, Weights};

/// The tensor that holds the bytes of `config.json`.
pub(super) const CONFIG: &str = "config.json";
pub(super) const WORD_EMBEDDINGS: &str = "embeddings.word_embeddings";
/// The word embeddings have a scale for this many numbers.
pub(super) const GROUP: usize = 64;
/// Their 4-bit level for zero.
pub(super) const ZERO_LEVEL: f32 = 8.0;

#[derive(Deserialize)]
pub(super) struct Config {
    pub hidden_size: usize,
    pub num_hidden_layers: usize,
    pub num_attention_heads: usize,
    pub layer_norm_eps: f32,
    pub position_buckets: usize,
    pub max_position_embeddings: usize,
    pub label2id: BTreeMap<String, usize>,
}

pub(super) struct Stored<'a>(pub SafeTensors<'a>);

impl<'a> Stored<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        SafeTensors::deserialize(bytes).map(Self).map_err(Error::failed)
    }

    pub fn config(&self) -> Result<Config, Error> {
        serde_json::from_slice(self.bytes(CONFIG)?).map_err(Error::failed)
    }

    fn bytes(&self, name: &str) -> Result<&[u8], Error> {
        Ok(self.0.tensor(name).map_err(Error::failed)?.data())
    }
}

impl Weights for Stored<'_> {
    fn floats(&self, name: &str) -> Result<Vec<f32>, Error> {
        let tensor = self.0.tensor(name).map_err(Error::failed)?;
        Ok(match tensor.dtype() {
            Dtype::F16 => pod_collect_to_vec::<_, f16>(tensor.data()).into_iter().map(f16::to_f32).collect(),
            _ => pod_collect_to_vec(tensor.data()),
        })
    }

    fn linear(&self, module: &str) -> Result<Linear, Error> {
        let name = |part| format!("{module}.{part}");
        let levels = cast_slice(self.bytes(&name("weight"))?);
        let positions = pod_collect_to_vec::<_, u32>(self.bytes(&name("outlier_positions"))?);
        let outliers = positions.into_iter().map(|at| at as usize).zip(self.floats(&name("outliers"))?);
        Ok(Linear::new(levels, self.floats(&name("scales"))?, self.floats(&name("bias"))?, Scaling::EachRow)
            .with_outliers(outliers))
    }
}

/// Each piece's embedding, two numbers to a byte.
pub(super) struct Vocabulary {
    levels: Vec<u8>,
    scales: Vec<f32>,
    width: usize,
}

impl Vocabulary {
    pub fn new(bytes: &[u8], width: usize) -> Result<Self, Error> {
        let stored = Stored::new(bytes)?;
        let levels = stored.bytes(&format!("{WORD_EMBEDDINGS}.weight"))?.to_vec();
        Ok(Self { levels, scales: stored.floats(&format!("{WORD_EMBEDDINGS}.scales"))?, width })
    }

    pub fn embedding(&self, piece: u32) -> impl Iterator<Item = f32> {
        let start = piece as usize * self.width;
        (start..start + self.width).map(|at| {
            let level = (self.levels[at / 2] >> (4 * (at % 2))) & 0xf;
            self.scales[at / GROUP] * (f32::from(level) - ZERO_LEVEL)
        })
    }
}
