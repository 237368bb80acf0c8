//! Rust: a lone file with rustc, anything with dependencies with Cargo.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use super::workshop::{Workshop, words};
use super::{Flavour, cargo, hook, language};
use crate::Error;
use crate::program::Launch;

const EDITIONS: [&str; 3] = ["2021", "2024", "2018"];

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Launch, Error> {
    // Compiled where it lies, so that its `mod` files are found, unless it had to be decoded.
    let mut root: PathBuf = shop.source.path.clone();
    if fs::read_to_string(&root).is_err() {
        root = shop.folder.join(shop.source.name());
        shop.copy_source(&shop.source.name())?;
    }
    let mut flags = words!["-Awarnings"];
    if shop.flavour == Flavour::Checked {
        flags.extend(words!["-Coverflow-checks=on"]);
    }
    let hook = language::find("cc", None).ok().and_then(|compiler| hook::object(shop, &compiler));
    flags.extend(hook.iter().map(|hook| format!("-Clink-arg={}", hook.path.display()).into()));
    match cargo::manifest(shop, &root) {
        Some(manifest) => cargo::build(shop, &manifest, &root, flags)?,
        None => build_alone(shop, &root, &flags)?,
    }
    let own_folder = shop.folder;
    shop.dependencies.retain(|file| !file.starts_with(own_folder));
    let command = vec!["{dir}/main".into()];
    Ok(Launch { server: hook.map(|_| command.clone()), command, source_name: shop.source.name(), ..Launch::default() })
}

fn build_alone(shop: &mut Workshop<'_>, root: &PathBuf, flags: &[OsString]) -> Result<(), Error> {
    let has_edition = shop.language.flags.iter().any(|flag| flag.starts_with("--edition"));
    let mut first_failure = None;
    for edition in EDITIONS.iter().take(if has_edition { 1 } else { EDITIONS.len() }) {
        let mut command = [shop.tool_with_flags(), flags.into()].concat();
        command.extend((!has_edition).then(|| format!("--edition={edition}").into()));
        command.extend(words!["--crate-name=main", "--emit=link,dep-info", "-Cstrip=debuginfo", root]);
        match shop.run(command)? {
            Ok(_) => {
                shop.depend_on_listed(&shop.folder.join("main.d"));
                return Ok(());
            }
            Err(printed) => _ = first_failure.get_or_insert(printed),
        }
    }
    Err(shop.rejection(&first_failure.unwrap_or_default(), &root.to_string_lossy()))
}
