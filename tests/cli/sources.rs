//! What upsolve reads in a source: its language, its imports, its files and its compile errors.
