//! Passes the page from the first module to the full one, with nothing lost.
//!
//! The site may have been updated in between, so documents travel in their saved, versioned form.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, head, window};
use js_sys::{Array, Object, Promise};
use sumlens_engine::Input;
use sumlens_formats::{Document, saved};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::autosave::Store;
use crate::components::{App, AppProps};
use crate::state::{Notice, State};
use crate::workbench::{NEW_IDEA_ID, Tab};
use crate::{IS_FULL, Shared, browser};

/// Stands for the present source in an undo step, so that fifty steps do not copy a book fifty times.
const SAME_SOURCE: &str = "\0";
const ERRAND_POLL_MS: u32 = 50;

#[wasm_bindgen]
extern "C" {
    pub type Module;
    #[wasm_bindgen(method, catch, js_name = default)]
    fn init(this: &Module, options: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn take_over(this: &Module, luggage: &Array) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    pub fn mount(this: &Module, root: &web_sys::Element);
}

thread_local! {
    static PAGE: RefCell<Option<yew::AppHandle<App>>> = RefCell::default();
    static ERRANDS: Rc<()> = Rc::default();
}

/// While one lives, such as a file being read, the handover waits: its result would go to the old page.
pub struct Errand(#[expect(dead_code, reason = "it is counted, not read")] Rc<()>);

impl Errand {
    pub fn begin() -> Self {
        Self(ERRANDS.with(Rc::clone))
    }
}

/// What the first module leaves to the full one.
pub struct Arrival {
    pub state: State,
    pub known_autosave: Option<String>,
}

pub fn mount(arrival: Option<Arrival>) {
    let props = AppProps { arrival: arrival.map(Shared::from) };
    PAGE.set(Some(yew::Renderer::with_root_and_props(browser::mount_point(), props).render()));
}

/// Downloads the full module once it is needed, and hands over. Returns what to show meanwhile, and
/// whether it is still on its way.
#[hook]
pub fn use_handover(
    is_needed: bool,
    state: &UseReducerHandle<State>,
    store: &Rc<RefCell<Store>>,
) -> (Html, bool) {
    let (attempts, has_failed) = (use_mut_ref(|| 0), use_state_eq(|| false));
    use_effect_with(is_needed && !*has_failed, {
        let (state, store, has_failed) = (state.clone(), store.clone(), has_failed.setter());
        move |&is_wanted| {
            if is_wanted && !IS_FULL {
                let attempt = attempts.replace_with(|count| *count + 1);
                wasm_bindgen_futures::spawn_local(async move {
                    let full = download(
                        "sumlens-full",
                        &["extracts.css", "check.css", "meaning.css", "learn.css"],
                        attempt,
                    )
                    .await;
                    while ERRANDS.with(Rc::strong_count) > 1 {
                        TimeoutFuture::new(ERRAND_POLL_MS).await;
                    }
                    has_failed.set(full.and_then(|full| leave(&full, &state, &store.borrow())).is_err())
                });
            }
        }
    });
    let is_coming = is_needed && !*has_failed;
    let meanwhile = html! {
        if is_needed && *has_failed {
            {failure(has_failed.setter())}
        } else if is_needed {
            <div class="toasts" role="status"><p class="toast">{"Loading the rest of Sumlens…"}</p></div>
        }
    };
    (meanwhile, is_coming)
}

pub fn failure(has_failed: UseStateSetter<bool>) -> Html {
    html! {
        <div class="banner" role="alert">
            <p>{"This needs a part of Sumlens that could not be downloaded. Your texts are intact. Check the network."}</p>
            <button onclick={move |_| has_failed.set(false)}>{"Try again"}</button>
        </div>
    }
}

/// Loads a module with its stylesheets.
pub async fn download(name: &str, styles: &[&str], attempt: u32) -> Result<Module, JsValue> {
    let address = |file: &str| browser::file_address(file, attempt);
    for file in styles {
        let style = document().create_element("link")?;
        style.set_attribute("rel", "stylesheet")?;
        style.set_attribute("href", &address(file))?;
        head().append_child(&style)?;
    }
    let module: Module =
        JsFuture::from(browser::import(&address(&format!("{name}.js")))).await?.unchecked_into();
    let options = Object::new();
    js_sys::Reflect::set(&options, &"module_or_path".into(), &address(&format!("{name}_bg.wasm")).into())?;
    JsFuture::from(module.init(&options)?).await.map(|_| module)
}

fn leave(full: &Module, state: &UseReducerHandle<State>, store: &Store) -> Result<(), JsValue> {
    // An earlier download has handed over already.
    if PAGE.with_borrow(Option::is_none) {
        return Ok(());
    }
    let focused = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
    // Leaving a box reports what was typed in it last.
    _ = focused.as_ref().map(HtmlElement::blur);
    let state = state.clone();
    let steps = |steps: &[Document]| {
        let mut steps = steps.to_vec();
        for step in steps.iter_mut().filter(|step| step.source == state.document.source) {
            step.source = SAME_SOURCE.into();
        }
        saved::write_with_earlier(&Document::default(), &steps)
    };
    let work = saved::write_with_earlier(&state.document, &state.earlier);
    let luggage = Array::of4(
        &work.into(),
        &steps(&state.undo).into(),
        &steps(&state.redo).into(),
        &store.known.as_deref().into(),
    );
    luggage.push(&state.marking.is_some().into());
    luggage.push(&focused.into());
    luggage.push(&(state.bench.tab == Tab::Ideas).into());
    luggage.push(&state.notice.as_ref().map(|notice| &*notice.text).into());
    luggage.push(&state.notice.as_ref().is_some_and(|notice| notice.failed).into());
    luggage.push(&state.wants_report.into());
    full.take_over(&luggage)?;
    _ = PAGE.take().map(yew::AppHandle::destroy);
    Ok(())
}

/// The full module's side.
pub fn take_over(luggage: &Array) {
    let read = |at: u32| {
        let json = luggage.get(at).as_string().unwrap_or_default();
        saved::read_with_earlier(&json).unwrap_or_else(|error| wasm_bindgen::throw_str(&error.to_string()))
    };
    let ((document, earlier), (_, undo), (_, redo)) = (read(0), read(1), read(2));
    let mut state = State::new(document, earlier);
    (state.undo, state.redo) = (undo, redo);
    for step in state.undo.iter_mut().chain(&mut state.redo).filter(|step| &*step.source == SAME_SOURCE) {
        step.source = state.document.source.clone();
    }
    state.marking = luggage.get(4).is_truthy().then_some(Input::Reference(0));
    state.notice = luggage.get(7).as_string().map(|text| Notice { text, failed: luggage.get(8).is_truthy() });
    state.wants_report = luggage.get(9).is_truthy();
    let wants_ideas = luggage.get(6).is_truthy();
    state.bench.tab = if wants_ideas { Tab::Ideas } else { Tab::Score };
    let restore = keep_place(luggage.get(5).dyn_into().ok());
    // The first module's page is taken down later, and must find its elements where it left them.
    let old = browser::mount_point();
    _ = old.clone_node().and_then(|empty| old.replace_with_with_node_1(&empty));
    mount(Some(Arrival { state, known_autosave: luggage.get(3).as_string() }));
    Timeout::new(0, restore).forget();
    _ = wants_ideas.then(|| browser::focus_soon(NEW_IDEA_ID));
}

/// Returns what puts the open folds, the scroll position, the focus and the caret back.
fn keep_place(focused: Option<HtmlElement>) -> impl FnOnce() {
    let scrolled = window().scroll_y().unwrap_or_default();
    let caret = focused
        .as_ref()
        .and_then(|it| it.dyn_ref::<HtmlTextAreaElement>())
        .and_then(|it| it.selection_start().ok()?.zip(it.selection_end().ok()?));
    let folds = || {
        let folds = document().get_elements_by_tag_name("details");
        (0..folds.length()).filter_map(move |at| folds.item(at))
    };
    let open: Vec<String> = folds().filter(|it| it.has_attribute("open")).map(|it| it.class_name()).collect();
    move || {
        folds().filter(|it| open.contains(&it.class_name())).for_each(|it| _ = it.set_attribute("open", ""));
        if let Some(twin) = focused.and_then(|it| document().get_element_by_id(&it.id())) {
            _ = twin.unchecked_ref::<HtmlElement>().focus();
            _ = caret.map(|(start, end)| {
                twin.unchecked_ref::<HtmlTextAreaElement>().set_selection_range(start, end)
            });
        }
        window().scroll_to_with_x_and_y(0.0, scrolled);
    }
}
