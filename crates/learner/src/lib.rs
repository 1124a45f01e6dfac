//! A grader that learns from a teacher's grades.
