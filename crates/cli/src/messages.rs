//! What the command says on standard error.

use sumlens_engine::limits::grouped;

/// Like `eprintln!`, which panics if nobody is listening. Work must go on without its messages.
macro_rules! say {
    ($($message:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stderr(), $($message)*);
    }};
}
pub(crate) use say;

/// Says what is wrong with the first few rows, and how many more there are.
pub fn list_faults(faults: impl ExactSizeIterator<Item = String>) {
    const MAX_LISTED: usize = 20;
    let more = faults.len().saturating_sub(MAX_LISTED);
    faults.take(MAX_LISTED).for_each(|fault| say!("sumlens: {fault}"));
    if more > 0 {
        say!("sumlens: and {} more", grouped(more));
    }
}
