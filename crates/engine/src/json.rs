//! Reads requests, with errors that name the field at fault.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Error;

pub fn from_str<Request: DeserializeOwned>(json: &str) -> Result<Request, Error> {
    // Tracking the path is slow, so only a request that fails is read a second time.
    serde_json::from_str(json).or_else(|_| match serde_json::from_str(json) {
        Ok(value) => from_value(value),
        Err(error) => Err(Error::Invalid(format!("not valid JSON: {error}"))),
    })
}

pub fn from_value<Request: DeserializeOwned>(value: Value) -> Result<Request, Error> {
    if !value.is_object() {
        return Err(Error::Invalid("a request must be an object with a `candidate`".into()));
    }
    serde_path_to_error::deserialize(value).map_err(|error| Error::Invalid(error.to_string()))
}
