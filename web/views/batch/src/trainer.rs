//! Trains a grader in a worker of its own, which can be ended halfway.

use serde::{Deserialize, Serialize};
use sumlens_batch::{Grading, TrainingSet};
use sumlens_services::worker::{self, Job};

#[derive(Serialize, Deserialize)]
pub struct Train(pub TrainingSet);

impl Job for Train {
    const NAME: &str = "trainer";
    /// The share that is done, at each new hundredth.
    type Progress = f64;
    type Output = Grading;
}

pub fn serve() {
    worker::serve(async |Train(set)| {
        let mut reported = 0.0;
        set.learn(&mut |share| {
            if share >= reported + 0.01 {
                reported = share;
                worker::report::<Train>(share);
            }
        })
    });
}
