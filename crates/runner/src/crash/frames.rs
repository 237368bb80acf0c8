//! Turns the offsets that `checks.c` prints into the lines that a sanitizer's trace has.

use std::path::Path;

use addr2line::Loader;

const MARK: &str = "    #at ";

/// `stderr` with a function and a place for each frame in `executable`, and without the other frames.
pub(crate) fn with_places(stderr: String, executable: &Path) -> String {
    if !stderr.contains(MARK) {
        return stderr;
    }
    let Ok(loader) = Loader::new(executable) else { return stderr };
    let (mut text, mut depth) = (String::new(), 0);
    for line in stderr.lines() {
        let Some(offset) = line.strip_prefix(MARK) else {
            text += &format!("{line}\n");
            depth = 0;
            continue;
        };
        if let Some(place) = place(&loader, offset) {
            text += &format!("    #{depth} 0x{offset} in {place}\n");
            depth += 1;
        }
    }
    text
}

fn place(loader: &Loader, offset: &str) -> Option<String> {
    let address = loader.relative_address_base().checked_add(u64::from_str_radix(offset, 16).ok()?)?;
    let frame = loader.find_frames(address).ok()?.next().ok()??;
    let location = frame.location?;
    Some(format!("{} {}:{}", frame.function?.demangle().ok()?, location.file?, location.line?))
}
