//! The full worker, which the page downloads when it first needs it.

fn main() {
    sumlens_worker::serve();
}
