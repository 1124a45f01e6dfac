//! Which columns say whose a summary is, and of what.

use super::content::{Content, Kind};
use super::name::Hint::*;
use super::{Columns, Role};

impl Columns {
    pub(super) fn find_labels(&mut self, has_source: bool) {
        self.find_person();
        let is_filled = |it: &Content| it.is_label() && it.kind != Kind::Blank;
        self.give(Role::System, |hint, _| hint == SystemId);
        self.give(Role::System, |hint, it| hint == System && is_filled(it));
        if !self.has(Role::Name) {
            self.give(Role::System, |hint, it| hint == File && it.repeats());
        }
        if !self.has(Role::Name) || self.has(Role::Reference) {
            let role = if self.has(Role::System) { Role::Variant } else { Role::System };
            self.give(role, |hint, it| hint == Prompt && is_filled(it) && it.distinct > 1);
        }
        self.give(Role::Document, |hint, _| hint == DocumentId);
        self.give(Role::Document, |hint, it| {
            hint == Source && is_filled(it) && !(has_source && it.distinct == 1)
        });
        if self.has(Role::System) {
            self.give(Role::Document, |hint, it| hint == Id && it.repeats());
        }
        let has_references = self.has(Role::Reference);
        self.give(Role::Writer, |hint, it| hint == Writer && (has_references || it.repeats()));
        self.give(Role::Name, |hint, _| hint == Writer);
        self.give(Role::Name, |hint, _| hint == Id);
        self.give(Role::Name, |hint, it| {
            matches!(hint, Unknown | Unnamed | File) && it.kind == Kind::Labels && !it.repeats()
        });
        self.give(Role::Name, |hint, it| hint == Unnamed && it.counts_rows);
        self.give(Role::Name, |hint, _| hint == Student);
    }

    /// The best of the columns that are filled: a whole name, its parts, a login, an email address, a number.
    fn find_person(&mut self) {
        let is_written = |it: &Content| it.kind != Kind::Numbers && it.is_mostly_filled;
        self.give(Role::Name, |hint, it| hint == Student && is_written(it) && it.words >= 1.5);
        let is_whole = self.has(Role::Name) && !self.0.iter().any(|it| it.hint == FamilyName);
        for wanted in [FamilyName, Student, GivenName, Login] {
            self.give(Role::Name, |hint, it| hint == wanted && is_written(it));
        }
        // Beside "Apellidos", "Nombre" is the given name.
        let has_family_name = self.with(Role::Name).any(|it| it.hint == FamilyName);
        if has_family_name
            || !is_whole && self.with(Role::Name).any(|it| it.hint == Student && it.content.words < 1.5)
        {
            self.give(Role::GivenName, |hint, it| hint == GivenName && is_written(it));
            self.give(Role::GivenName, |hint, it| hint == Student && is_written(it) && has_family_name);
        }
        self.give(Role::Name, |_, it| it.are_emails && !it.is_constant());
        self.give(Role::Name, |hint, it| matches!(hint, Student | Login) && it.kind != Kind::Blank);
    }
}
