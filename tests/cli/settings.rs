//! Whatever bears on a verdict is honoured, or refused by name.
