//! The worker that takes the text out of a document, and converts DUCView files.

use sumlens_formats::{ducview, saved};
use sumlens_import::{Error, read};
use sumlens_services::jobs::documents::{ReadDocument, ReadError};
use sumlens_services::jobs::ducview::{Open, Save};
use sumlens_services::worker::serve;

fn main() {
    serve(async |job: ReadDocument| {
        let error = |error: Error| ReadError { cause: error.to_string(), is_blank: error == Error::Empty };
        read(&job.name, &job.content.0.to_vec()).map_err(error)
    });
    serve(async |Open(xml)| {
        let opened = ducview::read(&xml).map_err(|error| error.to_string())?;
        // This applies the limits of a saved document, which the page relies on.
        let document =
            saved::read(&saved::write(&opened.document)).map_err(|error| format!("It {error}."))?;
        Ok((document, opened.warnings))
    });
    serve(async |Save(document, kind)| {
        let written = ducview::write(&document, kind).map_err(|error| error.to_string())?;
        Ok((written.xml, written.warnings))
    });
}
