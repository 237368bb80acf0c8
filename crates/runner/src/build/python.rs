//! Python and PyPy. Building checks the syntax, and copies the source with its local modules.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::language;
use super::workshop::{Workshop, words};
use crate::Error;
use crate::program::Launch;

/// Under the user's own name, a file such as `random.py` would hide a standard module.
const COPY: &str = "__main__.py";

const SERVER: &str = "fork-server.py";

/// Compiles the copy, then prints where modules are looked for.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(*sys.path[1:], sep='\\n')";

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Launch, Error> {
    // The copy is UTF-8, whatever the original declares.
    let declaration = Regex::new(r"^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").expect("a fixed pattern");
    fs::write(shop.folder.join(COPY), &*declaration.replace(shop.source.text(), "${1}utf-8"))?;
    let search_path =
        shop.run(words![shop.tool, "-c", CHECK, COPY])?.map_err(|printed| shop.rejection(&printed, COPY))?;
    copy_local_modules(shop)?;
    let mut readable = language::installation(shop.tool);
    readable.extend(search_path.lines().map(PathBuf::from));
    fs::write(shop.folder.join(SERVER), include_str!("../../servers/fork_server.py"))?;
    let command = |script: &str| {
        let interpreter = shop.tool_with_flags().into_iter().map(|word| word.to_string_lossy().into_owned());
        interpreter.chain(["-B".into(), format!("{{dir}}/{script}")]).collect()
    };
    Ok(Launch {
        command: command(COPY),
        server: Some(command(SERVER)),
        readable,
        source_name: COPY.into(),
        ..Launch::default()
    })
}

/// The program may not read the user's folder, which holds the answers.
fn copy_local_modules(shop: &mut Workshop<'_>) -> Result<(), Error> {
    let mut pending = vec![shop.source.text().to_owned()];
    while let Some(text) = pending.pop() {
        let imports =
            text.lines().map(str::trim).filter(|line| line.starts_with("import ") || line.starts_with("from "));
        let names = imports.flat_map(|line| line.split([' ', ',', '.'])).filter(|name| is_identifier(name));
        for name in names.filter(|name| !["import", "from", "as"].contains(name)) {
            let package = shop.source.folder().join(name);
            for file in [package.with_extension("py")].into_iter().chain(modules_in(&package, 3)) {
                if file != shop.source.path && !shop.dependencies.contains(&file) {
                    if let (Ok(content), Ok(relative)) = (fs::read(&file), file.strip_prefix(shop.source.folder())) {
                        let copy = shop.folder.join(relative);
                        fs::create_dir_all(copy.parent().unwrap_or(shop.folder))?;
                        fs::write(copy, &content)?;
                        pending.push(String::from_utf8_lossy(&content).into_owned());
                    }
                    shop.dependencies.push(file);
                }
            }
        }
    }
    Ok(())
}

fn is_identifier(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

fn modules_in(package: &Path, depth: usize) -> Vec<PathBuf> {
    let entries = fs::read_dir(package).into_iter().flatten().flatten().map(|entry| entry.path());
    let modules =
        entries.flat_map(|path| if path.is_dir() && depth > 0 { modules_in(&path, depth - 1) } else { vec![path] });
    modules.filter(|path| path.extension().is_some_and(|extension| extension == "py")).collect()
}
