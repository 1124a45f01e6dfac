//! The PDF library sets no limit on what a file unpacks to, so the worker's memory has one.

const MAX_BYTES: u32 = 640 << 20;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--max-memory={MAX_BYTES}");
    }
}
