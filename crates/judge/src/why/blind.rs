//! Shrinking a text whose format is unknown. Most edits are illegal, and a validator says which.

use std::collections::HashSet;
use std::ops::Range;

use super::seen::Digest;

type Lines = Vec<Vec<String>>;

/// Counts are looked for among this many of the first numbers.
const LIKELY_COUNTS: usize = 3;

/// `fails` says whether a text is legal and fails, or with `None` that time is up.
pub(super) fn shrink(text: &str, fails: impl FnMut(&str) -> Option<bool>) {
    let lines = text.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect();
    let mut shrinker = Shrinker { lines, tried: HashSet::new(), fails };
    while shrinker.sweep() == Some(true) {}
}

struct Shrinker<F> {
    lines: Lines,
    tried: HashSet<Digest>,
    fails: F,
}

impl<F: FnMut(&str) -> Option<bool>> Shrinker<F> {
    fn attempt(&mut self, lines: Lines) -> Option<bool> {
        let text: String = lines.iter().map(|words| words.join(" ") + "\n").collect();
        let is_better = self.tried.insert(Digest::of(&text)) && (self.fails)(&text)?;
        if is_better {
            self.lines = lines;
        }
        Some(is_better)
    }

    /// Returns whether anything changed.
    fn sweep(&mut self) -> Option<bool> {
        let before = self.lines.clone();
        self.delete(Vec::len, |lines, gone| drop(lines.drain(gone)))?;
        for row in 0..self.lines.len() {
            // Lines of one length are parallel lists or a grid, and lose the same columns.
            let cut = |lines: &mut Lines, gone: Range<usize>| {
                let width = lines[row].len();
                for words in lines[row..].iter_mut().filter(|words| words.len() == width) {
                    words.drain(gone.clone());
                }
            };
            self.delete(
                |lines| if row > 0 && lines[row - 1].len() == lines[row].len() { 0 } else { lines[row].len() },
                cut,
            )?;
        }
        for row in 0..self.lines.len() {
            for column in 0..self.lines[row].len() {
                self.lower(row, column)?;
            }
        }
        Some(self.lines != before)
    }

    /// Deletes ever shorter runs, each with one of the first numbers lowered to match.
    fn delete(&mut self, length: impl Fn(&Lines) -> usize, cut: impl Fn(&mut Lines, Range<usize>)) -> Option<()> {
        let mut run = length(&self.lines) / 2;
        while run > 0 {
            let mut end = length(&self.lines);
            while let Some(start) = end.checked_sub(run) {
                for count in 0..=LIKELY_COUNTS {
                    let mut lines = self.lines.clone();
                    cut(&mut lines, start..end);
                    let numbers =
                        lines.iter_mut().flatten().filter_map(|word| Some((word.parse::<usize>().ok()?, word)));
                    if let Some((number, word)) = numbers.take(LIKELY_COUNTS).nth(count) {
                        *word = number.saturating_sub(run).to_string();
                    }
                    if self.attempt(lines)? {
                        break;
                    }
                }
                end = start.min(length(&self.lines));
            }
            run /= 2;
        }
        Some(())
    }

    fn lower(&mut self, row: usize, column: usize) -> Option<()> {
        let Ok(mut good) = self.lines[row][column].parse::<i128>() else { return Some(()) };
        let mut set = |value: i128| {
            let mut lines = self.lines.clone();
            lines[row][column] = value.to_string();
            self.attempt(lines)
        };
        if good == 0 || set(0)? || good == 1 || set(1)? {
            return Some(());
        }
        let mut bad = 0;
        while good.abs_diff(bad) > 1 {
            let middle = good.midpoint(bad);
            if set(middle)? { good = middle } else { bad = middle }
        }
        Some(())
    }
}
