//! A run of an algorithm as typed data, which every report format draws.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::Note;

/// Which steps of a run to show.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// All of a short run; of a long one its start, its end and the steps that matter.
    Digest,
    /// The steps with these numbers.
    Range(RangeInclusive<usize>),
}

/// One step of a run.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The step's number, from 1. A search that backtracks comes to a number more than once.
    pub number: usize,
    /// How many steps were left out just before this one.
    pub skipped: usize,
    /// Why the algorithm does what it does.
    pub reason: Note,
    /// The state after the step.
    pub scene: Scene,
}

/// What a whole run came to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The highest step number.
    pub last_step: usize,
    /// The result, and why it is the result.
    pub conclusion: Vec<Note>,
}

/// The state of an algorithm, as something to draw.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Scene {
    /// Two grids of letters and a stock.
    Tiles(Tiles),
    /// A pebble under cups, once for each start.
    Cups(Cups),
    /// Named amounts that rise and fall.
    Bars(Bars),
}

/// An answer grid, a guess with coloured cells, and the letters in stock.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tiles {
    /// Cells in a row.
    pub columns: usize,
    /// The answer's letters in reading order.
    pub answer: Vec<char>,
    /// The guess's letters in reading order.
    pub guess: Vec<char>,
    /// The colour of each guessed cell so far.
    pub colours: Vec<Colour>,
    /// The cell being looked at, from 0.
    pub focus: Option<usize>,
    /// Letters and how many of each remain.
    pub stock: Vec<(char, usize)>,
}

/// The colour of a guessed cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    /// Neither green nor yellow.
    Plain,
    /// The right letter in the wrong place.
    Yellow,
    /// The right letter in the right place.
    Green,
}

/// One round under every start. Positions count from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cups {
    /// The two positions that were swapped.
    pub swap: [usize; 2],
    /// The position that was guessed.
    pub guess: usize,
    /// One lane for each start, in order.
    pub lanes: Vec<Lane>,
}

/// How one start has fared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lane {
    /// Where the pebble is, from 1.
    pub pebble: usize,
    /// Right guesses so far.
    pub score: usize,
}

/// Named amounts after one move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bars {
    /// The input line that this move answers.
    pub label: String,
    /// Which way the search moves.
    pub motion: Motion,
    /// The amounts.
    pub bars: Vec<Bar>,
}

/// One named amount.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bar {
    /// Its name.
    pub name: char,
    /// Its value after the move.
    pub value: u64,
    /// What the move added to it.
    pub change: i8,
    /// Whether a look at the next step chose it.
    pub looked_ahead: bool,
}

/// Which way a search moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    /// A choice is made.
    Forward,
    /// No choice is possible.
    DeadEnd,
    /// A choice is undone.
    Back,
}

/// A step as an algorithm reports it. It is drawn only if it is to be shown.
pub(crate) trait Event {
    fn number(&self) -> usize;
    /// Whether a digest of a long run should keep it.
    fn matters(&self) -> bool;
    fn draw(&self) -> (Note, Scene);
}

pub(crate) type Observer<'a> = &'a mut dyn FnMut(&dyn Event);

const SHORT_RUN: usize = 40;
const KEPT_AT_EACH_END: usize = 8;
const KEPT_IN_THE_MIDDLE: usize = 12;

/// Shows the selected steps of `run`. It runs twice, first only to count, so that nothing is
/// buffered however long the run is.
pub(crate) fn select(
    run: impl Fn(Observer<'_>) -> Vec<Note>,
    selection: &Selection,
    show: &mut dyn FnMut(Step),
) -> Summary {
    let mut total = 0;
    let mut last_step = 0;
    let conclusion = run(&mut |event| {
        total += 1;
        last_step = last_step.max(event.number());
    });
    let mut index = 0;
    let mut skipped = 0;
    let mut room = KEPT_IN_THE_MIDDLE;
    run(&mut |event| {
        let at_an_end = index < KEPT_AT_EACH_END || total - index <= KEPT_AT_EACH_END;
        let shown = match selection {
            Selection::Range(range) => range.contains(&event.number()),
            Selection::Digest if total <= SHORT_RUN || at_an_end => true,
            Selection::Digest if room > 0 && event.matters() => {
                room -= 1;
                true
            }
            Selection::Digest => false,
        };
        index += 1;
        if shown {
            let (reason, scene) = event.draw();
            show(Step { number: event.number(), skipped, reason, scene });
            skipped = 0;
        } else {
            skipped += 1;
        }
    });
    Summary { last_step, conclusion }
}
