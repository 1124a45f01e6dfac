use std::path::PathBuf;

pub fn folder() -> PathBuf {
    let set = |name| std::env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
    let user_cache =
        set("XDG_CACHE_HOME").unwrap_or_else(|| std::env::home_dir().unwrap_or_default().join(".cache"));
    set("SUMLENS_MODEL")
        .unwrap_or_else(|| set("SUMLENS_CACHE").unwrap_or(user_cache.join("sumlens")).join("model"))
}
