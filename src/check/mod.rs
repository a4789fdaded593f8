//! Judging another program's paths and traces.
