//! What `sumlens grade` says on standard error.

use sumlens_grading::Grader;

use crate::messages::{list_faults, say};

pub fn print_report(grader: &Grader) {
    let report = grader.report();
    say!("Trained on {} grades {}.\n{}\n", report.graded, grader.scale(), report.verdict);
    say!("Cross-validated  Mean error  Exact  Within a step");
    for (name, it) in [("This grader", report.method), ("Length alone", report.length_alone)] {
        let (exact, adjacent) = (100.0 * it.exact, 100.0 * it.adjacent);
        say!("{name:15}  {:10.2}  {exact:4.0}%  {adjacent:12.0}%", it.mean_absolute);
    }
    let widths = report.labels.iter().map(|label| label.chars().count());
    let width = widths.fold(report.graded.to_string().len(), usize::max);
    let line = |first: &str, cells: Vec<String>| {
        let cells: String = cells.iter().map(|cell| format!("  {cell:>width$}")).collect();
        say!("{first:>width$}{cells}");
    };
    say!("\nThe teacher's grade (down) against the suggestion (across)");
    line("", report.labels.clone());
    for (label, counts) in report.labels.iter().zip(&report.confusion) {
        line(label, counts.iter().map(usize::to_string).collect());
    }
    say!("\n{}", grader.signature());
}

/// Each row's number, with its cause.
pub fn list_rows(what: &str, rows: Vec<(usize, String)>) {
    list_faults(rows.iter().map(|(number, cause)| format!("row {number} {what}. {cause}")));
}
