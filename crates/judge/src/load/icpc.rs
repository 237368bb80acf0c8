//! ICPC problem packages, in the legacy and the 2025-09 format.

use std::path::{Path, PathBuf};
use std::time::Duration;

use upsolve_runner::units;

use super::pairs;
use super::stated::{Layout, Method, Stated, StatedGroup};
use super::yaml::Yaml;
use crate::compare::{Comparison, LetterCase, TokenRules};
use crate::problem::Validator;
use crate::{Convention, Error, Fault, Notice, files};

/// A package may leave its time limit to be worked out from its submissions. This is generous.
const GUESSED_SECONDS: u64 = 5;
const USUAL_MEMORY_MIB: f64 = 2048.0;
/// The fastest first, for choosing a reference.
const LANGUAGES: [&str; 8] = ["cpp", "cc", "cxx", "c++", "c", "rs", "java", "py"];

pub(super) fn is_package(root: &Path) -> bool {
    let is_only_data = |entries: Vec<PathBuf>| entries.iter().all(|entry| entry.ends_with("sample"));
    let has_data = root.join("data/secret").is_dir()
        || (root.join("data/sample").is_dir() && files::entries(&root.join("data")).is_ok_and(is_only_data));
    has_data || (root.join("problem.yaml").is_file() && !root.join("testdata").is_dir())
}

pub(super) fn load(root: &Path) -> Result<Layout, Error> {
    let yaml = Yaml::read(&root.join("problem.yaml"))?;
    let kinds = [yaml.words("type"), yaml.words("validation")].into_iter().flatten().flatten().collect::<Vec<_>>();
    let is = |kind: &str| kinds.iter().any(|stated| stated == kind);
    if let Some(kind) = ["interactive", "multi-pass", "submit-answer"].into_iter().find(|kind| is(kind)) {
        return Err(Fault::UnsupportedKind { kind: kind.into() }.into());
    }
    refuse_files(&root.join("include"))?;
    let mut notices = Vec::new();
    if is("scoring") || is("score") {
        notices.push(Notice::NoScoreComputed);
    }
    let time = time_limit(root, &yaml)?;
    if time.is_none() {
        notices.push(Notice::TimeLimitGuessed { seconds: GUESSED_SECONDS });
    }
    let validators = validators(root)?;
    if let Some(Programs { skipped, .. }) = &validators
        && !skipped.is_empty()
    {
        notices.push(Notice::ValidatorsSkipped { names: skipped.clone() });
    }

    let package = Package {
        data: root.join("data"),
        flags: yaml.words("validator_flags").unwrap_or_default(),
        checker: checker(root, &yaml, is("custom"))?,
        yaml,
    };
    let secret = package.data.join("secret");
    let as_validator = |path| Validator { path, convention: Convention::Icpc };
    let stated = Stated {
        name: package.yaml.text("name"),
        time: Some(time.unwrap_or(Duration::from_secs(GUESSED_SECONDS))),
        memory: Some(bytes(package.yaml.number(&["limits", "memory"], 1.0..=1e6)?.unwrap_or(USUAL_MEMORY_MIB))),
        output_size: package.yaml.number(&["limits", "output"], 1.0..=4096.0)?.map(bytes),
        reference: reference(root)?,
        validators: validators.map(|found| found.sources.into_iter().map(as_validator).collect()),
        validator_args: Some(package.inherited(&secret, &["input_validator_args", "input_validator_flags"])?),
        ..package.checking(&secret, None)?
    };
    let mut layout = Layout { stated, notices, ..Layout::default() };
    for part in ["sample", "secret"] {
        if package.data.join(part).is_dir() {
            package.add_tests(part, &mut layout)?;
        }
    }
    layout.for_others = most_forgiving(&layout.groups);
    Ok(layout)
}

/// An input that is made up belongs to no group, so it is forgiven whatever any group forgives.
fn most_forgiving(groups: &[StatedGroup]) -> Stated {
    let stated = || groups.iter().filter_map(|group| group.stated.as_ref());
    let comparisons = stated().filter_map(|own| match own.method {
        Some(Method::Compare(comparison)) => Some(comparison),
        _ => None,
    });
    Stated {
        method: comparisons.reduce(Comparison::or).map(Method::Compare),
        checker_args: stated().next_back().and_then(|own| own.checker_args.clone()),
        ..Stated::default()
    }
}

fn checker(root: &Path, yaml: &Yaml, is_custom: bool) -> Result<Option<PathBuf>, Error> {
    let is_legacy = yaml.text("problem_format_version").is_none_or(|version| version.starts_with("legacy"));
    let (new_place, old_place) = (root.join("output_validator"), root.join("output_validators"));
    let (found, place) = if !is_legacy && new_place.is_dir() {
        (program(&new_place), new_place)
    } else if is_custom || (!is_legacy && old_place.is_dir()) {
        (programs(&old_place)?.sources.into_iter().next(), old_place)
    } else {
        return Ok(None);
    };
    Ok(Some(found.ok_or_else(|| Fault::NoProgramIn { path: place.display().to_string() })?))
}

/// Without the files that a package hands to programs, a right one would fail.
fn refuse_files(folder: &Path) -> Result<(), Error> {
    if folder.is_dir() && !files::entries(folder)?.is_empty() {
        return Err(Fault::UnsupportedExtra { path: folder.display().to_string(), extra: "files" }.into());
    }
    Ok(())
}

fn time_limit(root: &Path, yaml: &Yaml) -> Result<Option<Duration>, Error> {
    // DOMjudge keeps the time limit in one of two files of its own.
    let text = |name| files::settings_text(&root.join(name)).unwrap_or_default();
    let in_ini =
        |line: &str| units::duration(line.trim().strip_prefix("timelimit")?.trim_matches([' ', '=', '\'', '"']));
    let stated = yaml.number(&["limits", "time_limit"], 0.001..=86_400.0)?.map(Duration::from_secs_f64);
    Ok(stated
        .or_else(|| units::duration(&text(".timelimit")))
        .or_else(|| text("domjudge-problem.ini").lines().find_map(in_ini)))
}

fn bytes(mib: f64) -> u64 {
    (mib * f64::from(1 << 20)) as u64
}

fn validators(root: &Path) -> Result<Option<Programs>, Error> {
    let places = ["input_validators", "input_format_validators"].map(|name| root.join(name));
    places.iter().find(|place| place.is_dir()).map(|place| programs(place)).transpose()
}

fn reference(root: &Path) -> Result<Option<PathBuf>, Error> {
    let accepted = programs(&root.join("submissions/accepted"))?.sources;
    Ok(accepted.into_iter().min_by_key(|source| (is_python_2(source), language(source))))
}

/// Older packages have such submissions, and they do not run on Python 3.
fn is_python_2(source: &Path) -> bool {
    let is_old = |line: &str| {
        ["python2", "raw_input", "xrange"].iter().any(|word| line.contains(word))
            || line.trim_start().strip_prefix("print ").is_some_and(|rest| !rest.starts_with('('))
    };
    files::has_extension(source, "py") && files::settings_text(source).is_ok_and(|text| text.lines().any(is_old))
}

fn language(source: &Path) -> Option<usize> {
    LANGUAGES.iter().position(|extension| files::has_extension(source, extension))
}

struct Programs {
    sources: Vec<PathBuf>,
    /// The names of those that cannot be built.
    skipped: Vec<String>,
}

fn programs(folder: &Path) -> Result<Programs, Error> {
    let mut found = Programs { sources: Vec::new(), skipped: Vec::new() };
    for entry in if folder.is_dir() { files::entries(folder)? } else { Vec::new() } {
        match program(&entry) {
            Some(source) => found.sources.push(source),
            None if ["h", "hpp", "md", "txt"].iter().any(|other| files::has_extension(&entry, other)) => {}
            None => found.skipped.push(files::name(&entry).into()),
        }
    }
    Ok(found)
}

/// A program is a file, or a folder with its source and what that includes or imports.
fn program(path: &Path) -> Option<PathBuf> {
    if !path.is_dir() {
        return language(path).map(|_| path.into());
    }
    let entries = files::entries(path).ok()?;
    let starts_here = |source: &PathBuf| {
        files::name(source).contains("main")
            || files::settings_text(source).is_ok_and(|text| text.contains("main(") || text.contains("argv"))
    };
    let source =
        entries.iter().filter(|entry| language(entry).is_some()).min_by_key(|source| !starts_here(source)).cloned();
    source.or_else(|| entries.iter().find(|entry| entry.ends_with("run")).cloned()).or_else(|| match &entries[..] {
        [only] if !only.is_symlink() => program(only),
        _ => None,
    })
}

struct Package {
    yaml: Yaml,
    data: PathBuf,
    /// The legacy format's flags for all tests. A group's are added to them.
    flags: Vec<String>,
    checker: Option<PathBuf>,
}

impl Package {
    /// Adds the tests under `data/PART`. Each is a group, since each may have a file of its own keys.
    fn add_tests(&self, part: &str, layout: &mut Layout) -> Result<(), Error> {
        let found = pairs::find_nested(&self.data.join(part))?;
        layout.notices.extend(found.notices);
        for mut pair in found.pairs {
            let Some(input) = pair.input.path() else { continue };
            let (own, folder) = (Yaml::read(&input.with_extension("yaml"))?, input.parent().unwrap_or(&self.data));
            refuse_files(&input.with_extension("files"))?;
            if !own.words("args").map_or_else(|| self.inherited(folder, &["args"]), Ok)?.is_empty() {
                return Err(Fault::UnsupportedExtra { path: folder.display().to_string(), extra: "arguments" }.into());
            }
            let checking = self.checking(folder, own.words("output_validator_args"))?;
            pair.name = format!("{part}/{}", pair.name);
            let stated = Some(Stated { answers_are_hints: Some(true), ..checking });
            layout.groups.push(StatedGroup { stated, pairs: vec![pair] });
        }
        Ok(())
    }

    /// The value that the nearest enclosing group gives, under the key's new or old name.
    fn inherited(&self, group: &Path, keys: &[&str]) -> Result<Vec<String>, Error> {
        for folder in group.ancestors().take_while(|folder| folder.starts_with(&self.data)) {
            for file in ["test_group.yaml", "testdata.yaml"] {
                let yaml = Yaml::read(&folder.join(file))?;
                if let Some(words) = keys.iter().find_map(|key| yaml.words(key)) {
                    return Ok(words);
                }
            }
        }
        Ok(Vec::new())
    }

    /// The checker with its arguments, or else the default validator's rules.
    fn checking(&self, group: &Path, own: Option<Vec<String>>) -> Result<Stated, Error> {
        let own =
            own.map_or_else(|| self.inherited(group, &["output_validator_args", "output_validator_flags"]), Ok)?;
        let flags = [self.flags.clone(), own].concat();
        if let Some(checker) = &self.checker {
            return Ok(Stated {
                method: Some(Method::Checker(checker.clone())),
                convention: Some(Convention::Icpc),
                checker_args: Some(flags),
                ..Stated::default()
            });
        }
        let mut rules = TokenRules { case: LetterCase::Ignored, ..TokenRules::PLAIN };
        let unusable = || self.yaml.unusable(&["validator_flags"], &flags.join(" "));
        let mut words = flags.iter();
        while let Some(flag) = words.next() {
            let mut tolerance = || {
                words
                    .next()
                    .and_then(|word| word.parse::<f64>().ok())
                    .filter(|error| *error >= 0.0)
                    .map(Some)
                    .ok_or_else(unusable)
            };
            match flag.as_str() {
                "case_sensitive" => rules.case = LetterCase::Counts,
                "space_change_sensitive" => rules.same_spacing = true,
                "float_absolute_tolerance" => rules.absolute = tolerance()?,
                "float_relative_tolerance" => rules.relative = tolerance()?,
                "float_tolerance" => [rules.absolute, rules.relative] = [tolerance()?; 2],
                _ => return Err(unusable()),
            }
        }
        Ok(Stated { method: Some(Method::Compare(Comparison::Tokens(rules))), ..Stated::default() })
    }
}
