//! Converting DUCView files. An output has the warnings beside it.

use serde::{Deserialize, Serialize};
use sumlens_formats::{Document, ducview};

use super::documents::MODULE;
use crate::worker::Job;

type Converted<T> = Result<(T, Vec<String>), String>;

/// With the file's XML.
#[derive(Serialize, Deserialize)]
pub struct Open(pub String);

#[derive(Serialize, Deserialize)]
pub struct Save(pub Document, pub ducview::Kind);

impl Job for Open {
    const NAME: &str = "open-ducview";
    const MODULE: Option<&str> = MODULE;
    type Progress = ();
    type Output = Converted<Document>;
}

impl Job for Save {
    const NAME: &str = "save-ducview";
    const MODULE: Option<&str> = MODULE;
    type Progress = ();
    type Output = Converted<String>;
}
