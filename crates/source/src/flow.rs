//! Functions that may lack a `return`, and locals that are declared without a value.
