//! `models.json`: where each model comes from, and its files. The scripts, the page and the npm package read it too.

use std::sync::LazyLock;

use serde::Deserialize;
use sumlens_metrics::meaning::Entailment;

pub static MANIFEST: LazyLock<Manifest> =
    LazyLock::new(|| serde_json::from_str(include_str!("../models.json")).expect("models.json is valid"));

#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Manifest {
    pub meaning: ModelEntry,
    small: ModelEntry,
    large: ModelEntry,
}

impl Manifest {
    pub fn entailment(&self, size: Entailment) -> &ModelEntry {
        if size == Entailment::Large { &self.large } else { &self.small }
    }
}

#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct ModelEntry {
    /// On Hugging Face.
    pub repository: String,
    pub revision: String,
    /// What the model is opened from.
    pub files: Vec<ModelFile>,
    /// What is downloaded and [converted](crate::convert) to `files`. Without any, those are downloaded as they are.
    #[serde(default)]
    pub originals: Vec<ModelFile>,
}

#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct ModelFile {
    /// In the repository, or in the models' folder.
    pub path: String,
    pub bytes: u64,
    pub sha256: String,
}

impl ModelEntry {
    /// Where to download one of its files.
    pub fn url(&self, file: &ModelFile) -> String {
        format!("https://huggingface.co/{}/resolve/{}/{}", self.repository, self.revision, file.path)
    }
}
