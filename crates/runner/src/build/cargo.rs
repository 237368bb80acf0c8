//! Rust with dependencies.
//!
//! Cargo would write a lock file and a target folder into the user's project. So it is given a
//! manifest of ours, in the cache, that points at the user's files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::language;
use super::workshop::{Workshop, words};
use crate::Error;

/// AtCoder's usual crates: the name in code, the package, its version and a feature.
const USUAL_CRATES: &[(&str, &str, &str, Option<&str>)] = &[
    ("ac_library", "ac-library-rs", "0.2", None),
    ("bitvec", "bitvec", "1", None),
    ("fixedbitset", "fixedbitset", "0.5", None),
    ("indexmap", "indexmap", "2", None),
    ("itertools", "itertools", "0.14", None),
    ("lazy_static", "lazy_static", "1", None),
    ("maplit", "maplit", "1", None),
    ("nalgebra", "nalgebra", "0.34", None),
    ("ndarray", "ndarray", "0.16", None),
    ("num", "num", "0.4", None),
    ("num_bigint", "num-bigint", "0.4", None),
    ("num_integer", "num-integer", "0.1", None),
    ("num_traits", "num-traits", "0.2", None),
    ("once_cell", "once_cell", "1", None),
    ("ordered_float", "ordered-float", "5", None),
    ("permutohedron", "permutohedron", "0.2", None),
    ("petgraph", "petgraph", "0.8", None),
    ("proconio", "proconio", "0.5", Some("derive")),
    ("rand", "rand", "0.9", None),
    ("regex", "regex", "1", None),
    ("rustc_hash", "rustc-hash", "2", None),
    ("smallvec", "smallvec", "1", None),
    ("superslice", "superslice", "1", None),
    ("text_io", "text_io", "0.1", None),
];

const BINARY: &str = "upsolve-main";

pub(super) struct Manifest {
    content: Value,
    /// The user's own manifest and lock file, if the source lies in a project.
    own: Option<(PathBuf, PathBuf)>,
}

/// `None` if the source needs no Cargo.
pub(super) fn manifest(shop: &Workshop<'_>, root: &Path) -> Option<Manifest> {
    let mut manifest = of_project(shop).or_else(|| of_lone_file(shop.source.text()))?;
    manifest.content["bin"] = json!([{ "name": BINARY, "path": root.to_str()? }]);
    manifest.content["workspace"] = json!({});
    Some(manifest)
}

fn of_lone_file(text: &str) -> Option<Manifest> {
    let code = Vec::from_iter(text.lines().filter_map(|line| line.split("//").next())).join("\n");
    let is_used = |name: &str| {
        // `std::num::` and the user's own `mod rand` are not the crates.
        let starts_path = |at: usize| !code[..at].ends_with(|c: char| c.is_alphanumeric() || "_:".contains(c));
        let named = code.match_indices(&format!("{name}::")).any(|(at, _)| starts_path(at));
        (named || code.contains(&format!("extern crate {name};"))) && !code.contains(&format!("mod {name} "))
    };
    let used = USUAL_CRATES.iter().filter(|(name, ..)| is_used(name));
    let dependencies = serde_json::Map::from_iter(used.map(|(_, package, version, feature)| {
        ((*package).into(), json!({ "version": version, "features": feature.as_slice() }))
    }));
    let package = json!({ "name": "solution", "version": "0.0.0", "edition": "2021" });
    (!dependencies.is_empty())
        .then(|| Manifest { content: json!({ "package": package, "dependencies": dependencies }), own: None })
}

fn of_project(shop: &Workshop<'_>) -> Option<Manifest> {
    let source = fs::canonicalize(&shop.source.path).ok()?;
    let own = source.ancestors().map(|folder| folder.join("Cargo.toml")).find(|file| file.is_file())?;
    let args = ["metadata", "--no-deps", "--offline", "--format-version=1", "--manifest-path", own.to_str()?];
    let metadata: Value = serde_json::from_str(&language::ask(&language::find("cargo", None).ok()?, &args)).ok()?;
    let package = metadata["packages"].as_array()?.iter().find(|package| package["manifest_path"] == json!(own))?;
    let targets =
        |kind: &'static str| package["targets"].as_array().into_iter().flatten().filter(move |t| t["kind"][0] == kind);
    let binary = targets("bin").chain(targets("example")).find(|target| target["src_path"] == json!(source))?;
    let dependencies = package["dependencies"].as_array()?.iter().filter(|entry| entry["kind"].is_null());
    let mut content = json!({
        "package": { "name": package["name"], "version": package["version"], "edition": binary["edition"] },
        "dependencies": serde_json::Map::from_iter(dependencies.filter_map(dependency)),
        "features": package["features"],
    });
    if let Some(library) = targets("lib").next() {
        content["lib"] = json!({ "name": library["name"], "path": library["src_path"] });
    }
    let lock = Path::new(metadata["workspace_root"].as_str()?).join("Cargo.lock");
    Some(Manifest { content, own: Some((own, lock)) })
}

fn dependency(entry: &Value) -> Option<(String, Value)> {
    let mut line = json!({
        "package": entry["name"],
        "features": entry["features"],
        "default-features": entry["uses_default_features"],
        "optional": entry["optional"],
    });
    if let Some(url) = entry["source"].as_str().and_then(|source| source.strip_prefix("git+")) {
        let (url, reference) = url.split_once('?').unwrap_or((url, ""));
        line["git"] = url.into();
        reference.split_once('=').into_iter().for_each(|(kind, name)| line[kind] = name.into());
    } else if entry["path"].is_string() {
        line["path"] = entry["path"].clone();
    } else {
        line["version"] = entry["req"].clone();
    }
    Some((entry["rename"].as_str().or(entry["name"].as_str())?.into(), line))
}

/// Leaves the executable in the workshop's folder as `main`.
pub(super) fn build(
    shop: &mut Workshop<'_>,
    manifest: &Manifest,
    root: &Path,
    flags: Vec<OsString>,
) -> Result<(), Error> {
    let cargo = language::find("cargo", Some("rustup"))?;
    // One project for all builds, so that dependencies are compiled once.
    let (project, _lease) = shop.builder.cache.shared("cargo")?;
    let turn = File::create(project.join("turn"))?;
    turn.lock()?;
    let text = toml::to_string(&manifest.content).map_err(|error| shop.tool_failed(&error.to_string()))?;
    fs::write(project.join("Cargo.toml"), text)?;
    if let Some((own, lock)) = &manifest.own {
        let _ = fs::read(lock).and_then(|versions| fs::write(project.join("Cargo.lock"), versions));
        shop.dependencies.extend([own.clone(), lock.clone()]);
    }
    // Cargo goes by modification times, which a restored backup can turn back.
    let fingerprints = fs::read_dir(project.join("release/.fingerprint")).into_iter().flatten().flatten();
    fingerprints.for_each(|entry| _ = fs::remove_file(entry.path().join(format!("bin-{BINARY}"))));

    let mut command = words![cargo, "rustc", "--quiet", "--release", "--color=never", "--bin", BINARY];
    command.extend(words!["--manifest-path", project.join("Cargo.toml"), "--target-dir", project, "--"]);
    command.extend(flags);
    match shop.run(command)? {
        Ok(_) => {}
        Err(printed) if printed.contains(&format!("(bin \"{BINARY}\")")) => {
            return Err(shop.rejection(&printed, &root.to_string_lossy()));
        }
        Err(printed) => return Err(shop.tool_failed(&printed)),
    }
    let built = project.join("release").join(BINARY);
    shop.depend_on_listed(&built.with_extension("d"));
    // Moved and not copied: a file that any thread still has open for writing cannot be run.
    Ok(fs::rename(built, shop.folder.join("main"))?)
}
