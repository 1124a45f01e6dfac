//! Trains a grader in a worker of its own, which can be ended halfway.

use sumlens_batch::{Grading, TrainingSet};

use crate::link::{Link, reply};

/// The worker's side: it posts each new hundredth that is done, then the result as JSON.
pub fn learn(json: &str) {
    let (set, mut told) = (serde_json::from_str::<TrainingSet>(json).expect("both ends are one build"), 0.0);
    let grading = set.learn(&mut |share| {
        if share >= told + 0.01 {
            told = share;
            reply(&share.into());
        }
    });
    reply(&serde_json::to_string(&grading).expect("a grading is plain data").into());
}

/// The keeper's side. `None` if the worker died.
pub async fn train(trainer: &mut Link, set: &TrainingSet, progress: impl Fn(f64)) -> Option<Grading> {
    trainer.send(&serde_json::to_string(set).ok()?.into());
    loop {
        let message = trainer.next().await?;
        match message.as_f64() {
            Some(share) => progress(share),
            None => return serde_json::from_str(&message.as_string()?).ok(),
        }
    }
}
