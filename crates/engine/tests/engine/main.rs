mod cases;
mod corrections;
mod differences;
mod pasted;
mod properties;
mod requests;
mod tricks;

use serde_json::Value;
use sumlens_engine::{Answer, Error, Evaluator, Request};

fn try_evaluate(request: Value) -> Result<Answer, Error> {
    Evaluator::default().evaluate(&Request::from_value(request)?)
}

fn evaluate(request: Value) -> Answer {
    try_evaluate(request).unwrap()
}
