//! Findings that may not be the program's fault never end a search.
