//! Downloads a model's file at its pinned revision. A download that is cut off goes on from there the next time.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha256};
use sumlens_meaning::{ModelEntry, ModelFile};
use ureq::Agent;
use ureq::http::StatusCode;
use ureq::tls::{RootCerts, TlsConfig};

const HUB: &str = "https://huggingface.co";
const PATIENCE: Duration = Duration::from_secs(60);

pub fn fetch(model: &ModelEntry, file: &ModelFile, path: &Path) -> anyhow::Result<()> {
    if File::open(path).and_then(|it| is_whole(&it, file)).unwrap_or(false) {
        return Ok(());
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let part_path = path.with_added_extension("part");
    let part = File::options().read(true).append(true).create(true).open(&part_path)?;
    ensure!(part.try_lock().is_ok(), "another sumlens is downloading it");
    if part.metadata()?.len() < file.bytes {
        download(model, file, &part).context("the download stopped; run this again to go on")?;
    }
    if !is_whole(&part, file)? {
        fs::remove_file(part_path)?;
        bail!("the download does not have the pinned checksum, so it was thrown away");
    }
    Ok(fs::rename(part_path, path)?)
}

/// Appends what `part` lacks.
fn download(model: &ModelEntry, file: &ModelFile, mut part: &File) -> anyhow::Result<()> {
    let hub = std::env::var("HF_ENDPOINT").ok().filter(|it| !it.is_empty()).unwrap_or(HUB.into());
    let url = model.url(file).replacen(HUB, hub.trim_end_matches('/'), 1);
    // A school's or a firm's proxy may have a certificate that only the system knows.
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    let config = Agent::config_builder()
        .tls_config(tls)
        .timeout_connect(Some(PATIENCE))
        .timeout_recv_response(Some(PATIENCE));
    let request =
        config.build().new_agent().get(&url).header("Range", format!("bytes={}-", part.metadata()?.len()));
    let response = request.call().with_context(|| url.clone())?;
    if response.status() != StatusCode::PARTIAL_CONTENT {
        part.set_len(0)?;
    }
    let done = part.metadata()?.len();
    let style = ProgressStyle::with_template("{msg} {wide_bar} {decimal_bytes} of {decimal_total_bytes}");
    let progress = ProgressBar::new(file.bytes).with_style(style.expect("the template is valid"));
    let progress = progress.with_position(done).with_message(file.path.clone());
    io::copy(&mut progress.wrap_read(response.into_body().into_reader().take(file.bytes - done)), &mut part)?;
    progress.finish_and_clear();
    Ok(())
}

pub fn is_whole(mut content: &File, file: &ModelFile) -> io::Result<bool> {
    let mut hash = Sha256::new();
    content.rewind()?;
    io::copy(&mut content, &mut hash)?;
    Ok(format!("{:x}", hash.finalize()) == file.sha256)
}
