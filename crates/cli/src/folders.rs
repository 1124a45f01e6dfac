//! Where the command looks for what it does not carry.

use std::env;
use std::path::PathBuf;

/// The one that scripts/tools.sh fills.
pub fn cache() -> Option<PathBuf> {
    let caches = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    variable("SUMLENS_CACHE").or_else(|| Some(caches()?.join("sumlens")))
}

pub fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
