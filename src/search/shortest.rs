//! One shortest solution, by the fastest means.
