//! The short-summary grader of Aguirre and others.
