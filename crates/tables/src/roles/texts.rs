//! Which columns hold the summaries, their references and their sources.

use super::content::{Content, Kind};
use super::name::Hint::{self, *};
use super::{Columns, Doubt, Role};

/// A text of this many words is no summary, whatever stands beside it.
const SURELY_SOURCE: f64 = 200.0;

/// Whether it holds texts that its name does not explain.
fn is_open(hint: Hint, content: &Content) -> bool {
    matches!(hint, Unknown | Unnamed | Text) && content.kind == Kind::Prose && content.words >= 4.0
}

impl Columns {
    pub(super) fn find_texts(&mut self, has_source: bool) -> Vec<Doubt> {
        self.find_summarised_abstract();
        let mut doubts = Vec::from_iter(self.output_beside_another());
        self.find_named_summaries();
        doubts.extend(self.find_source(has_source));
        // Beside references, a column of texts is most likely named for its system.
        if !self.has(Role::Candidate) {
            self.give(Role::Candidate, |hint, it| hint == Text && it.may_be_text());
        }
        let has_systems = self.with(Role::Candidate).any(|it| it.hint == System || it.is_file());
        if !self.has(Role::Candidate) || self.has(Role::Reference) || has_systems {
            self.give(Role::Candidate, |hint, it| is_open(hint, it) && !it.is_constant());
        }
        for hints in [[Unknown, Unnamed], [Student, Student]] {
            if !self.has(Role::Candidate) {
                self.give(Role::Candidate, |hint, it| hints.contains(&hint) && it.kind == Kind::Prose);
            }
        }
        doubts.extend(self.second_answers(has_source));
        for column in self.0.iter_mut().filter(|it| has_source && it.role == Role::Source) {
            (column.role, column.hint) = (Role::Other, Aside);
        }
        doubts
    }

    fn prose(&self, hint: Hint) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&at| self.0[at].hint == hint && self.0[at].content.kind == Kind::Prose)
    }

    /// An abstract is a paper's reference, but beside a "tldr" and an output it is the source.
    fn find_summarised_abstract(&mut self) {
        let has = |hint| self.prose(hint).next().is_some();
        let is_source = has(Summary) && (has(Output) || has(System)) && !has(Source) && !has(Text);
        self.0.iter_mut().filter(|it| is_source && it.heading == "abstract").for_each(|it| it.hint = Source);
    }

    /// Instruction data sets call their reference "output", and evaluation libraries a model's summary.
    fn output_beside_another(&mut self) -> Option<Doubt> {
        let column = self.prose(Output).find(|&at| self.0[at].heading == "output")?;
        let is_reply = |&at: &usize| self.0[at].hint != Summary || !self.0[at].heading.contains("summar");
        let has_another =
            self.prose(Output).chain(self.prose(Summary)).filter(is_reply).any(|at| at != column);
        (has_another && self.prose(Reference).next().is_none()).then(|| {
            self.0[column].role = Role::Reference;
            Doubt { column, roles: [Role::Reference, Role::Candidate] }
        })
    }

    fn find_named_summaries(&mut self) {
        // Forms add columns that nobody fills.
        let has_texts = |it: &Content| it.may_be_text() && it.kind != Kind::Blank;
        let has_summaries = self.0.iter().any(|it| it.hint == Summary && it.content.kind == Kind::Prose);
        self.give(Role::Reference, |hint, it| {
            hint == Reference && (has_texts(it) || it.kind == Kind::Blank && !has_summaries)
                || hint == Human && it.kind == Kind::Prose
        });
        self.give(Role::Candidate, |hint, it| matches!(hint, Output | System) && it.kind == Kind::Prose);
        // If "system_a" holds summaries, so does "system_b", however short they are.
        if self.with(Role::Candidate).any(|it| it.hint == System) {
            self.give(Role::Candidate, |hint, it| hint == System && it.may_be_text() && !it.repeats());
        }
        // Beside summaries, a "predicted" column of labels is more likely a grader's.
        if !has_summaries {
            self.give(Role::Candidate, |hint, it| hint == Output && it.may_be_text());
        }
        // Data sets call their reference "summary", and systems' summaries are added beside it.
        let has_documents = self.0.iter().any(|it| {
            matches!(it.hint, Source | Text) && it.content.kind == Kind::Prose && !it.content.is_constant()
        });
        if has_documents && !self.has(Role::Reference) && self.prose(Summary).count() > 1 {
            self.0.iter_mut().filter(|it| it.heading == "summary").for_each(|it| it.role = Role::Reference);
        }
        let has_others = self.has(Role::Candidate)
            || has_documents && self.0.iter().any(|it| it.hint == Unknown && is_open(it.hint, &it.content));
        let role = if has_others && !self.has(Role::Reference) { Role::Reference } else { Role::Candidate };
        self.give(role, |hint, it| {
            hint == Summary && if has_summaries { it.kind == Kind::Prose } else { it.may_be_text() }
        });
    }

    /// It is found even where one is stated, so that its column is not taken for summaries.
    fn find_source(&mut self, has_source: bool) -> Option<Doubt> {
        // Of an instruction and an article, the longer.
        let has_summaries = self.has(Role::Candidate);
        let words = |at: &usize| self.0[*at].content.words;
        let named =
            self.prose(Source).chain(self.prose(Prompt)).chain(self.prose(Text).filter(|_| has_summaries));
        let is_outdone =
            |at: &usize| has_summaries && self.prose(Unknown).any(|other| words(&other) >= 4.0 * words(at));
        let named = named.max_by(|a, b| words(a).total_cmp(&words(b))).filter(|at| !is_outdone(at));
        named.into_iter().for_each(|at| self.0[at].role = Role::Source);
        let mut doubt = None;
        if let Some(column) = self.likely_source().filter(|_| !self.has(Role::Source)) {
            let Content { words, .. } = self.0[column].content;
            let is_sure = words >= SURELY_SOURCE && (has_summaries || !has_source)
                || self.0[column].content.is_constant();
            // Short references make any long summary look like a source.
            let may_be_summaries = !is_sure && self.0[column].hint != Text && self.has(Role::Reference);
            if !has_source || is_sure || has_summaries && !may_be_summaries {
                self.0[column].role = Role::Source;
                doubt = may_be_summaries.then_some(Doubt { column, roles: [Role::Source, Role::Candidate] });
            }
        }
        doubt
    }

    /// A source is at least twice as long as the other texts, or longer and the same in every row. Some summaries
    /// must be left.
    fn likely_source(&self) -> Option<usize> {
        let words = |at: &usize| self.0[*at].content.words;
        let is_free =
            |at: &usize| self.0[*at].role == Role::Other && is_open(self.0[*at].hint, &self.0[*at].content);
        let longest = (0..self.0.len()).filter(is_free).max_by(|a, b| words(a).total_cmp(&words(b)))?;
        let others = || {
            (0..self.0.len()).filter(|at| *at != longest && (self.0[*at].role != Role::Other || is_free(at)))
        };
        let factor = if self.0[longest].content.is_constant() { 1.0 } else { 2.0 };
        let leaves_summaries = others().any(|at| self.0[at].role != Role::Reference);
        (leaves_summaries && others().all(|at| words(&longest) >= factor * words(&at))).then_some(longest)
    }

    /// A form may ask other questions too, which nothing tells from systems that summarised one source.
    fn second_answers(&self, has_source: bool) -> Vec<Doubt> {
        let has_people = self.0.iter().any(|it| {
            matches!(it.hint, Student | FamilyName | Login) || it.content.are_emails || it.is_question
        });
        let is_form = has_people && !self.has(Role::Reference) && (has_source || !self.has(Role::Source));
        let answers = (0..self.0.len()).filter(|&at| self.0[at].role == Role::Candidate);
        let are_systems = self.with(Role::Candidate).any(|it| matches!(it.hint, System | Output));
        let is_unclear = is_form && !are_systems && answers.clone().count() > 1;
        answers
            .filter(|_| is_unclear)
            .map(|column| Doubt { column, roles: [Role::Candidate, Role::Other] })
            .collect()
    }
}
