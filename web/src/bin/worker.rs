fn main() {
    sumlens_web::serve_worker();
}
