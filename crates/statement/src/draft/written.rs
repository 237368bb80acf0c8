//! The lines of a draft, as people will read them.

use super::layout::Layout;
use super::{Guess, GuessKind};

const LONGEST_PROMISE: usize = 300;

#[derive(Debug, Clone)]
pub(super) struct DraftLine {
    pub(super) text: String,
    pub(super) guesses: Vec<Guess>,
}

impl DraftLine {
    pub(super) fn plain(text: String) -> Self {
        Self { text, guesses: Vec::new() }
    }

    /// A sentence on one line, without the marks of its formulas or anything that would start a comment.
    pub(super) fn promise(sentence: &str) -> Self {
        let plain = with_signs(sentence)
            .replace('$', "")
            .replace('＄', "$")
            .replace("//", "/ /")
            .replace(char::is_control, " ");
        let mut sentence = Vec::from_iter(plain.split_whitespace()).join(" ");
        if let Some((end, _)) = sentence.char_indices().nth(LONGEST_PROMISE) {
            sentence.replace_range(end.., "…");
        }
        let text = format!("promise: {sentence}");
        Self { text, guesses: vec![Guess { kind: GuessKind::UnreadSentence { sentence }, safe_while: None }] }
    }
}

/// Without the guesses.
pub(super) fn text(lines: &[DraftLine]) -> String {
    lines.iter().map(|line| format!("{}\n", line.text)).collect()
}

pub(super) fn layout(layout: &Layout) -> Vec<DraftLine> {
    let mut lines = Vec::new();
    for line in &layout.lines {
        let (start, written) = (lines.len(), line.to_string());
        lines.extend(written.lines().map(|text| DraftLine::plain("  ".repeat(line.depth) + text)));
        if let (true, Some(first)) = (line.is_guessed, lines.get_mut(start)) {
            let kind = GuessKind::LineFromSamples { line: written.replace("\n  ", " | ") };
            first.guesses.push(Guess { kind, safe_while: None });
        }
    }
    lines.extend(layout.terminator.iter().map(|words| DraftLine::plain(format!("\"{}\"", words.join(" ")))));
    lines
}

/// With `1 <= a` and `a <= 9` as `1 <= a <= 9`, which is how people write them.
pub(super) fn with_limits_joined(mut lines: Vec<DraftLine>) -> Vec<DraftLine> {
    fn sides(line: &DraftLine) -> Option<[&str; 2]> {
        if let [low, "<=", high] = Vec::from_iter(line.text.split(' '))[..] { Some([low, high]) } else { None }
    }
    for at in (0..lines.len()).rev() {
        let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        let Some([low, name]) = sides(&lines[at]).filter(|[low, name]| is_number(low) && low != name) else { continue };
        let Some(upper) = lines.iter().position(|other| sides(other).is_some_and(|[own, _]| own == name)) else {
            continue;
        };
        lines[upper].text = format!("{low} <= {}", lines[upper].text);
        let guesses = std::mem::take(&mut lines[at].guesses);
        lines[upper].guesses.splice(0..0, guesses);
        lines.remove(at);
    }
    lines
}

/// With the commonest commands of LaTeX as the signs that they draw.
fn with_signs(sentence: &str) -> String {
    let mut pieces = sentence.split('\\');
    let mut text = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let (sign, rest) = match &piece[..piece.len() - rest.len()] {
            "le" | "leq" | "leqslant" => ("≤", rest),
            "ge" | "geq" | "geqslant" => ("≥", rest),
            "ne" | "neq" => ("≠", rest),
            "lt" => ("<", rest),
            "gt" => (">", rest),
            "times" | "cdot" => ("×", rest),
            "ldots" | "cdots" | "dots" => ("…", rest),
            "" if rest.starts_with('%') => ("", rest),
            _ => ("\\", piece),
        };
        text.extend([sign, rest]);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_promise_is_written_as_it_was_drawn() {
        assert_eq!(DraftLine::promise(r"$100\%$: $A \ge B \left(\times$").text, r"promise: 100%: A ≥ B \left(×");
    }
}
