//! Gets the model from this browser, this site or a folder, and starts its worker.

use sumlens_engine::metrics::meaning::Entailment;
use sumlens_services::jobs::model::{EMBEDDING_FILES, Infer, ModelError};
use sumlens_services::model_files;
use sumlens_services::site::Download;
use sumlens_services::worker::{Event, Fault, Worker};
use yew::UseStateSetter;

use super::{ModelRunner, Status};

pub enum Origin {
    /// Back to the visitor's choice.
    Nowhere,
    /// What this browser has kept, if anything.
    Kept,
    /// What is not kept. With the bytes to expect.
    Site(u32),
    Folder(Vec<web_sys::File>),
}

#[derive(Clone)]
pub(super) struct Loader {
    pub status: UseStateSetter<Status>,
    pub passages_read: UseStateSetter<usize>,
}

impl Loader {
    pub async fn load(self, origin: Origin) {
        self.passages_read.set(0);
        match self.start(origin).await {
            Ok(Some(ready)) => self.status.set(ready),
            outcome => self.offer(outcome.err()).await,
        }
    }

    /// For a model that had been running.
    pub fn fail(&self, error: ModelError) {
        wasm_bindgen_futures::spawn_local(self.clone().offer(Some(error)));
    }

    async fn offer(self, error: Option<ModelError>) {
        let is_kept = model_files::kept().await.is_ok_and(|it| it.is_some());
        let bytes = model_files::offer().await;
        let fault = error.or(bytes.clone().err()).map(|error| error.cause);
        self.status.set(Status::Waiting { bytes: bytes.unwrap_or(0), is_kept, fault });
    }

    /// `None` if there is nothing to load.
    async fn start(&self, origin: Origin) -> Result<Option<Status>, ModelError> {
        let was_kept = matches!(origin, Origin::Kept);
        let files = match origin {
            Origin::Nowhere => None,
            Origin::Kept => model_files::kept().await?,
            Origin::Site(of) => {
                let status = self.status.clone();
                status.set(Status::Loading { bytes: 0, of });
                Some(model_files::download(move |bytes| status.set(Status::Loading { bytes, of })).await?)
            }
            Origin::Folder(all) => Some(model_files::pick(all).await?),
        };
        let Some(files) = files else { return Ok(None) };
        let loader = self.clone();
        let on_event = move |event| match event {
            Event::Download(Download::Building) => loader.status.set(Status::Building),
            Event::Died => loader.fail(failure(Fault::Died)),
            _ => loader.status.set(Status::Starting),
        };
        let worker = Worker::start_with(files.clone(), on_event).await.map_err(failure)?;
        // A job with nothing to read tells whether the files could be opened.
        if let Err(error) = worker.run(&Infer::default()).await.map_err(failure)? {
            if was_kept && error.is_damaged {
                model_files::forget().await;
            }
            return Err(error);
        }
        let is_kept = was_kept || model_files::keep(&files).await;
        let entailment = (files.length() > EMBEDDING_FILES).then_some(Entailment::Small);
        let more_bytes = if entailment.is_none() { model_files::offer().await.unwrap_or(0) } else { 0 };
        Ok(Some(Status::Ready {
            runner: ModelRunner::new(worker, entailment, self.clone()).into(),
            is_kept,
            more_bytes,
        }))
    }
}

fn failure(fault: Fault) -> ModelError {
    ModelError::new(match fault {
        Fault::Unloaded | Fault::Unbuilt => "the download failed. Check the network",
        Fault::Died => "its worker stopped unexpectedly",
        Fault::Outdated => "Sumlens was updated since this page was opened. Reload it",
    })
}
