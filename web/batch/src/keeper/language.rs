//! The language layer, in a worker of its own that lasts as long as one job needs it.

use sumlens_engine::metrics::analysis::{Analysis, Question};
use sumlens_parts::fetch::download;

use crate::BUILD;
use crate::link::Link;

const PROGRESS_BYTES: u32 = 1_000_000;

pub struct Language(Link);

impl Language {
    /// `progress` hears of the bytes downloaded so far. `None` if that failed.
    pub async fn start(progress: impl Fn(u32)) -> Option<Self> {
        let (address, mut bytes) = (|file: &str| format!("./{file}?{BUILD}"), 0);
        let mut count = |more: u32| {
            if (bytes + more) / PROGRESS_BYTES > bytes / PROGRESS_BYTES {
                progress(bytes + more);
            }
            bytes += more;
        };
        progress(0);
        let module = download(&address("sumlens-language-worker_bg.wasm"), &mut count).await.ok()?;
        let wordnet = download(&address("wordnet.bin"), &mut count).await.ok()?;
        let link = Link::open(Some((address("sumlens-language-worker.js").into(), module))).await?;
        link.send(&wordnet);
        Some(Self(link))
    }

    /// `None` if the worker died.
    pub async fn analyse(&mut self, questions: &[Question]) -> Option<Vec<Analysis>> {
        self.0.send(&serde_json::to_string(questions).ok()?.into());
        let answer = self.0.next().await?.as_string()?;
        serde_json::from_str::<(Vec<Analysis>, Option<String>)>(&answer).ok().map(|(analyses, _)| analyses)
    }
}
