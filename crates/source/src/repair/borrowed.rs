//! A program that was copied from the reference is wrong where it differs from that.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices, get_diff_ratio};

use super::EditKind::Borrowed;
use super::proposer::Proposer;

/// The share of their lines that two programs have in common, if one is a copy.
const LEAST_SHARED: f32 = 0.5;
/// A larger difference is another idea, and no slip.
const MOST_LINES: usize = 2;
const MOST_CHARACTERS: usize = 40;
/// Comparing takes quadratic time.
const LONGEST: usize = 2000;

/// A line with code on it.
struct Line {
    /// With its indentation, and without its end.
    bytes: Range<usize>,
    /// What is compared.
    key: String,
}

fn is_slight(old: &[Line], new: &[Line]) -> bool {
    let characters = |lines: &[Line]| Vec::from_iter(lines.iter().flat_map(|line| line.key.chars()));
    let (old_text, new_text) = (characters(old), characters(new));
    let longer = old_text.len().max(new_text.len());
    if old.len().max(new.len()) > MOST_LINES || longer > LONGEST {
        return false;
    }
    let alike =
        capture_diff_slices(Algorithm::Myers, &old_text, &new_text).into_iter().filter(|it| it.tag() == DiffTag::Equal);
    let differing = longer - alike.map(|it| it.old_range().len()).sum::<usize>();
    old.is_empty() || new.is_empty() || differing <= MOST_CHARACTERS.min(longer / 2)
}

impl Proposer<'_> {
    pub(super) fn borrow_from_reference(&mut self) {
        let Some(reference) = self.reference.filter(|it| it.language == self.language) else { return };
        let (own, theirs) = (self.lines_of(self.syntax.text), self.lines_of(reference.text));
        if own.len().max(theirs.len()) > LONGEST {
            return;
        }
        let [own_keys, their_keys] = [&own, &theirs].map(|lines| Vec::from_iter(lines.iter().map(|line| &line.key)));
        let differences = capture_diff_slices(Algorithm::Myers, &own_keys, &their_keys);
        if get_diff_ratio(&differences, own.len(), theirs.len()) < LEAST_SHARED {
            return;
        }
        let differences =
            Vec::from_iter(differences.iter().map(|it| it.as_tag_tuple()).filter(|it| it.0 != DiffTag::Equal));
        let span = |lines: &[Line]| Some(lines.first()?.bytes.start..lines.last()?.bytes.end);
        let mut suspects = Vec::new();
        for (_, old, new) in &differences {
            let around =
                if old.is_empty() { old.start.saturating_sub(1)..own.len().min(old.end + 1) } else { old.clone() };
            suspects.extend(own[around].iter().map(|line| self.line_at(line.bytes.start)));
            if !is_slight(&own[old.clone()], &theirs[new.clone()]) {
                continue;
            }
            let text = span(&theirs[new.clone()]).map_or("", |bytes| &reference.text[bytes]);
            let (range, text) = match (span(&own[old.clone()]), span(&own[old.start..own.len().min(old.start + 1)])) {
                (Some(range), _) => (range, text.to_owned()),
                (None, Some(next)) => (next.clone(), format!("{text}\n{}", &self.syntax.text[next])),
                (None, None) => {
                    let Some(last) = own.last() else { continue };
                    (last.bytes.clone(), format!("{}\n{text}", &self.syntax.text[last.bytes.clone()]))
                }
            };
            // With the same indentation, the statement alone changes, and can be chosen at run time.
            let old_text = &self.syntax.text[range.clone()];
            let indent = old_text.len() - old_text.trim_start().len();
            let (range, text) = if self.is_python() {
                (range, text)
            } else {
                (range.start + indent..range.end, text.trim_start().into())
            };
            self.splice(Borrowed, 20.0 / differences.len() as f64, range, text);
        }
        for edit in self.edits.iter_mut().filter(|edit| edit.kind != Borrowed && !suspects.contains(&edit.line)) {
            edit.likelihood *= 0.2;
        }
    }

    fn lines_of(&self, text: &str) -> Vec<Line> {
        let (mut lines, mut start) = (Vec::new(), 0);
        for whole in text.split_inclusive('\n') {
            let line = whole.trim_end();
            let indent = if self.is_python() { &line[..line.len() - line.trim_start().len()] } else { "" };
            if !line.is_empty() {
                let key = [indent].into_iter().chain(line.split_whitespace()).collect();
                lines.push(Line { bytes: start..start + line.len(), key });
            }
            start += whole.len();
        }
        lines
    }
}
