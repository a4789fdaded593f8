//! The maze as junctions and corridors.
