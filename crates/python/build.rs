fn main() {
    // For a build without maturin on macOS, where the interpreter's symbols are found at run time.
    pyo3_build_config::add_extension_module_link_args();
}
