//! The feedback as marks on the two texts.

use sumlens_engine::Input;
use sumlens_feedback::structure::Structure;
use sumlens_state::highlights::{Highlights, Kind, Link, Painter, pointed};

use super::Checked;

/// What a link is for. Each has a range of its own, below those of the readability questions.
#[derive(Clone, Copy)]
pub enum Topic {
    Step,
    Idea,
    Lift,
    Stranger,
    Signals,
}

impl Topic {
    pub fn link(self, at: usize) -> Link {
        (self as Link) << 20 | at as Link
    }
}

pub fn highlights(Checked { document, feedback }: &Checked, structure: Option<Structure>) -> Highlights {
    let mut painter = Painter::default();
    let (source, summary) = (Input::Source, Input::Candidate);
    for (at, step) in feedback.steps.iter().enumerate() {
        painter.paint(source, &step.in_source, Kind::Quiet, Topic::Step.link(at));
        painter.paint(summary, &step.in_summary, Kind::Quiet, Topic::Step.link(at));
    }
    if feedback.obstacle.is_some() {
        return painter.finish(document, &[]);
    }
    for (at, idea) in feedback.ideas.iter().enumerate() {
        let found = if idea.by_meaning { Kind::ByMeaning } else { Kind::Match };
        painter.paint(
            source,
            &idea.in_source,
            if idea.is_covered() { found } else { Kind::Missed },
            Topic::Idea.link(at),
        );
        painter.paint(summary, &idea.in_summary(), found, Topic::Idea.link(at));
    }
    for (at, lift) in feedback.lifts.iter().enumerate() {
        let kind = if lift.is_quoted { Kind::Quoted } else { Kind::Lifted };
        painter.paint(source, [&lift.in_source], kind, Topic::Lift.link(at));
        painter.paint(summary, [&lift.in_summary], kind, Topic::Lift.link(at));
    }
    for (at, place) in feedback.strangers.iter().enumerate() {
        painter.paint(summary, [place], Kind::Fault, Topic::Stranger.link(at));
    }
    for signals in feedback.signals.iter().filter(|it| Some(it.structure) == structure) {
        painter.paint(source, &signals.in_source, Kind::Quiet, Topic::Signals.link(0));
        painter.paint(summary, &signals.in_summary, Kind::Quiet, Topic::Signals.link(0));
    }
    for it in feedback.readability.iter().flat_map(pointed) {
        painter.paint(
            summary,
            [&it.place],
            if it.kind == Kind::Fault { it.kind } else { Kind::Quiet },
            it.link,
        );
    }
    painter.finish(document, &[])
}
