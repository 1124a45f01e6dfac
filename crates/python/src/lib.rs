//! `sumlens._native`, which `python/sumlens` wraps. Requests and answers cross as JSON, and columns as they are.

mod columns;
mod requests;
mod rows;
mod table;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::requests::{check, compare, evaluate, link, report};
    #[pymodule_export]
    use super::rows::score;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const SEED: u64 = sumlens_statistics::SEED;

    /// Runs the `sumlens` command, and gives its exit status.
    #[pyfunction]
    fn command(py: Python, arguments: Vec<std::ffi::OsString>) -> u8 {
        py.detach(|| sumlens_cli::run(arguments) as u8)
    }
}

fn value_error(error: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(format!("{error:#}"))
}
