//! What a traced run wrote. Each line is a record: a tag, and fields between tabs.
//!
//! | Record | Means |
//! | --- | --- |
//! | `r LINE` | The line was reached for the first time |
//! | `.` | Another 128 steps were taken |
//! | `s LINE SITE`, `e LINE SITE` | A statement starts, or has ended. Only in the steps that are watched |
//! | `? NAME VALUE`, `= NAME VALUE` | A variable after that start, or after that end |
//! | `g` | The last steps start here |
//! | `o LINE SIZE` | The output grew to this size. Line 0 stands for an unknown statement |
//! | `t LINE MILLISECONDS` | Time passed on that line |
//! | `x` | Its patience ran out |

use std::collections::{BTreeMap, BTreeSet};

use super::value::Value;

const STEPS_OF_A_DOT: u64 = 128;

/// What was seen of one run.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Log {
    /// The first lines of the statements that it reached.
    pub reached: BTreeSet<usize>,
    /// The steps that were watched. Those that follow each other on one line are one, until a variable changes again.
    pub steps: Vec<Step>,
    /// How many of them came before the last steps started, if those were reached.
    pub before_last: Option<usize>,
    /// It ran at least this many statements, and fewer than 128 more.
    pub statements: u64,
    /// Milliseconds by line.
    pub times: BTreeMap<usize, u64>,
    /// Whether it went on unwatched.
    pub is_unfinished: bool,
    /// Each size that the output grew to, with its line.
    growth: Vec<(usize, u64)>,
}

/// A line that was run.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Counted from 1.
    pub line: usize,
    /// What it changed.
    pub changes: Vec<Change>,
}

/// A variable's new value.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The variable.
    pub name: String,
    /// Its whole value. `0 ×20` stands for twenty zeros, and `…` for what is left out.
    pub value: String,
    /// The parts that changed, under names such as `a[2]`, or else the whole.
    pub parts: Vec<(String, String)>,
}

/// A statement, with what its variables held when it started.
#[derive(Default)]
struct Started<'a> {
    line: usize,
    site: u64,
    old: Vec<(&'a str, Value<'a>)>,
}

impl Log {
    /// Reads a log. A record that is damaged or cut off is passed over.
    pub fn read(text: &str) -> Self {
        let (mut log, mut running, mut ended) = (Self::default(), Vec::<Started<'_>>::new(), Started::default());
        for record in text.split_inclusive('\n').filter_map(|record| record.strip_suffix('\n')) {
            let mut fields = record.split('\t');
            let (tag, first) = (fields.next().unwrap_or(""), fields.next().unwrap_or(""));
            let (line, number) =
                (first.parse().unwrap_or(0), fields.clone().next().and_then(|it| it.parse().ok()).unwrap_or(0));
            match tag {
                "r" => log.reached.extend([line]),
                "." => log.statements += STEPS_OF_A_DOT,
                "g" => log.before_last = Some(log.steps.len()),
                "o" => log.growth.push((line, number)),
                "t" => *log.times.entry(line).or_default() += number.min(u32::MAX.into()),
                "x" => log.is_unfinished = true,
                "s" => {
                    running.push(Started { line, site: number, old: Vec::new() });
                    log.go_to(line);
                }
                "?" => running
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.old.extend(Value::read(&mut fields).map(|value| (first, value)))),
                "e" => {
                    // Those above it never end, as a `return` does not.
                    let at = running.iter().rposition(|it| it.site == number).unwrap_or(running.len());
                    ended = running.drain(at..).next().unwrap_or(Started { line, ..Started::default() });
                }
                "=" => Value::read(&mut fields).into_iter().for_each(|value| log.note(&ended, first, &value)),
                _ => {}
            }
        }
        log
    }

    /// The line of the statement that printed this byte, if all of `output` is accounted for.
    pub fn printer_of(&self, output: &[u8], byte: usize) -> Option<usize> {
        let breaks = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
        let size = usize::try_from(self.growth.last()?.1).ok()?;
        // Windows writes two bytes for each line's end.
        let byte = match size.checked_sub(output.len())? {
            0 => byte,
            more if more == breaks(output) => byte + breaks(output.get(..byte)?),
            _ => return None,
        };
        let (line, _) = self.growth.iter().find(|(_, size)| *size > byte as u64)?;
        if *line == 0 { None } else { Some(*line) }
    }

    fn go_to(&mut self, line: usize) {
        if self.steps.last().is_none_or(|last| last.line != line) || self.before_last == Some(self.steps.len()) {
            self.steps.push(Step { line, changes: Vec::new() });
        }
    }

    fn note(&mut self, statement: &Started<'_>, name: &str, value: &Value<'_>) {
        let old = statement.old.iter().find(|(own, _)| *own == name).map(|(_, old)| old);
        if old == Some(value) || *value == Value::Word("?") {
            return;
        }
        let mut change = Change { name: name.into(), value: value.to_string(), parts: Vec::new() };
        value.add_differences(old.unwrap_or(&Value::Word("")), name, &mut change.parts);
        self.go_to(statement.line);
        match self.steps.last_mut() {
            Some(step) if step.changes.iter().all(|known| known.name != name) => step.changes.push(change),
            _ => self.steps.push(Step { line: statement.line, changes: vec![change] }),
        }
    }
}
