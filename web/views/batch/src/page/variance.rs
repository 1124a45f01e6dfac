//! What the scores' variance comes from.

use sumlens_engine::limits::grouped;
use sumlens_state::numbers::{decimals, percent};
use sumlens_statistics::{Anova, Effect, p_value_text};
use yew::prelude::*;

use super::charts;

pub fn variance(anova: &Anova) -> Html {
    let row = |name: &str, share: f64, degrees: usize, squares: f64, test: Html| {
        html! {
            <tr>
                <th scope="row">{name}</th>
                <td class="bar-cell">{charts::bar(share)}</td>
                <td>{percent(share)}</td>
                <td>{grouped(degrees)}</td>
                <td>{decimals(squares, 4)}</td>
                {test}
            </tr>
        }
    };
    let effect = |it: &Effect| {
        let name = match &*it.name {
            "system" => "The system",
            "document" => "The document",
            _ => "The reference's writer",
        };
        let test = match it.f.zip(it.p) {
            Some((f, p)) => html! { <><td>{decimals(f, 2)}</td><td>{p_value_text(p)}</td></> },
            None => html! { <td colspan="2">{it.undefined.clone()}</td> },
        };
        row(name, it.share, it.degrees, it.sum_of_squares, test)
    };
    let rest = &anova.residual;
    html! {
        <section class="panel narrow" aria-label="Analysis of variance">
            <h3>{"What makes this score vary"}</h3>
            <div class="scrolls" tabindex="0" role="group" aria-label="Effects">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{"Factor"}</th>
                            <th scope="col" colspan="2">{"Share of the variance"}</th>
                            {for ["Degrees of freedom", "Sum of squares", "F", "p"].map(|it| html! { <th scope="col">{it}</th> })}
                        </tr>
                    </thead>
                    <tbody>
                        {for anova.effects.iter().map(effect)}
                        {row("Unexplained", rest.share, rest.degrees, rest.sum_of_squares, html! { <td colspan="2" /> })}
                    </tbody>
                </table>
            </div>
            <p class="aside">
                {"An analysis of variance: main effects, type II sums of squares. Where the document or the reference's \
                  writer explains more than the system, a few documents or one reference cannot rank systems."}
            </p>
            if anova.effects.iter().all(|it| it.name != "writer") {
                <p class="aside">
                    {"To see how much the reference's writer matters, give several references and choose “Score against \
                      each reference alone” under “Columns and settings”."}
                </p>
            } else {
                <p class="aside">
                    {"One summary's scores against several references are not independent, which makes p too small for \
                      the system and the document. Use “Compare systems” to test a difference."}
                </p>
            }
        </section>
    }
}
