//! USACO's downloads. The newer `1.in` with `1.out` is the usual pair; older ones are named here.

use super::pairs::Part;

/// `I.1` is an input, and `O.1` its answer.
pub(super) fn part(file: &str) -> Option<(String, Part)> {
    let (kind, number) = file.split_once('.').filter(|(_, number)| number.parse::<u32>().is_ok())?;
    match kind {
        "I" | "i" => Some((number.into(), Part::Input)),
        "O" | "o" => Some((number.into(), Part::Answer)),
        _ => None,
    }
}
