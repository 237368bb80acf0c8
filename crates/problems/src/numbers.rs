//! The checker for answers that are a few numbers, one on each line.

use upsolve_input::text::excerpt;

use crate::Note;
use crate::note::note;

/// Like the contest sites, it forgives only spaces at line ends and blank lines at the end.
pub(crate) fn check(expected: &[usize], output: &str) -> Result<(), Note> {
    let expected: Vec<String> = expected.iter().map(usize::to_string).collect();
    if output.trim_ascii_end().lines().map(str::trim_ascii_end).eq(&expected) {
        return Ok(());
    }
    let given: Vec<&str> = output.split_ascii_whitespace().take(32).collect();
    Err(if given.is_empty() {
        note!("output-empty")
    } else if given == expected {
        note!("numbers-misplaced")
    } else {
        note!("numbers-differ", expected = expected.join(" "), given = excerpt(&given.join(" ")))
    })
}
