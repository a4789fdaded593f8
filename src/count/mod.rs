//! Exact counting.
