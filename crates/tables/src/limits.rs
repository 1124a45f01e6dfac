//! How much is read. The limits on rows and cells are lifted together, by [`crate::Options::most_rows`].

include!("../../../deprecated/items/tables_limits.rs");

pub(crate) const MB: usize = 1_000_000;
pub const MAX_FILE_BYTES: usize = 100 * MB;
/// Of all the parts of a workbook together.
pub const MAX_UNPACKED_BYTES: usize = 200 * MB;
pub const MAX_ROWS: usize = 200_000;
pub const MAX_COLUMNS: usize = 2_000;
/// Rows times columns: empty cells take memory too.
pub const MAX_CELLS: usize = 10_000_000;

/// As in 200,000.
pub(crate) fn grouped(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// As in "1 line" and "2,000 lines".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}
