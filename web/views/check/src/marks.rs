//! The feedback as marks on the two texts.

use sumlens_engine::Input;
use sumlens_feedback::{Feedback, IdeaState, Standing, StepKind};
use sumlens_state::highlights::{Highlights, Kind, Link, Painter, pointed};

use super::Checked;

/// What a link is for. Each has a range of its own, below those of the readability questions.
#[derive(Clone, Copy)]
pub enum Topic {
    Step,
    Idea,
    Lift,
    Stranger,
    Section,
}

impl Topic {
    pub fn link(self, at: usize) -> Link {
        (self as Link) << 20 | at as Link
    }
}

/// What the marks mean, for those that this feedback can have.
pub fn key(feedback: Option<&Feedback>) -> Vec<(Kind, &'static str)> {
    let has_ideas = feedback.is_some_and(|it| !it.ideas.is_empty());
    let all = [
        (has_ideas, Kind::Match, "idea found"),
        (has_ideas, Kind::Missed, "not found yet"),
        (feedback.is_some_and(|it| !it.contradictions.is_empty()), Kind::Contradicted, "may differ"),
        (true, Kind::Lifted, "copied"),
        (true, Kind::Quoted, "quoted"),
        (true, Kind::Fault, "check this"),
    ];
    all.into_iter().filter(|it| it.0).map(|it| (it.1, it.2)).collect()
}

pub fn highlights(Checked { document, feedback }: &Checked) -> Highlights {
    let mut painter = Painter::default();
    let (source, summary) = (Input::Source, Input::Candidate);
    for (at, step) in feedback.steps.iter().enumerate() {
        let kind = if step.kind == StepKind::Contradicted { Kind::Contradicted } else { Kind::Quiet };
        painter.paint(source, &step.in_source, kind, Topic::Step.link(at));
        painter.paint(summary, &step.in_summary, kind, Topic::Step.link(at));
    }
    if feedback.obstacle.is_some() {
        return painter.finish(document, &[]);
    }
    for (at, idea) in feedback.ideas.iter().enumerate() {
        let kind = match (idea.standing, idea.state()) {
            (Standing::NotFound, _) => Kind::Missed,
            (_, IdeaState::Found) if idea.by_meaning => Kind::ByMeaning,
            (_, IdeaState::Found) => Kind::Match,
            _ => Kind::Quiet,
        };
        painter.paint(source, &idea.in_source, kind, Topic::Idea.link(at));
        painter.paint(summary, &idea.in_summary(), kind, Topic::Idea.link(at));
    }
    for (at, section) in feedback.map.iter().enumerate() {
        painter.paint(source, [&section.in_source], Kind::Quiet, Topic::Section.link(at));
        painter.paint(summary, &section.in_summary, Kind::Quiet, Topic::Section.link(at));
    }
    for (at, lift) in feedback.lifts.iter().enumerate() {
        let kind = if lift.is_quoted { Kind::Quoted } else { Kind::Lifted };
        painter.paint(source, [&lift.in_source], kind, Topic::Lift.link(at));
        painter.paint(summary, [&lift.in_summary], kind, Topic::Lift.link(at));
    }
    for (at, place) in feedback.strangers.iter().enumerate() {
        painter.paint(summary, [place], Kind::Fault, Topic::Stranger.link(at));
    }
    for it in feedback.readability.iter().flat_map(pointed).filter(|it| it.kind == Kind::Fault) {
        painter.paint(summary, [&it.place], it.kind, it.link);
    }
    painter.finish(document, &[])
}
