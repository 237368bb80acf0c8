//! Python and PyPy. Building checks the syntax, and copies the source with its local modules.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use walkdir::WalkDir;

use super::context::{BuildContext, words};
use crate::program::Launch;
use crate::{Error, platform};

/// Under the user's own name, a file such as `random.py` would hide a standard module.
const COPY: &str = "__main__.py";

const SERVER: &str = "fork-server.py";

/// Compiles the copy, then prints where modules are looked for.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(*sys.path[1:], sep='\\n')";

pub(super) fn build(context: &mut BuildContext<'_>) -> Result<Launch, Error> {
    // The copy is UTF-8, whatever the original declares.
    let declaration = Regex::new(r"^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").expect("a fixed pattern");
    fs::write(context.folder.join(COPY), &*declaration.replace(context.source.text(), "${1}utf-8"))?;
    let search_path = context.compile(words![context.tool, "-c", CHECK, COPY], COPY)?;
    copy_local_modules(context)?;
    let mut readable = platform::installation(context.tool);
    readable.extend(search_path.lines().map(PathBuf::from));
    let command = |script: &str| {
        let interpreter = context.tool_with_flags().into_iter().map(|word| word.to_string_lossy().into_owned());
        interpreter.chain(["-B".into(), format!("{{dir}}/{script}")]).collect()
    };
    let mut launch = Launch { command: command(COPY), readable, source_name: COPY.into(), ..Launch::default() };
    if let Some(server) = platform::PYTHON_FORK_SERVER {
        fs::write(context.folder.join(SERVER), server)?;
        launch.server = Some(command(SERVER));
    }
    Ok(launch)
}

/// The program may not read the user's folder, which holds the answers.
fn copy_local_modules(context: &mut BuildContext<'_>) -> Result<(), Error> {
    let mut pending = vec![context.source.text().to_owned()];
    while let Some(text) = pending.pop() {
        let imports =
            text.lines().map(str::trim).filter(|line| line.starts_with("import ") || line.starts_with("from "));
        let names = imports.flat_map(|line| line.split([' ', ',', '.'])).filter(|name| is_identifier(name));
        for name in names.filter(|name| !["import", "from", "as"].contains(name)) {
            let package = context.source.folder().join(name);
            for file in [package.with_extension("py")].into_iter().chain(modules_in(&package)) {
                if file != context.source.path && !context.dependencies.contains(&file) {
                    if let (Ok(content), Ok(relative)) = (fs::read(&file), file.strip_prefix(context.source.folder())) {
                        let copy = context.folder.join(relative);
                        fs::create_dir_all(copy.parent().unwrap_or(context.folder))?;
                        fs::write(copy, &content)?;
                        pending.push(String::from_utf8_lossy(&content).into_owned());
                    }
                    context.dependencies.push(file);
                }
            }
        }
    }
    Ok(())
}

fn is_identifier(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

fn modules_in(package: &Path) -> impl Iterator<Item = PathBuf> {
    const DEEPEST: usize = 4;
    let entries = WalkDir::new(package).min_depth(1).max_depth(DEEPEST).follow_links(true).sort_by_file_name();
    entries.into_iter().flatten().map(|entry| entry.into_path()).filter(|path| path.extension() == Some("py".as_ref()))
}
