use std::sync::Arc;

use sumlens_engine::limits::MAX_LEXICON_BYTES;
use sumlens_engine::metrics::analysis::Analysis;
use sumlens_engine::metrics::meaning::Entailment;
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::{Anchor, Language, Lexicon};
use sumlens_engine::{Error, Models, Pass};

use crate::coverage::{Ideas, Origin};
use crate::review::{Review, too_long};
use crate::source::Source;
use crate::{Feedback, Progress, Task, guesses, ideas};

/// What the key ideas depend on: the question, the given ideas, the marks, whether to guess, and the models.
type IdeasKey = (String, Vec<GivenUnit>, Vec<Anchor>, bool, bool, Option<Entailment>);
type Draft = (Arc<str>, Option<Arc<Analysis>>);

/// Checks summaries. It remembers the last source, its ideas and the earlier draft; feedback never depends on
/// what came before.
#[derive(Default)]
pub struct Checker {
    lexicon: Lexicon,
    /// With the language that was asked for.
    source: Option<(Source, Option<Language>)>,
    ideas: Option<(IdeasKey, Ideas)>,
    /// A model's output was lacking for them, so they serve this check only.
    are_ideas_void: bool,
    /// It holds for as long as `ideas` do.
    earlier: Option<(Draft, Option<Progress>)>,
    models: Models,
}

impl Checker {
    /// Gives it the models that tasks may ask for.
    pub fn set_models(&mut self, models: Models) {
        (self.models, self.ideas) = (models, None);
    }

    /// # Errors
    /// If a text is past a limit, or the task needs a model that is absent or fails.
    pub fn check(&mut self, task: &Task) -> Result<Feedback, Error> {
        self.check_with(task, Pass::finish)
    }

    /// Like [`Self::check`], but does not wait for a deferred entailment model: see [`Pass::finish_so_far`].
    pub fn check_so_far(&mut self, task: &Task) -> Result<Feedback, Error> {
        self.check_with(task, Pass::finish_so_far)
    }

    fn check_with(&mut self, task: &Task, finish: fn(Pass) -> Result<(), Error>) -> Result<Feedback, Error> {
        let absent = "Matching by meaning needs the model, which has not been loaded.";
        let models =
            self.models.select(task.meaning, task.entailment).ok_or_else(|| Error::Invalid(absent.into()))?;
        let pass = models.begin_pass();
        let feedback = self.feedback(task, &models);
        if std::mem::take(&mut self.are_ideas_void) {
            self.ideas = None;
        }
        finish(pass).and(feedback)
    }

    fn feedback(&mut self, task: &Task, models: &Models) -> Result<Feedback, Error> {
        let mut conventions = self.lexicon.conventions();
        if std::mem::replace(&mut conventions.clean, task.clean) != task.clean
            || self.lexicon.footprint() > MAX_LEXICON_BYTES
        {
            *self =
                Self { models: self.models.clone(), lexicon: Lexicon::new(conventions), ..Self::default() };
        }
        let lexicon = &mut self.lexicon;
        if self.source.take_if(|it| (it.0.prepared.raw(), it.1) != (&task.source, task.language)).is_some() {
            self.ideas = None;
        }
        let (source, _) = match &mut self.source {
            Some(known) => known,
            unknown => {
                unknown.insert((Source::new(task.source.clone(), task.language, lexicon)?, task.language))
            }
        };
        // The models know English only.
        let meaning = models.meaning().filter(|_| source.language == Language::English);
        let Task { guesses_nothing, entailment, .. } = *task;
        let question = task.assignment.question.clone();
        let key =
            (question, task.ideas.clone(), task.marked.clone(), guesses_nothing, task.meaning, entailment);
        self.ideas.take_if(|(known, _)| *known != key);
        let (_, ideas) = match &mut self.ideas {
            Some(known) => known,
            unknown => {
                let pass = models.begin_pass();
                let (all, origin) = match ideas::marked(&task.marked, source, lexicon) {
                    _ if !task.ideas.is_empty() => {
                        (ideas::given(&task.ideas, source, meaning, lexicon), Origin::Teacher)
                    }
                    marked if !marked.is_empty() => (marked, Origin::Marked),
                    none if guesses_nothing => (none, Origin::Guessed),
                    _ => (guesses::guessed(source, &task.assignment.question, lexicon), Origin::Guessed),
                };
                let ideas = Ideas::new(all, origin, source, meaning, lexicon).map_err(too_long)?;
                (self.earlier, self.are_ideas_void) = (None, pass.is_void());
                unknown.insert((key, ideas))
            }
        };

        let mut review = Review { source, ideas, assignment: &task.assignment, meaning, lexicon };
        let mut feedback =
            review.of(&task.summary, task.analysis.as_deref(), &task.pointers, task.meant.as_ref())?;
        if let Some(draft) = task.draft.as_ref().filter(|(text, _)| *text != task.summary) {
            self.earlier.take_if(|(known, _)| known != draft);
            let pass = models.begin_pass();
            let mut progress = || Some(review.of(&draft.0, draft.1.as_deref(), &[], None).ok()?.progress());
            feedback.earlier = self.earlier.get_or_insert_with(|| (draft.clone(), progress())).1;
            self.earlier.take_if(|_| pass.is_void());
        }
        Ok(feedback)
    }
}
