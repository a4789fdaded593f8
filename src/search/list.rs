//! Every solution, in solution order.
