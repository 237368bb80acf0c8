//! ICPC problem packages, in the legacy and the 2025-09 format.

use std::path::{Path, PathBuf};
use std::time::Duration;

use upsolve_runner::units;

use super::pairs;
use super::yaml::Yaml;
use crate::compare::{Comparison, TokenRules};
use crate::problem::Data;
use crate::{Convention, Error, Fault, Notice, Problem, files};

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

pub(super) fn load(root: &Path, problem: &mut Problem) -> Result<(), Error> {
    let yaml = Yaml::read(&root.join("problem.yaml"))?;
    let kinds = [yaml.words("type"), yaml.words("validation")].into_iter().flatten().flatten().collect::<Vec<_>>();
    let is = |kind: &str| kinds.iter().any(|stated| stated == kind);
    if let Some(kind) = ["interactive", "multi-pass", "submit-answer"].into_iter().find(|kind| is(kind)) {
        return Err(Fault::UnsupportedKind { kind: kind.into() }.into());
    }
    refuse_files(&root.join("include"))?;
    problem.notices.extend((is("scoring") || is("score")).then_some(Notice::NoScoreComputed));
    problem.name = yaml.text("name").unwrap_or(std::mem::take(&mut problem.name));
    load_limits(root, &yaml, problem)?;

    let is_legacy = yaml.text("problem_format_version").is_none_or(|version| version.starts_with("legacy"));
    let (new_place, old_place) = (root.join("output_validator"), root.join("output_validators"));
    let checker = match is_legacy {
        false if new_place.is_dir() => Some(program(&new_place).ok_or(new_place)),
        _ if is("custom") || (!is_legacy && old_place.is_dir()) => {
            Some(programs(&old_place)?.0.into_iter().next().ok_or(old_place))
        }
        _ => None,
    };
    problem.checker = checker.transpose().map_err(|path| Fault::NoProgramIn { path: path.display().to_string() })?;
    problem.checker_style = Some(Convention::Icpc);
    load_other_programs(root, problem)?;

    let package = Package {
        data: root.join("data"),
        flags: yaml.words("validator_flags").unwrap_or_default(),
        has_checker: problem.checker.is_some(),
        yaml,
    };
    let secret = package.data.join("secret");
    (problem.comparison, problem.checker_args) = package.checking(&secret, None)?;
    problem.validator_args = package.inherited(&secret, &["input_validator_args", "input_validator_flags"])?;
    for group in ["sample", "secret"].into_iter().filter(|group| package.data.join(group).is_dir()) {
        for mut test in pairs::find_nested(&package.data.join(group), &mut problem.notices)? {
            let Data::File(input) = &test.input else { continue };
            let (own, folder) = (Yaml::read(&input.with_extension("yaml"))?, input.parent().unwrap_or(root));
            refuse_files(&input.with_extension("files"))?;
            if !own.words("args").map_or_else(|| package.inherited(folder, &["args"]), Ok)?.is_empty() {
                return Err(Fault::UnsupportedExtra { path: folder.display().to_string(), extra: "arguments" }.into());
            }
            let (comparison, args) = package.checking(folder, own.words("output_validator_args"))?;
            (test.name, test.own.comparison, test.own.checker_args) =
                (format!("{group}/{}", test.name), comparison, Some(args));
            problem.tests.push(test);
        }
    }
    // An input that is made up belongs to no group, so it is forgiven whatever any group forgives.
    let loosest = problem.tests.iter().filter_map(|test| test.own.comparison).reduce(Comparison::or);
    problem.comparison = loosest.or(problem.comparison);
    if let Some(args) = problem.tests.last().and_then(|test| test.own.checker_args.clone()) {
        problem.checker_args = args;
    }
    Ok(())
}

/// Without the files that a package hands to programs, a right one would fail.
fn refuse_files(folder: &Path) -> Result<(), Error> {
    if folder.is_dir() && !files::entries(folder)?.is_empty() {
        return Err(Fault::UnsupportedExtra { path: folder.display().to_string(), extra: "files" }.into());
    }
    Ok(())
}

fn load_limits(root: &Path, yaml: &Yaml, problem: &mut Problem) -> Result<(), Error> {
    // DOMjudge keeps the time limit in one of two files of its own.
    let text = |name| files::settings_text(&root.join(name)).unwrap_or_default();
    let in_ini =
        |line: &str| units::duration(line.trim().strip_prefix("timelimit")?.trim_matches([' ', '=', '\'', '"']));
    let stated = yaml.number(&["limits", "time_limit"], 0.001..=86_400.0)?.map(Duration::from_secs_f64);
    let time = stated
        .or_else(|| units::duration(&text(".timelimit")))
        .or_else(|| text("domjudge-problem.ini").lines().find_map(in_ini));
    problem.notices.extend(time.is_none().then_some(Notice::TimeLimitGuessed { seconds: GUESSED_SECONDS }));
    (problem.limits.time, problem.slow_time_limit) = (time.unwrap_or(Duration::from_secs(GUESSED_SECONDS)), None);
    problem.limits.memory = bytes(yaml.number(&["limits", "memory"], 1.0..=1e6)?.unwrap_or(USUAL_MEMORY_MIB));
    problem.limits.output = yaml.number(&["limits", "output"], 1.0..=4096.0)?.map_or(problem.limits.output, bytes);
    Ok(())
}

fn bytes(mib: f64) -> u64 {
    (mib * f64::from(1 << 20)) as u64
}

fn load_other_programs(root: &Path, problem: &mut Problem) -> Result<(), Error> {
    let place = ["input_validators", "input_format_validators"]
        .map(|name| root.join(name))
        .into_iter()
        .find(|place| place.is_dir());
    if let Some(place) = place {
        let (validators, names) = programs(&place)?;
        (problem.validators, problem.has_icpc_validators) = (validators, true);
        problem.notices.extend((!names.is_empty()).then_some(Notice::ValidatorsSkipped { names }));
    }
    let accepted = programs(&root.join("submissions/accepted"))?.0;
    problem.reference =
        accepted.into_iter().min_by_key(|source| (is_python_2(source), language(source))).or(problem.reference.take());
    Ok(())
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

/// The source of each program in `folder`, and the names of those that cannot be built.
fn programs(folder: &Path) -> Result<(Vec<PathBuf>, Vec<String>), Error> {
    let entries = if folder.is_dir() { files::entries(folder)? } else { Vec::new() };
    let is_skipped = |entry: &&PathBuf| {
        program(entry).is_none() && !["h", "hpp", "md", "txt"].iter().any(|other| files::has_extension(entry, other))
    };
    Ok((
        entries.iter().filter_map(|entry| program(entry)).collect(),
        entries.iter().filter(is_skipped).map(|entry| files::name(entry).into()).collect(),
    ))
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
    has_checker: bool,
}

impl Package {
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

    /// The default validator's rules, or else the checker's arguments.
    fn checking(&self, group: &Path, own: Option<Vec<String>>) -> Result<(Option<Comparison>, Vec<String>), Error> {
        let own =
            own.map_or_else(|| self.inherited(group, &["output_validator_args", "output_validator_flags"]), Ok)?;
        let flags = [self.flags.clone(), own].concat();
        if self.has_checker {
            return Ok((None, flags));
        }
        let mut rules = TokenRules { ignore_case: true, ..TokenRules::default() };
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
                "case_sensitive" => rules.ignore_case = false,
                "space_change_sensitive" => rules.same_spacing = true,
                "float_absolute_tolerance" => rules.absolute = tolerance()?,
                "float_relative_tolerance" => rules.relative = tolerance()?,
                "float_tolerance" => [rules.absolute, rules.relative] = [tolerance()?; 2],
                _ => return Err(unusable()),
            }
        }
        Ok((Some(Comparison::Tokens(rules)), Vec::new()))
    }
}
