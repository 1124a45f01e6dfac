//! The options that change scores.

use anyhow::Context;
use clap::Args;
use serde::de::DeserializeOwned;
use sumlens_engine::metrics::rouge::{Combine, Profile};
use sumlens_engine::metrics::text::Language;
use sumlens_engine::{Metric, Pasted, Settings};

use crate::messages::say;

#[derive(Args)]
pub struct SettingsOptions {
    /// A signature, or ROUGE-1.5.5 flags such as "-n 2 -m"; the options below override it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    settings: Option<String>,
    /// unicode (the default), rouge-score or rouge-1.5.5
    #[arg(long, value_parser = by_name::<Profile>)]
    profile: Option<Profile>,
    /// best_f, best_recall, pooled, mean or jackknife
    #[arg(long, value_name = "RULE", value_parser = by_name::<Combine>)]
    combine: Option<Combine>,
    /// Stem words for ROUGE and BLEU
    #[arg(long)]
    stem: bool,
    /// Remove stop words for ROUGE and BLEU
    #[arg(long)]
    remove_stopwords: bool,
    /// For stems and stop words, such as german [default: english]
    #[arg(long, value_parser = by_name::<Language>)]
    language: Option<Language>,
    /// Leave out headings, bare labels, list numbers and addresses, as chat models write them
    #[arg(long)]
    clean: bool,
    /// Keep the words of Chinese, Japanese or Thai that has been split with spaces
    #[arg(long)]
    segmented: bool,
}

/// Reads a choice by the name that it has in a request.
pub fn by_name<T: DeserializeOwned>(name: &str) -> serde_json::Result<T> {
    serde_json::from_value(name.to_lowercase().into())
}

impl SettingsOptions {
    /// With the metrics: those `chosen`, or else any that pasted flags name.
    pub fn resolve(&self, chosen: &[Metric]) -> anyhow::Result<(Settings, Option<Vec<Metric>>)> {
        let pasted = self.settings.as_ref().map(|line| Pasted::read(line, Settings::default()));
        let Pasted { mut settings, variants, remarks, .. } =
            pasted.transpose().context("--settings")?.unwrap_or_default();
        for remark in remarks {
            say!("sumlens: {remark}");
        }
        settings.language = self.language.unwrap_or(settings.language);
        settings.rouge.profile = self.profile.unwrap_or(settings.rouge.profile);
        settings.rouge.combine = self.combine.or(settings.rouge.combine);
        settings.rouge.stem |= self.stem;
        settings.rouge.remove_stopwords |= self.remove_stopwords;
        settings.clean |= self.clean;
        settings.segmented |= self.segmented;
        let flagged = variants.into_iter().map(Metric::Rouge).collect();
        Ok((settings, [chosen.to_vec(), flagged].into_iter().find(|metrics| !metrics.is_empty())))
    }
}
