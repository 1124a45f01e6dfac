//! The worker that takes the text out of a document, converts DUCView files and runs a saved grader.

use sumlens_formats::{ducview, saved};
use sumlens_grading::Grader;
use sumlens_services::jobs::documents::{Purpose, ReadDocument};
use sumlens_services::jobs::ducview::{Open, Save};
use sumlens_services::jobs::grader::{AskGrader, GraderReply};
use sumlens_services::worker::serve;

fn main() {
    serve(async |job: ReadDocument| {
        let read = match job.purpose {
            Purpose::Text => sumlens_import::open,
            Purpose::Table => sumlens_import::convert,
        };
        read(&job.name, &job.content.0.to_vec()).map_err(|error| error.to_string())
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
    serve(async |job: AskGrader| {
        let grader = Grader::read(&job.file).map_err(|error| error.to_string())?;
        let report = grader.report();
        Ok(GraderReply {
            source: grader.source().clone(),
            grades_learned: report.graded,
            mean_error: report.method.mean_absolute,
            unit: report.unit.clone(),
            suggestion: job.summary.and_then(|summary| grader.suggest(&[summary]).pop()?),
        })
    });
}
