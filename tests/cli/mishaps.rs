//! Faults of the machine, of the cache or of a test file are never the program's.
