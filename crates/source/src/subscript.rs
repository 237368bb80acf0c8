//! The array that is indexed at a line and column.
