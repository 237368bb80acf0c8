//! The causes that `why` names, and those that it must not.
