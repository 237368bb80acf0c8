//! Finds the cheapest way through the steps that fits every sample, by Dijkstra's algorithm.
//!
//! Besides reading a step, a way may skip one, or take a line from the samples that the text does not have.

use std::collections::{BTreeMap, HashMap};

use super::fit::{Cursor, Fitting, Rows};
use super::{Body, Cost, Item, Layout, Line, Step, shapes};
use crate::draft::expr::Expr;

/// For a line or a group that the text does not have.
const FROM_SAMPLES: Cost = 15;
/// Kinds of query that the statement shows, for a line that it also describes in another way.
const KINDS_INSTEAD: Cost = 1;
const UNUSED_GROUP: Cost = 2;
/// For all the steps that are left when the samples are used up. A translation often says everything again.
const UNUSED_ENDING: Cost = 9;

/// Ways that reach the same place differ only in names and lengths, so the first few stand for all.
const VISITS_TO_A_PLACE: usize = 5;
/// The most work for one search, counted in words of the samples.
const BUDGET: usize = 200_000;
/// If that is not enough, a second search prefers ways that are far along to ways that are cheap.
const HASTE: usize = 1000;
/// What making a layout costs, in that unit.
const WORK_OF_A_TRY: usize = 60;

/// How a way may go on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Anything,
    /// With what only the samples suggest. Finding that out is dear, so it waits until its cost is due.
    Improvisation,
    Nothing,
}

#[derive(Clone)]
pub(super) struct Way {
    pub(super) layout: Layout,
    /// How many steps are behind it.
    step: usize,
    next: Next,
    /// How many groups are open. Only the first instance of each has been read.
    pub(super) depth: usize,
    /// One for each sample.
    pub(super) cursors: Vec<Cursor>,
}

struct Search<'a> {
    samples: &'a [Rows<'a>],
    families: &'a [Vec<Vec<Item>>],
    /// What a way is charged, in the queue only, for all the rows that it has not yet read.
    haste: usize,
    /// By cost, and among equals in the order of finding.
    queue: BTreeMap<(usize, usize), (Cost, Way)>,
    work: usize,
}

pub(super) fn cheapest(steps: &[Step], families: &[Vec<Vec<Item>>], samples: &[Rows<'_>]) -> Option<(Cost, Layout)> {
    [0, HASTE]
        .into_iter()
        .find_map(|haste| run(steps, Search { samples, families, haste, queue: BTreeMap::new(), work: 0 }))
}

fn run(steps: &[Step], mut search: Search<'_>) -> Option<(Cost, Layout)> {
    let cursors = vec![Cursor::default(); search.samples.len()];
    search.push(0, Way { layout: Layout::default(), step: 0, next: Next::Anything, depth: 0, cursors });
    let mut visits = HashMap::<_, usize>::new();
    while let Some((_, (cost, way))) = search.queue.pop_first() {
        if way.next != Next::Improvisation && way.step == steps.len() && search.is_whole(&way.layout) {
            return Some((cost, way.layout));
        }
        // Groups multiply the ways, so they give up first.
        let is_in_guessed_group =
            way.layout.lines.iter().any(|line| line.is_guessed && matches!(line.body, Body::Group { .. }));
        if search.work > if is_in_guessed_group { BUDGET / 3 } else { BUDGET } {
            continue;
        }
        match way.next {
            Next::Nothing => {}
            Next::Improvisation => search.improvise(cost, &Way { next: Next::Anything, ..way }),
            Next::Anything => {
                let rows = Vec::from_iter(way.cursors.iter().map(|cursor| cursor.row));
                let count = visits.entry((way.step, way.depth, rows)).or_default();
                *count += 1;
                if *count <= VISITS_TO_A_PLACE {
                    search.go_on(steps, cost, way);
                }
            }
        }
    }
    None
}

impl Search<'_> {
    fn push(&mut self, cost: Cost, way: Way) {
        self.work += 1;
        let rows: usize = self.samples.iter().map(|sample| sample.rows.len()).sum();
        let read: usize = way.cursors.iter().map(|cursor| cursor.row).sum();
        let charge = (self.haste * (rows - read)).checked_div(rows).unwrap_or(0);
        self.queue.insert((cost as usize + charge, self.work), (cost, way));
    }

    fn go_on(&mut self, steps: &[Step], cost: Cost, way: Way) {
        if let Some(step) = steps.get(way.step) {
            self.take(step, cost, &Way { step: way.step + 1, ..way.clone() });
            self.push(cost + UNUSED_ENDING, Way { step: steps.len(), next: Next::Nothing, ..way.clone() });
        }
        if !self.samples.is_empty() {
            self.push(cost + FROM_SAMPLES, Way { next: Next::Improvisation, ..way });
        }
    }

    fn take(&mut self, step: &Step, cost: Cost, way: &Way) {
        match step {
            Step::Lines { readings, skipping } => {
                for (extra, lines) in readings {
                    self.add_lines(cost + extra, way, lines);
                }
                if let Some((_, [Line { count: count @ Some(_), .. }])) =
                    readings.first().map(|(cost, lines)| (cost, &lines[..]))
                {
                    for kinds in self.families {
                        self.add_lines(
                            cost + KINDS_INSTEAD,
                            way,
                            &[Line::new(count.clone(), Body::Kinds(kinds.clone()))],
                        );
                    }
                }
                self.push(cost + skipping, way.clone());
            }
            Step::Open { count, is_tests, cost: extra } => {
                let body = Body::Group { is_tests: *is_tests };
                self.add_lines(cost + extra, way, &[Line { count: Some(count.clone()), ..Line::new(None, body) }]);
                self.push(cost + UNUSED_GROUP, way.clone());
            }
            Step::Close if way.layout.lines.last().is_some_and(|last| last.depth > 0 && last.depth == way.depth) => {
                if let Some(cursors) = self.cursors_after(&way.layout) {
                    self.push(cost, Way { depth: way.depth - 1, cursors, ..way.clone() });
                }
            }
            Step::Close => self.push(cost, way.clone()),
        }
    }

    fn improvise(&mut self, cost: Cost, way: &Way) {
        for count in [None, Some(Expr::Unknown)] {
            self.add_lines(cost, way, &[Line::open(count)]);
        }
        let group =
            Line { is_guessed: true, ..Line::new(Some(Expr::Unknown), Body::Group { is_tests: way.depth == 0 }) };
        if way.depth < 2 && self.haste == 0 {
            self.add_lines(cost, way, &[group]);
        }
    }

    fn add_lines(&mut self, cost: Cost, way: &Way, lines: &[Line]) {
        let [line, rest @ ..] = lines else { return self.push(cost, way.clone()) };
        for (extra, layout, line) in shapes::completions(way, line, self.samples) {
            if let Some(further) = self.add(way, &layout, line) {
                self.add_lines(cost + extra, &further, rest);
            }
        }
    }

    /// `way` with one more line, which has nothing unknown in it. `layout` is the way's with any new hidden lengths.
    fn add(&mut self, way: &Way, layout: &Layout, line: Line) -> Option<Way> {
        self.work += 1;
        if !self.samples.iter().zip(&way.cursors).all(|(sample, cursor)| cursor.may_fit(&line, sample)) {
            return None;
        }
        self.work += WORK_OF_A_TRY;
        let layout = layout.with(Line { depth: way.depth, ..line })?;
        let (line, earlier) = layout.lines.split_last()?;
        let mut groups = earlier.iter().filter(|earlier| matches!(earlier.body, Body::Group { .. }));
        let is_second_tests =
            |other: &Line| [line, other].iter().all(|line| matches!(line.body, Body::Group { is_tests: true }));
        // With one test in every sample, `t lines` inside `t tests` would fit.
        if groups.any(|group| is_second_tests(group) || group.depth < way.depth && group.count == line.count) {
            return None;
        }
        if let Body::Group { .. } = line.body {
            let is_hidden = |count: &Expr| layout.hidden.iter().any(|var| var.expr() == *count);
            let has_instance =
                |cursor: &Cursor| line.count.iter().all(|count| is_hidden(count) || cursor.value(count) > Some(0));
            if !way.cursors.iter().all(has_instance) {
                return None;
            }
            return Some(Way { layout, depth: way.depth + 1, cursors: way.cursors.clone(), ..*way });
        }
        let mut cursors = Vec::new();
        for (sample, cursor) in self.samples.iter().zip(&way.cursors) {
            let mut fitting = Fitting::new(&layout, sample, cursor.clone());
            let fits = fitting.line(line, &[]);
            self.work += sample.rows.iter().take(fitting.cursor.row + 1).skip(cursor.row).map(Vec::len).sum::<usize>();
            fits?;
            cursors.push(fitting.cursor);
        }
        Some(Way { layout, cursors, ..*way })
    }

    /// Where each sample stands after the whole of `layout`, with every instance of its groups.
    fn cursors_after(&mut self, layout: &Layout) -> Option<Vec<Cursor>> {
        self.work += self.samples.iter().map(Rows::words).sum::<usize>();
        let after = |sample| {
            let mut fitting = Fitting::new(layout, sample, Cursor::default());
            fitting.lines(&layout.lines).map(|()| fitting.cursor)
        };
        self.samples.iter().map(after).collect()
    }

    fn is_whole(&mut self, layout: &Layout) -> bool {
        if layout.vars().is_empty() || layout.lines.last().is_some_and(|last| matches!(last.body, Body::Group { .. })) {
            return false;
        }
        let Some(cursors) = self.cursors_after(layout) else { return false };
        self.samples.iter().zip(cursors).all(|(sample, cursor)| Fitting::new(layout, sample, cursor).is_done())
    }
}
