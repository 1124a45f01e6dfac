//! A class or a corpus, scored as a table.
