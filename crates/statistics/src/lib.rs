//! Intervals, paired tests, correlations and analysis of variance.
