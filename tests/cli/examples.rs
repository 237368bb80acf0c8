//! The programs in `examples/`, with what their first lines expect.

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) struct Example {
    pub(crate) problem: String,
    pub(crate) path: PathBuf,
    pub(crate) verdict: String,
    /// The number of values in the smallest input that breaks it.
    pub(crate) size: Option<u64>,
    pub(crate) cause: Option<String>,
}

impl Example {
    pub(crate) fn is_faulty(&self) -> bool {
        !["AC", "CE"].contains(&self.verdict.as_str())
    }

    pub(crate) fn name(&self) -> String {
        format!("{}/{}", self.problem, self.path.file_name().unwrap().display())
    }
}

pub(crate) fn all() -> Vec<Example> {
    under("examples")
}

/// The wrong programs that need a coincidence or a worst case. Beside each, `witness.py` prints an input that breaks it.
pub(crate) fn rare() -> Vec<Example> {
    Vec::from_iter(under("examples/rare").into_iter().filter(Example::is_faulty))
}

fn under(root: &str) -> Vec<Example> {
    let inside = |folder: &Path| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).ok()?;
        let (_, expectations) = text.lines().next()?.split_once("expect: ")?;
        let expected = |key: &str| expectations.split(' ').find_map(|pair| pair.strip_prefix(key)).map(String::from);
        let problem = path.parent()?.file_name()?.to_str()?.into();
        let (size, cause) = (expected("size=").map(|size| size.parse().unwrap()), expected("cause="));
        Some(Example {
            problem,
            verdict: expected("verdict=")?,
            size,
            cause: cause.filter(|cause| cause != "none"),
            path,
        })
    };
    let folders = inside(&Path::new(env!("CARGO_MANIFEST_DIR")).join(root));
    let mut examples = Vec::from_iter(folders.flat_map(|folder| inside(&folder)).filter_map(read));
    examples.retain(|example| {
        let config = fs::read_to_string(example.path.with_file_name("problem.toml")).unwrap_or_default();
        config.split('"').chain([&*example.name()]).all(crate::support::can_build)
    });
    examples.sort_by(|a, b| a.path.cmp(&b.path));
    examples
}
