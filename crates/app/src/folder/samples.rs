//! A folder's tests: the few small ones that a page shows, and a zip of others.

use std::fs;
use std::io::Write;

use upsolve_judge::{Config, Problem, Test};

use super::{Field, Folder, file_name, free_path, rename};
use crate::error::Error;

pub(crate) const MOST_ZIP_BYTES: usize = 256 << 20;
/// More or longer tests than this are judged, but not shown.
const MOST_SHOWN: usize = 20;
const LONGEST_SHOWN: u64 = 16 << 10;

#[derive(Debug)]
pub(crate) struct Sample {
    pub(crate) name: String,
    pub(crate) input: Field,
    pub(crate) answer: Field,
}

impl Folder {
    /// In natural order, and then an empty one to type into.
    pub(crate) fn samples(&self) -> Vec<Sample> {
        let tests = self.path.join("tests");
        let sample = |name: &str| {
            let extension = if tests.join(format!("{name}.ans")).exists() { "ans" } else { "out" };
            let field = |extension| Field::with_id(&format!("tests/{name}.{extension}"));
            Some(Sample { name: name.into(), input: field("in")?, answer: field(extension)? })
        };
        let is_short = |sample: &Sample| {
            let length = |field| Some(self.path_of(field).ok()??.metadata().ok()?.len());
            [&sample.input, &sample.answer].into_iter().filter_map(length).all(|bytes| bytes <= LONGEST_SHOWN)
        };
        let files = fs::read_dir(&tests).into_iter().flatten().flatten().map(|entry| file_name(&entry.path()));
        let mut names = Vec::from_iter(files.filter_map(|file| Some(file.rsplit_once('.')?.0.to_owned())));
        names.sort_by(|a, b| natord::compare(a, b));
        names.dedup();
        let unused = (1..).map(|number| format!("sample-{number}")).find(|name| !names.contains(name));
        let shown = names.iter().filter_map(|name| sample(name)).filter(is_short).take(MOST_SHOWN);
        shown.chain(unused.and_then(|name| sample(&name))).collect()
    }

    pub(crate) fn has_own_tests(&self) -> bool {
        fs::read_dir(self.path.join("tests")).is_ok_and(|mut entries| entries.next().is_some())
    }

    /// The names and the inputs of those that come from the contest, and so are known to be legal.
    pub(crate) fn legal_inputs(&self) -> Vec<(String, String)> {
        let real = self.samples().into_iter().filter(|sample| !Test::is_counterexample(&sample.name));
        let inputs = real.filter_map(|sample| Some((sample.name, self.text(&sample.input).ok()?)));
        inputs.filter(|(_, input)| !input.is_empty()).collect()
    }

    /// Keeps a zip of tests, and makes it the problem's. It stays packed, so that its checker and limits hold too.
    pub(crate) fn add_zip(&self, bytes: &[u8]) -> Result<(), Error> {
        let cannot_write = |error| upsolve_judge::Error::writing(&self.path, error);
        fs::create_dir_all(&self.path).map_err(cannot_write)?;
        let staging = tempfile::tempdir_in(&self.path).map_err(cannot_write)?;
        let staged = staging.path().join("data.zip");
        fs::File::create(&staged).and_then(|mut file| file.write_all(bytes)).map_err(cannot_write)?;
        let mut trial = Config::default();
        trial.tests = Some(staged.clone());
        Problem::load(staging.path(), trial)?;

        let path = free_path(&self.file("data.zip")?);
        rename(&staged, &path)?;
        self.set_key("tests", &file_name(&path))
    }
}
