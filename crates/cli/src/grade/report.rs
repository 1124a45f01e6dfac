//! What `sumlens grade` says on standard error.

use sumlens_grading::Grader;

use crate::output::list_faults;

pub fn print_report(grader: &Grader) {
    let report = grader.report();
    eprintln!("Trained on {} grades {}.\n{}\n", report.graded, grader.scale(), report.verdict);
    eprintln!("Cross-validated  Mean error  Exact  Within a step");
    for (name, it) in [("This grader", report.method), ("Length alone", report.length_alone)] {
        let (exact, adjacent) = (100.0 * it.exact, 100.0 * it.adjacent);
        eprintln!("{name:15}  {:10.2}  {exact:4.0}%  {adjacent:12.0}%", it.mean_absolute);
    }
    let widths = report.labels.iter().map(|label| label.chars().count());
    let width = widths.fold(report.graded.to_string().len(), usize::max);
    let line = |first: &str, cells: Vec<String>| {
        let cells: String = cells.iter().map(|cell| format!("  {cell:>width$}")).collect();
        eprintln!("{first:>width$}{cells}");
    };
    eprintln!("\nThe teacher's grade (down) against the suggestion (across)");
    line("", report.labels.clone());
    for (label, counts) in report.labels.iter().zip(&report.confusion) {
        line(label, counts.iter().map(usize::to_string).collect());
    }
    eprintln!("\n{}", grader.signature());
}

/// Each row's number, with its cause.
pub fn list_rows(what: &str, rows: Vec<(usize, String)>) {
    list_faults(rows.iter().map(|(number, cause)| format!("row {number} {what}. {cause}")));
}
