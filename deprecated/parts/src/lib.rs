//! Use `sumlens-controls` and `sumlens-services`.

pub use sumlens_controls::{buttons as controls, fields, menu};
pub use sumlens_state::numbers;

pub mod browser {
    pub use sumlens_services::browser::*;
    pub use sumlens_services::files::*;
}
