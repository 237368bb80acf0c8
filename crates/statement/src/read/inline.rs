//! Formulas and code inside a line.

use upsolve_input::text::forgive;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Span<'a> {
    Words(&'a str),
    /// With its backticks.
    Code(&'a str),
    /// With and without its delimiters.
    Formula {
        whole: &'a str,
        latex: &'a str,
    },
}

const DELIMITERS: [(&str, &str); 7] =
    [("$$$$$$", "$$$$$$"), ("$$$", "$$$"), ("$$", "$$"), ("$", "$"), ("\\(", "\\)"), ("\\[", "\\]"), ("`", "`")];

/// Cuts `text` into spans, which together are all of it. Linear time.
pub(super) fn spans(text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    // A search that fails has read to the end, and would fail again.
    let mut never_closes = [false; DELIMITERS.len()];
    let mut words_start = 0;
    let mut at = 0;
    while let Some(offset) = text[at..].find(['$', '\\', '`']) {
        at += offset;
        let rest = &text[at..];
        let mut found = None;
        for ((opening, closing), never_closes) in DELIMITERS.iter().zip(&mut never_closes) {
            let Some(inside) = rest.strip_prefix(opening) else { continue };
            if *never_closes {
                continue;
            }
            let Some((length, _)) =
                inside.match_indices(closing).find(|(end, _)| *closing != "$" || !inside[..*end].ends_with('\\'))
            else {
                *never_closes = true;
                continue;
            };
            let (whole, latex) = (&rest[..opening.len() + length + closing.len()], &inside[..length]);
            if *opening == "`" {
                found = Some((whole.len(), Span::Code(whole)));
            } else if *opening != "$" || is_formula(latex, &rest[whole.len()..]) {
                found = Some((whole.len(), Span::Formula { whole, latex }));
            }
            break;
        }
        match found {
            Some((length, span)) => {
                spans.push(Span::Words(&text[words_start..at]));
                spans.push(span);
                at += length;
                words_start = at;
            }
            None if rest.starts_with("\\$") => at += 2,
            None => at += 1,
        }
    }
    spans.push(Span::Words(&text[words_start..]));
    spans
}

/// Whether what stands between two dollars is a formula, and not the words between two prices.
fn is_formula(between: &str, after: &str) -> bool {
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let words =
        between.split(' ').filter(|word| word.len() > 2 && word.bytes().all(|b| b.is_ascii_lowercase())).count();
    let is_price =
        starts_with_digit(between) && (words >= 2 || starts_with_digit(after) && between.ends_with([' ', '(']));
    let is_quoted_sign = between.starts_with(['\'', '"', '”', '’']) && words >= 2;
    !between.is_empty() && (between.contains('\\') || !is_price && !is_quoted_sign)
}

/// `text` on one line, marked as [`crate::section`] describes.
pub(super) fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for span in spans(text) {
        match span {
            Span::Words(words) | Span::Code(words) => push_plain(&mut tidy, words),
            Span::Formula { latex, .. } => {
                // A page that is saved before its formulas are drawn has `<var>\(N\)</var>`.
                let latex = latex.trim();
                let latex = latex.strip_prefix("\\(").and_then(|rest| rest.strip_suffix("\\)")).unwrap_or(latex);
                let mut plain = String::new();
                push_plain(&mut plain, latex);
                if !plain.trim().is_empty() {
                    tidy.push_str(&format!("${}$", plain.trim()));
                }
            }
        }
    }
    tidy.trim().to_owned()
}

/// Adds `text` with single spaces and ASCII letters and signs. Chinese punctuation stays.
fn push_plain(line: &mut String, text: &str) {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿ";
    const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₋₊ₙᵢⱼₖₘ";
    const LEVEL: &[u8] = b"0123456789-+nijkm";
    let mut open_script = None;
    for c in text.replace("\\$", "$").chars() {
        let script = [("^{", RAISED), ("_{", LOWERED)]
            .into_iter()
            .find_map(|(opening, signs)| Some((opening, signs.chars().position(|sign| sign == c)?)));
        let opening = script.map(|(opening, _)| opening);
        if opening != open_script {
            line.extend(open_script.map(|_| '}'));
            line.extend(opening);
            open_script = opening;
        }
        match (c, script) {
            (_, Some((_, index))) => line.push(LEVEL[index].into()),
            ('$', _) => line.push('＄'),
            ('，' | '：' | '；' | '（' | '）' | '！' | '？' | '＄', _) => line.push(c),
            _ if c.is_whitespace() && line.ends_with(' ') => {}
            _ if c.is_whitespace() => line.push(' '),
            _ => line.push_str(&forgive(c.encode_utf8(&mut [0; 4]))),
        }
    }
    line.extend(open_script.map(|_| '}'));
}

/// A power or a subscript, in braces unless it is one character.
pub(super) fn script(sign: char, latex: &str) -> String {
    let latex = latex.trim();
    if latex.chars().count() == 1 { format!("{sign}{latex}") } else { format!("{sign}{{{latex}}}") }
}

/// Adds the LaTeX for a character of a drawn formula.
pub(super) fn push_symbol(latex: &mut String, c: char) {
    let name = match c {
        '≤' | '⩽' | '≦' => "le",
        '≥' | '⩾' | '≧' => "ge",
        '≠' => "ne",
        '×' => "times",
        '⋅' | '·' => "cdot",
        '…' => "ldots",
        '⋯' => "cdots",
        '⋮' => "vdots",
        '∑' => "sum",
        '∈' => "in",
        '∼' => "sim",
        '∣' => return latex.push('|'),
        '−' => return latex.push('-'),
        '∗' => return latex.push('*'),
        '$' => return latex.push('＄'),
        '{' | '}' | '%' | '#' | '&' | '_' => return latex.extend(['\\', c]),
        '\u{200b}' | '\u{2061}'..='\u{2064}' => return,
        _ => return latex.push(c),
    };
    latex.push_str(&format!(" \\{name} "));
}
