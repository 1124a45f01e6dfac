//! The jobs that the page's own module does in workers, so that no score is computed on the main thread.

pub mod feedback;
pub mod lessons;
mod modelled;
pub mod scores;

use sumlens_feedback::Checker;
use sumlens_services::worker;

pub use modelled::{Evaluation, Modelled};

/// A worker's entry point. Of these, it serves the job that it is named after.
pub fn serve() {
    let (mut scorer, mut checker) = (scores::Scorer::new(modelled::models()), Checker::default());
    checker.set_models(modelled::models());
    modelled::serve(move |job: scores::Score| scorer.score(job));
    modelled::serve(move |job: feedback::Check| job.run(&mut checker));
    worker::serve(async |job: lessons::Judge| job.run());
}
