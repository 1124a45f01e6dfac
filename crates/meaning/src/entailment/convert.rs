//! Quantises a published model. Only exactly rounded arithmetic is used, so every computer writes the same bytes.

use bytemuck::cast_slice;
use half::f16;
use safetensors::Dtype;
use safetensors::tensor::TensorView;

use super::stored::{CONFIG, GROUP, Stored, WORD_EMBEDDINGS, ZERO_LEVEL};
use crate::Error;
use crate::network::Weights;

/// From the bytes of a model's `originals` in `models.json` to those of its `files`.
pub fn convert(originals: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>, Error> {
    let [weights, config, tokenizer] =
        originals.try_into().map_err(|_| Error::failed("three files are needed"))?;
    let original = Stored::new(&weights)?;
    let (mut layers, mut vocabulary) = (Tensors::default(), Tensors::default());
    layers.add(CONFIG.into(), Dtype::U8, &config);
    for (full_name, tensor) in original.0.iter().filter(|(_, it)| it.dtype() != Dtype::I64) {
        let (name, mut floats) = (full_name.trim_start_matches("deberta."), original.floats(full_name)?);
        match name.strip_suffix(".weight") {
            Some(WORD_EMBEDDINGS) => {
                let (levels, scales): (Vec<_>, Vec<_>) = floats.chunks_exact(GROUP).map(to_4_bits).unzip();
                vocabulary.add(name.into(), Dtype::U8, levels.as_flattened());
                vocabulary.add(format!("{WORD_EMBEDDINGS}.scales"), Dtype::F16, cast_slice(&scales));
            }
            Some(module) if module.ends_with("dense") || module.ends_with("_proj") => {
                let inputs = tensor.shape()[1];
                let (positions, outliers) = take_outliers(&mut floats, inputs);
                layers.add(format!("{module}.outlier_positions"), Dtype::U32, cast_slice(&positions));
                layers.add(format!("{module}.outliers"), Dtype::F32, cast_slice(&outliers));
                let (levels, scales): (Vec<_>, Vec<_>) = floats.chunks_exact(inputs).map(to_8_bits).unzip();
                layers.add(name.into(), Dtype::I8, cast_slice(&levels.concat()));
                layers.add(format!("{module}.scales"), Dtype::F32, cast_slice(&scales));
            }
            _ => layers.add(name.into(), Dtype::F32, cast_slice(&floats)),
        }
    }
    // Half of the tokenizer's JSON is indentation, and kitoken has another name for its first step.
    let tokenizer: String =
        str::from_utf8(&tokenizer).map_err(Error::failed)?.lines().map(str::trim).collect();
    let tokenizer = tokenizer.replacen(r#""Strip""#, r#""StripNormalizer""#, 1).into();
    Ok(vec![layers.write()?, vocabulary.write()?, tokenizer])
}

/// A few weights are hundreds of times the others. Rounding with them in the row would multiply the error by ten.
fn take_outliers(weights: &mut [f32], inputs: usize) -> (Vec<u32>, Vec<f32>) {
    /// In root mean squares of the row.
    const LIMIT: f32 = 8.0;
    let limit = |row: &[f32]| LIMIT * (row.iter().map(|it| it * it).sum::<f32>() / inputs as f32).sqrt();
    let limits: Vec<_> = weights.chunks_exact(inputs).map(limit).collect();
    let outliers = weights.iter_mut().enumerate().filter(|(at, weight)| weight.abs() > limits[at / inputs]);
    outliers.map(|(at, weight)| (at as u32, std::mem::take(weight))).unzip()
}

fn to_8_bits(row: &[f32]) -> (Vec<i8>, f32) {
    let scale = (extreme(row).abs() / 127.0).max(f32::MIN_POSITIVE);
    (row.iter().map(|it| (it / scale).round() as i8).collect(), scale)
}

/// Of a few scales that put the extreme at or past the lowest level, takes that with the least squared error.
fn to_4_bits(group: &[f32]) -> ([u8; GROUP / 2], f16) {
    let level = |value: f32, scale: f16| ((value / scale.to_f32() + ZERO_LEVEL + 0.5) as u8).min(15);
    let error = |scale: f16| {
        let miss = |&value: &f32| value - scale.to_f32() * (f32::from(level(value, scale)) - ZERO_LEVEL);
        group.iter().map(miss).map(|miss| miss * miss).sum::<f32>()
    };
    let scales =
        [7.5, 8.0, 8.5, 9.0].map(|steps| f16::from_f32(-extreme(group) / steps)).map(|it| (error(it), it));
    let (_, scale) = scales.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are four");
    (std::array::from_fn(|at| level(group[2 * at], scale) | level(group[2 * at + 1], scale) << 4), scale)
}

/// The value farthest from zero.
fn extreme(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |extreme, &next| if next.abs() > f32::abs(extreme) { next } else { extreme })
}

/// Flat tensors, whose shapes follow from the configuration.
#[derive(Default)]
struct Tensors(Vec<(String, Dtype, Vec<u8>)>);

impl Tensors {
    fn add(&mut self, name: String, dtype: Dtype, bytes: &[u8]) {
        self.0.push((name, dtype, bytes.to_vec()));
    }

    fn write(&self) -> Result<Vec<u8>, Error> {
        let views = self.0.iter().map(|(name, dtype, bytes)| {
            Ok((name, TensorView::new(*dtype, vec![8 * bytes.len() / dtype.bitsize()], bytes)?))
        });
        views
            .collect::<Result<Vec<_>, _>>()
            .and_then(|it| safetensors::serialize(it, None))
            .map_err(Error::failed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_rounded_without_its_outlier() {
        let mut row = [vec![1.0, -0.25, 1000.0], vec![0.0; 97]].concat();
        assert_eq!(take_outliers(&mut row, 100), (vec![2], vec![1000.0]));
        let (levels, scale) = to_8_bits(&row);
        assert_eq!((&levels[..3], scale), (&[127, -32, 0][..], 1.0 / 127.0));
    }

    #[test]
    fn sixteen_even_steps_are_kept_exactly_in_4_bits() {
        let group: Vec<_> = (0..GROUP).map(|at| (at % 16) as f32 / 2.0 - 4.0).collect();
        let (levels, scale) = to_4_bits(&group);
        assert_eq!((&levels[..2], levels[7], scale.to_f32()), (&[0x10, 0x32][..], 0xfe, 0.5));
    }
}
