//! What online-judge-tools downloads: the usual pairs, such as `sample-1.in`, in one folder.

pub(super) const TESTS: &str = "test";
