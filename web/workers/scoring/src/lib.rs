//! The jobs that the page's own module does in workers, so that no score is computed on the main thread.

pub mod feedback;
mod modelled;
pub mod scores;

use sumlens_feedback::Checker;

pub use modelled::{Evaluation, Modelled};

/// A worker's entry point. Of these, it serves the job that it is named after.
pub fn serve() {
    serve_scores();
    let mut checker = Checker::default();
    checker.set_models(modelled::models());
    modelled::serve(move |job: feedback::Check| job.run(&mut checker));
}

/// The same for a module that only scores.
pub fn serve_scores() {
    let mut scorer = scores::Scorer::new(modelled::models());
    modelled::serve(move |job: scores::Score| scorer.score(job));
}
