fn main() {
    yew::Renderer::<sumlens_web::App>::with_root(sumlens_web::mount_point()).render();
}
