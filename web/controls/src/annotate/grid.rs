//! The grid of sentences × judges for relative utility.

use sumlens_engine::Input;
use sumlens_engine::metrics::text::{Span, Text};
use sumlens_formats::grid::Row;
use sumlens_state::edits::{Annotation, grid_columns};
use sumlens_state::highlights::Kind;
use sumlens_state::quoting::shortened;
use sumlens_state::wording::{counted, judge_name};
use sumlens_state::{Action, Dispatch, Scene};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::cell::Cell;
use crate::buttons::{icon, icon_button, icons, pager};
use crate::spotlight::Linked;

/// About this many cells are drawn at once.
const CELLS_A_PAGE: usize = 200;

#[component]
pub fn RatingGrid(scene: &Scene) -> Html {
    let (document, grid) = (&scene.document, &*scene.document.grid);
    let source = use_memo((document.source.clone(), document.plain_source), |(raw, _)| {
        let text = Input::Source.check_bytes(raw.len()).ok().map(|()| document.source_text())?;
        Some((text.sentence_spans(), text)).filter(|(spans, _)| !spans.is_empty())
    });
    let (page, problem) = (use_state_eq(|| 0), use_state_eq(|| None::<String>));
    let Some((spans, text)) = &*source else { return Html::default() };
    let (rows, size) = (grid.by_sentence(text), (CELLS_A_PAGE / grid_columns(grid)).clamp(10, 50));
    let shown = (*page).min((spans.len() - 1) / size);
    let sheet = Sheet {
        scene,
        text,
        on_problem: Callback::from({
            let problem = problem.setter();
            move |now| problem.set(now)
        }),
    };
    let lines = (shown * size..spans.len())
        .take(size)
        .map(|at| sheet.line(at, spans[at], rows[at].map(|row| &grid.rows[row])));
    let is_blank = |row: &Option<usize>, judge| row.and_then(|at| grid.rows[at].rating(judge)).is_none();
    let judges = grid.utilities(&rows);
    let blanks: usize =
        judges.iter().map(|&(judge, _)| rows.iter().filter(|row| is_blank(row, judge)).count()).sum();
    let located = grid.rows.iter().filter(|row| text.locate(&row.sentence).is_some()).count();
    let joined = located - rows.iter().flatten().count();
    html! {
        <section class="stage panel ratings" aria-labelledby="ratings-title">
            <div class="stage-head">
                <h2 id="ratings-title">{"Ratings"}</h2>
                {pager("Sentences", shown, size, spans.len(), page.setter())}
                <button class="plain" onclick={annotate(&scene.dispatch, |_| Annotation::AddJudge)}>{icon(icons::PLUS)}{"Add judge"}</button>
            </div>
            <p class="aside">
                {"How well does each sentence suit a summary, from 0 to 10? Type, or paste a whole table from a spreadsheet into \
                  the first cell. Give sentences that say the same one letter."}
                if blanks > 0 { <strong>{format!(" {} as 0.", if blanks == 1 { "1 blank counts".into() } else { counted(blanks, "blank") + " count" })}</strong> }
                if joined > 0 { <strong>{" Where rated sentences were joined, the ratings of one count."}</strong> }
            </p>
            if let Some(problem) = &*problem { <p class="problem" role="alert">{problem}</p> }
            <div class="scroller">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{"Sentence"}</th>
                            {for (0..grid_columns(grid)).map(|judge| sheet.heading(judge))}
                            <th scope="col">{"Substitutes"}</th>
                        </tr>
                    </thead>
                    <tbody>{for lines}</tbody>
                </table>
            </div>
        </section>
    }
}

fn annotate<T: 'static>(dispatch: &Dispatch, make: impl Fn(T) -> Annotation + 'static) -> Callback<T> {
    dispatch.reform(move |value| Action::Annotate(make(value)))
}

fn typed(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

struct Sheet<'a> {
    scene: &'a Scene,
    text: &'a Text,
    on_problem: Callback<Option<String>>,
}

impl Sheet<'_> {
    fn heading(&self, judge: usize) -> Html {
        let (grid, dispatch) = (&self.scene.document.grid, &self.scene.dispatch);
        let remove = annotate(&self.scene.dispatch_as_drawn(), move |_| Annotation::RemoveJudge(judge));
        html! {
            <th scope="col">
                <div class="judge">
                    <input
                        aria-label={format!("Name of judge {}", judge + 1)}
                        placeholder={format!("Judge {}", judge + 1)}
                        maxlength="60"
                        dir="auto"
                        value={grid.judges.get(judge).cloned().unwrap_or_default()}
                        oninput={annotate(dispatch, move |event| Annotation::NameJudge(judge, typed(&event)))}
                    />
                    {icon_button(icons::CLOSE, format!("Remove {}", judge_name(grid, judge)), true, remove)}
                </div>
            </th>
        }
    }

    fn line(&self, sentence: usize, span: Span, row: Option<&Row>) -> Html {
        let (grid, dispatch) = (&self.scene.document.grid, &self.scene.dispatch);
        let anchor = row.map_or_else(|| self.text.anchor(span), |row| row.sentence.clone());
        let cell = |judge: usize| {
            let (anchor, on_problem) = (anchor.clone(), self.on_problem.clone());
            let on_paste = annotate(dispatch, move |table| {
                on_problem.emit(None);
                Annotation::Paste(judge, table)
            });
            html! {
                <td>
                    <Cell
                        {sentence} {judge} {on_paste}
                        name={format!("{}, sentence {}", judge_name(grid, judge), sentence + 1)}
                        rating={row.and_then(|row| row.rating(judge))}
                        on_rate={annotate(dispatch, move |rating| Annotation::Rate(anchor.clone(), judge, rating))}
                        on_problem={self.on_problem.clone()}
                    />
                </td>
            }
        };
        let cells: Html = (0..grid_columns(grid)).map(cell).collect();
        let evidence =
            self.scene.scored.as_ref().and_then(|scored| scored.evidence()?.relative_utility.as_ref());
        let is_chosen = evidence.is_some_and(|utility| utility.candidate.has(sentence));
        html! {
            <tr key={sentence}>
                <th scope="row">
                    <Linked link={sentence as u32} first=false class="row">
                        <span class="head">
                            <small>{sentence + 1}</small>
                            <span class="label">
                                <bdi class={classes!("sample", is_chosen.then_some(Kind::Match.class()))}>{shortened(self.text.slice(span))}</bdi>
                                if is_chosen { <span class="unseen">{" (in the candidate)"}</span> }
                            </span>
                        </span>
                    </Linked>
                </th>
                {cells}
                <td>
                    <input
                        aria-label={format!("Substitutes, sentence {}", sentence + 1)}
                        autocomplete="off"
                        maxlength="3"
                        value={row.map(|row| row.group.clone()).unwrap_or_default()}
                        oninput={annotate(dispatch, move |event| Annotation::Group(anchor.clone(), typed(&event)))}
                    />
                </td>
            </tr>
        }
    }
}
