//! These need the real model, in `SUMLENS_MODEL` or where `./x model` puts it.

mod support;

use std::fs;
use std::sync::LazyLock;

use serde_json::Value;
use sumlens_meaning::{Error, MANIFEST, Model, NAME};
use support::folder;

const WIDTH: usize = 384;

static MODEL: LazyLock<Model> = LazyLock::new(|| Model::open(&folder()).unwrap());

fn cosine(ours: &[f32], theirs: &Value) -> f64 {
    ours.iter().zip(theirs.as_array().unwrap()).map(|(&a, b)| f64::from(a) * b.as_f64().unwrap()).sum()
}

/// The fixture comes from `scripts/embeddings.py`.
#[test]
#[ignore = "needs the model: ./x model"]
fn embeddings_agree_with_onnxruntime() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("fixtures/onnxruntime.json")).unwrap();
    assert_eq!(cases.len(), 5);
    for case in cases {
        let text = case["text"].as_str().unwrap();
        let (encoding, start) =
            (MODEL.embed(text).unwrap(), text.find(case["word"].as_str().unwrap()).unwrap());
        let word = 1 + encoding.starts.iter().position(|&it| it as usize == start).unwrap();
        let whole = cosine(&encoding.vectors[..WIDTH], &case["whole"]);
        let of_word = cosine(&encoding.vectors[word * WIDTH..][..WIDTH], &case["of_word"]);
        println!("{whole:.4} {of_word:.4} {text}");
        assert!(whole >= 0.99 && of_word >= 0.99, "{whole} and {of_word} for {text}");
    }
}

#[test]
#[ignore = "needs the model: ./x model"]
fn a_text_longer_than_the_window_is_split_and_loses_no_word() {
    let (first, second) = ("red fox ".repeat(65), "blue whale ".repeat(65));
    let (both, alone) = (MODEL.embed(&(first + &second)).unwrap(), MODEL.embed(&second).unwrap());
    assert_eq!(both.starts.len(), 260);
    assert_eq!(both.vectors[131 * WIDTH..], alone.vectors[WIDTH..]);
}

#[test]
#[ignore = "needs the model: ./x model"]
fn any_characters_give_finite_vectors() {
    for text in ["", " \n", "?!", "\0\u{301}", "İstanbul 東京 ǅ", &"x".repeat(500)] {
        let encoding = MODEL.embed(text).unwrap();
        assert_eq!(encoding.vectors.len(), WIDTH * (1 + encoding.starts.len()));
        assert!(encoding.vectors.iter().all(|it| it.is_finite()), "{text:?}");
        assert!(encoding.starts.iter().all(|&start| text.is_char_boundary(start as usize)));
    }
}

#[test]
#[ignore = "needs the model: ./x model"]
fn a_missing_or_damaged_file_is_named() {
    let copy = tempfile::tempdir().unwrap();
    let opened = || Model::open(copy.path()).err().unwrap();
    assert!(matches!(opened(), Error::Missing(path) if path.ends_with("onnx/model_quantized.onnx")));
    fs::write(copy.path().join("model_quantized.onnx"), "cut short").unwrap();
    assert!(matches!(opened(), Error::Missing(path) if path.ends_with("tokenizer.json")));
    fs::copy(folder().join("tokenizer.json"), copy.path().join("tokenizer.json")).unwrap();
    assert!(matches!(opened(), Error::Damaged("onnx/model_quantized.onnx")));
}

#[test]
fn the_name_in_signatures_has_the_start_of_the_pinned_checksum() {
    assert!(NAME.ends_with(&format!("@{}", &MANIFEST.meaning.files[0].sha256[..8])));
}
