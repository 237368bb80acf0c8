//! From a statement's sections and samples to a spec.
//!
//! [`text`] and [`phrasing`] turn sentences into cues. [`layout`] finds the lines of the input, with the samples as
//! evidence, and [`facts`] what is said about their values. [`assemble`] writes that down as a spec that the samples
//! meet, from the rules that are [`stated`], the [`types`] and the [`unstated`] limits.

mod assemble;
mod evidence;
mod expr;
mod facts;
mod guess;
mod layout;
mod phrasing;
mod rule;
mod stated;
mod text;
mod types;
mod unstated;
mod written;

use upsolve_input::Spec;

pub use guess::{Guess, GuessKind};

use self::evidence::Evidence;
use self::layout::Rows;
use self::written::DraftLine;
use crate::Statement;
use crate::section::Section;

/// A spec for a problem's input, with the guesses that went into it.
#[derive(Debug, Clone)]
pub struct Draft {
    spec: Spec,
    lines: Vec<DraftLine>,
    guesses: Vec<Guess>,
}

/// The layout is sought in the smallest samples that have this many words together, and always in one.
const WORDS_TO_SEARCH: usize = 3000;

impl Draft {
    /// A spec from sample inputs alone, with values near theirs. `None` if no layout fits them all.
    ///
    /// ```
    /// let draft = upsolve_statement::Draft::from_samples(&["3\n5 70 2\n", "1\n8\n"]).unwrap();
    /// assert_eq!(draft.spec().to_string(), "n\na[n]\nwhere\n1 <= n <= 10\n1 <= a <= 100\n");
    /// ```
    pub fn from_samples(inputs: &[&str]) -> Option<Self> {
        draft(&[], inputs)
    }

    fn new(mut lines: Vec<DraftLine>, overall: Option<GuessKind>) -> Option<Self> {
        let spec = Spec::parse(&written::text(&lines)).ok()?;
        if overall == Some(GuessKind::LayoutFromSamples) {
            for line in &mut lines {
                line.guesses.retain(|guess| !matches!(guess.kind, GuessKind::LineFromSamples { .. }));
            }
        }
        if let (Some(kind), Some(first)) = (overall, lines.first_mut()) {
            first.guesses.insert(0, Guess { kind, safe_while: None });
        }
        let guesses = lines.iter().flat_map(|line| &line.guesses).cloned().collect();
        Some(Self { spec, lines, guesses })
    }

    /// The spec, which accepts the samples.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// Empty if every sentence about the input was understood, and every limit stated.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// The spec's text, ready to edit. Each guess is a `//` comment with the words that `describe`
    /// gives, on a line of its own above what was guessed.
    pub fn written(&self, describe: impl Fn(&Guess) -> String) -> String {
        let mut text = String::new();
        for line in &self.lines {
            let indent = &line.text[..line.text.len() - line.text.trim_start().len()];
            for guess in &line.guesses {
                text += &format!("{indent}// {}\n", describe(guess).replace(char::is_control, " "));
            }
            text += &format!("{}\n", line.text);
        }
        text
    }
}

pub(crate) fn from_statement(statement: &Statement) -> Option<Draft> {
    if statement.is_interactive {
        return None;
    }
    let inputs = Vec::from_iter(statement.samples.iter().map(|sample| sample.input.as_str()));
    draft(&statement.sections, &inputs).or_else(|| draft(&[], &inputs))
}

fn draft(sections: &[Section], inputs: &[&str]) -> Option<Draft> {
    let inputs = Vec::from_iter(inputs.iter().copied().filter(|input| !input.trim().is_empty()));
    let mut samples = Vec::from_iter(inputs.iter().map(|input| Rows::new(input)));
    samples.sort_by_key(Rows::words);
    let mut words = 0;
    let searched = samples.iter().take_while(|sample| {
        words += sample.words();
        words <= WORDS_TO_SEARCH
    });
    let searched = searched.count().max(1).min(samples.len());

    let sentences = text::sentences(sections);
    let mut layout = layout::find(sections, &sentences, &samples[..searched])?;
    facts::adopt_orphans(&mut layout, &sentences);
    layout.name_the_rest();
    if sentences.iter().any(|sentence| sentence.has(phrasing::Role::ForKind)) {
        layout.separate_kinds();
    }
    let observed = layout::observe(&layout, &samples);
    layout.add_blank_lines(&observed);
    let facts = facts::gather(&layout, &sentences, &observed);
    let overall = if samples.is_empty() {
        Some(GuessKind::LayoutUnchecked)
    } else if layout.lines.iter().all(|line| line.is_guessed) {
        Some(GuessKind::LayoutFromSamples)
    } else {
        None
    };
    Draft::new(assemble::lines(Evidence { layout, facts, observed, sentences: &sentences }, &inputs)?, overall)
}
