//! What a statement says about how programs are run and judged.

use std::sync::LazyLock;
use std::time::Duration;

use regex_lite::Regex;

use super::format::{Piece, Text};
use super::inline::tidy;
use super::pattern;
use super::phrases::{self, Language, Phrases, Rule, says, simplified};
use crate::section::{Block, Section, Topic};

/// How far after its label a limit may stand.
const REACH_BYTES: usize = 80;

static TIME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\d+(?:\.\d+)?) ?(?:(ms|msec|milliseconds?)\b|(毫秒)|(?:s|secs?|seconds?)\b|秒)"));
static MEMORY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\d+(?:\.\d+)?) ?([kmg兆])(?:i?b\b|(?:ilo|ega|iga|ibi|ebi)?bytes?|\b|字节)"));
static FILE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b[A-Za-z][\w-]*\.(in|out|ans|txt|dat)\b"));
/// `10^{-6}`, `5 \times 10^-4`, `1e-6` or `0.001`, with no spaces. A copy may have lost the `^`.
static SMALL_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:(\d(?:\.\d+)?)(?:\\times|\\cdot|×|·|⋅))?10\^?[{(]*-(\d{1,2})|(\d(?:\.\d+)?e-\d{1,2}|0\.\d+)(\\?%)?")
});

/// Every line of a text but those of samples and code, for the facts that stand in its margins.
pub(super) struct Page {
    lines: Vec<String>,
    simplified: String,
}

impl Page {
    pub(super) fn new(pieces: &[Piece]) -> Self {
        let lines: Vec<String> = pieces
            .iter()
            .flat_map(|piece| match piece {
                Piece::Heading { text, .. } => vec![tidy(text)],
                Piece::Line(text) | Piece::Item { text, .. } => vec![tidy(&text.marked)],
                Piece::Table(rows) => table_lines(rows),
                Piece::Gap | Piece::Verbatim { .. } => Vec::new(),
            })
            .collect();
        let mut simplified = simplified(&lines.join(" \n"));
        for markup in ["\\text", "\\mathrm", "\\rm", "\\,", "\\ ", "{", "}", "\n"] {
            simplified = simplified.replace(markup, "");
        }
        Self { lines, simplified }
    }

    pub(super) fn time_limit(&self) -> Option<Duration> {
        self.after_labels(|language| language.time_limit).find_map(|text| {
            let found = TIME.captures(text)?;
            let amount: f64 = found[1].parse().ok()?;
            let seconds = if found.get(2).or(found.get(3)).is_some() { amount / 1000.0 } else { amount };
            Duration::try_from_secs_f64(seconds).ok().filter(|limit| !limit.is_zero())
        })
    }

    pub(super) fn memory_limit(&self) -> Option<u64> {
        self.after_labels(|language| language.memory_limit).find_map(|text| {
            let found = MEMORY.captures(text)?;
            let unit = match &found[2] {
                "k" => 1 << 10,
                "g" => 1 << 30,
                _ => 1 << 20,
            };
            let bytes = found[1].parse::<f64>().ok()? * f64::from(unit);
            (1.0..1e13).contains(&bytes).then_some(bytes as u64)
        })
    }

    /// What follows each of the first few mentions of some labels.
    fn after_labels(&self, labels: fn(&Language) -> Phrases) -> impl Iterator<Item = &str> {
        phrases::all(labels).flat_map(|label| self.simplified.match_indices(label).take(8)).map(|(at, label)| {
            let after = &self.simplified[at + label.len()..];
            let after = &after[..after.floor_char_boundary(REACH_BYTES)];
            sentences(after).next().unwrap_or_default()
        })
    }

    pub(super) fn input_file(&self) -> Option<String> {
        self.file(|language| language.input_file, "in", "input.txt")
    }

    pub(super) fn output_file(&self) -> Option<String> {
        self.file(|language| language.output_file, "out", "output.txt")
    }

    fn file(&self, rules: fn(&Language) -> &'static [Rule], ending: &str, usual_name: &str) -> Option<String> {
        let mut previous = "";
        for line in &self.lines {
            if [".in", ".out", ".txt"].iter().any(|ending| line.contains(ending)) {
                // A copy of Codeforces' header has `input` and the name on two lines, or glued together.
                let label = usual_name.trim_end_matches(".txt");
                if line.strip_prefix(label).unwrap_or(line) == usual_name {
                    return Some(usual_name.to_owned());
                }
                let context = simplified(&format!("{}: {line}", if previous.len() < 24 { previous } else { "" }));
                let name = FILE.captures_iter(line).find(|name| &name[1] == ending || &name[0] == usual_name);
                if let Some(name) = name
                    && says(&context, rules)
                {
                    return Some(name[0].to_owned());
                }
            }
            previous = line;
        }
        None
    }
}

/// A table's rows. A label may also stand above its value, so a table of two rows gives its columns first.
fn table_lines(rows: &[Vec<Text>]) -> Vec<String> {
    let mut lines = Vec::new();
    if let [labels, values] = rows {
        lines.extend(
            labels.iter().zip(values).map(|(label, value)| tidy(&format!("{}: {}", label.marked, value.marked))),
        );
    }
    lines.extend(rows.iter().map(|row| row.iter().map(|cell| tidy(&cell.marked)).collect::<Vec<_>>().join(": ")));
    lines
}

/// The sentences of a statement, [`simplified`], each with its topic.
pub(super) struct Sentences(Vec<(Topic, String)>);

impl Sentences {
    pub(super) fn new<'a>(sections: impl Iterator<Item = &'a Section>) -> Self {
        let mut all = Vec::new();
        for section in sections {
            for block in &section.blocks {
                if let Block::Paragraph(text) | Block::Item { text, .. } = block {
                    all.extend(sentences(&simplified(text)).map(|sentence| (section.topic, sentence.to_owned())));
                }
            }
        }
        Self(all)
    }

    pub(super) fn say(&self, rules: fn(&Language) -> &'static [Rule]) -> bool {
        self.0.iter().any(|(_, sentence)| says(sentence, rules))
    }

    /// Where an error is allowed, a decimal that "would also be accepted" only shows that error.
    pub(super) fn accept_any_answer(&self) -> bool {
        let has_tolerance = self.tolerance().is_some();
        let has_decimal = |sentence: &str| {
            sentence.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b'.', b'0'..=b'9']))
        };
        self.0.iter().any(|(_, sentence)| {
            says(sentence, |language| language.any_answer) && !(has_tolerance && has_decimal(sentence))
        })
    }

    /// The first error that is allowed, looking at the description of the output before the rest.
    pub(super) fn tolerance(&self) -> Option<f64> {
        let (of_output, others): (Vec<_>, Vec<_>) = self.0.iter().partition(|(topic, _)| *topic == Topic::Output);
        let about_answers = others.into_iter().filter(|(topic, sentence)| {
            *topic != Topic::Input && phrases::all(|language| language.answer).any(|word| sentence.contains(word))
        });
        of_output
            .into_iter()
            .chain(about_answers)
            .filter(|(_, sentence)| says(sentence, |language| language.tolerance))
            .find_map(|(_, sentence)| small_number(sentence))
    }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let mut ends = rest.match_indices(['.', '。']).map(|(at, mark)| (at + mark.len(), mark));
        let end =
            ends.find(|&(end, mark)| mark == "。" || rest[end..].starts_with(' ') && !rest[..end].ends_with(".e."));
        let sentence;
        (sentence, rest) = rest.split_at(end.map_or(rest.len(), |(end, _)| end));
        Some(sentence)
    })
}

fn small_number(sentence: &str) -> Option<f64> {
    let compact = sentence.replace([' ', '\u{2009}'], "").replace('–', "-").replace("{10}", "10");
    // A decimal may be an example of an answer, but a power is always the error.
    let found = SMALL_NUMBER.captures_iter(&compact).min_by_key(|found| !found[0].contains('-'))?;
    let number: f64 = match (found.get(2), found.get(3)) {
        (Some(power), _) => {
            format!("{}e-{}", found.get(1).map_or("1", |factor| factor.as_str()), power.as_str()).parse().ok()?
        }
        (None, written) => written?.as_str().parse().ok()?,
    };
    let number = if found.get(4).is_some() { number / 100.0 } else { number };
    (number > 0.0 && number < 1.0).then_some(number)
}
