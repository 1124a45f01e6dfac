//! The marks of the chosen score, with those of the language steps.

use sumlens_engine::{Input, Metric};
pub use sumlens_report::highlights::*;

use crate::Shared;
use crate::language::changes;
use crate::scores::Scored;

/// None before the first scores. The last three arguments are those of [`Painter::of_score`].
pub fn of_latest(
    scored: &Option<Shared<Scored>>,
    card: Metric,
    reference: Option<usize>,
    marking: Option<Input>,
) -> Highlights {
    let Some(scored) = scored else { return Highlights::default() };
    let (mut painter, legend) =
        Painter::of_score(&scored.document, scored.evidence(), card, reference, marking);
    for change in changes(scored) {
        painter.paint(change.input, [&change.replacement.place], Kind::Quiet, change.link);
    }
    painter.finish(&scored.document, legend)
}
