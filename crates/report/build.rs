//! Joins each language's `.ftl` files, so that a new file needs no line of code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for language in ["en", "zh"] {
        let mut files = Vec::new();
        for entry in fs::read_dir(Path::new("locales").join(language))? {
            files.push(entry?.path());
        }
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(out.join(format!("{language}.ftl")), texts.join("\n"))?;
    }
    Ok(())
}
