//! Reads and writes tables as people save them.
//!
//! ```
//! use sumlens_tables::{File, Options, read};
//!
//! let file = File::new("class.csv", b"Class 7B\n\nStudent;Mark\n007;3,5\n".to_vec());
//! let table = read(&[file], &Options::default())?;
//! assert_eq!(table.columns, ["Student", "Mark"]);
//! assert_eq!(table.rows[0].cells[0].text(), "007");
//! assert_eq!(table.number(&table.rows[0].cells[1]), Some(3.5));
//! # Ok::<(), sumlens_tables::Error>(())
//! ```

mod cell;
mod error;
mod guard;
pub mod limits;
mod list;
mod number;
mod options;
mod percent;
mod read;
mod roles;
mod stored;
mod table;
mod write;

pub use cell::{Cell, FaultyCell};
pub use error::Error;
pub use options::{File, Header, Options, TextFiles};
pub use read::{is_named_as_table, read, read_pasted};
pub use roles::{Doubt, Guess, Role, earlier_results, guess_roles};
pub use table::{Dialect, Row, Table};
pub use write::{Format, check_writable, latex, write};
