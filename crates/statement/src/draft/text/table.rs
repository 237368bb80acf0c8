//! Says a table of limits again as sentences, one for each row.

use crate::draft::phrasing::{self, Role};

const RELATIONS: [&str; 8] = ["\\le", "\\lt", "\\ge", "\\in", "≤", "≥", "<", "="];

/// Rows such as `| 1~3 | 20 |` under `| 测试点 | n ≤ |` become `subtask: n ≤ 20`. A table that has no column of
/// tests or points gives its cells as they are.
pub(super) fn sentences(rows: &[Vec<String>]) -> Vec<String> {
    let Some((headings, rows)) = rows.split_first() else { return Vec::new() };
    let column = |role| headings.iter().position(|heading| phrasing::mentions(heading, role));
    let points = column(Role::Points);
    let Some(label) = column(Role::Subtask).or(points) else {
        return std::iter::once(headings).chain(rows).map(|row| row.join(", ")).collect();
    };
    let sentence = |row: &Vec<String>| {
        let cells = headings.iter().zip(row).enumerate().filter(|&(at, _)| at != label && Some(at) != points);
        let limits = Vec::from_iter(cells.map(|(_, (heading, cell))| limit(heading, cell)));
        let worth = points.and_then(|at| row.get(at)).map(|points| format!("{points} points"));
        format!("subtask, {}: {}", worth.unwrap_or_default(), limits.join("; "))
    };
    rows.iter().map(sentence).collect()
}

/// The rows of a table that is drawn as a formula.
pub(super) fn of_latex_array(text: &str) -> Option<Vec<Vec<String>>> {
    let (_, array) = text.split_once("\\begin{array}")?;
    let (_, body) = array.split("\\end{array}").next()?.split_once('}')?;
    let body = body.replace("\\hline", "").replace("\\cr", "\\\\");
    let rows = body.split("\\\\").filter(|row| !row.trim().is_empty());
    Some(rows.map(|row| row.split('&').map(unstyled).collect()).collect())
}

/// A cell's formula between dollars, or its words without their LaTeX.
fn unstyled(cell: &str) -> String {
    let cell = cell.trim();
    let words = ["\\textbf{", "\\text{", "\\bf{"].iter().find_map(|style| cell.strip_prefix(style)?.strip_suffix('}'));
    words.map_or_else(|| format!("${cell}$"), String::from)
}

/// What a cell says about the name in its heading.
fn limit(heading: &str, cell: &str) -> String {
    let bare = |text: &str| text.replace('$', "").trim().to_owned();
    let (name, value) = (bare(heading), bare(cell));
    let ends_in_relation = RELATIONS
        .iter()
        .any(|sign| name.trim_end_matches(['q', 's', 'l', 'a', 'n', 't']).ends_with(sign) || name.ends_with(sign));
    if !name.replace(['≤', '≥'], "").is_ascii() {
        cell.into()
    } else if ends_in_relation || RELATIONS.iter().any(|sign| value.starts_with(sign)) {
        format!("${name} {value}$")
    } else if RELATIONS.iter().any(|sign| value.contains(sign)) {
        cell.into()
    } else {
        format!("${name} ≤ {value}$")
    }
}
