//! What a visitor downloads first: the Playground's first screen.

fn main() {
    sumlens_web::start();
}
