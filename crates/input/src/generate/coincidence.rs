//! Edits that put into an input what chance would not: a constant, a tie, an exact product, a word.

use std::ops::Range;

use super::echo::echoed;
use super::notable::{self, WIDTHS};
use super::rng::StableRng;
use crate::Clues;
use crate::data::{Data, Value, WHOLE_INPUT};
use crate::edit::FreeValues;
use crate::model::{Kind, Model, Text};
use crate::span::Span;

/// The free values of one name, and their limits.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) places: Range<usize>,
    pub(super) span: Span,
}

/// The runs of the numbers, but for the ends of edges, and those of the strings.
pub(super) fn runs_of<'a>(model: &'a Model, free: &FreeValues<'_>) -> (Vec<Run>, Vec<(Range<usize>, &'a Text)>) {
    let (mut numbers, mut strings) = (Vec::new(), Vec::new());
    for (id, places) in free.runs.iter().cloned() {
        if let Some(text) = model.vars[id].text() {
            strings.push((places, text));
        } else if model.vars[id].is_number() && !model.graphs().any(|graph| graph.ends.contains(&id)) {
            numbers.push(Run { places, span: model.spans[id] });
        }
    }
    (numbers, strings)
}

/// Adds `amount` to the values at `places`, to each as much as `span` allows.
pub(super) fn spread(values: &mut [i128], places: impl IntoIterator<Item = usize>, span: Span, mut amount: i128) {
    for at in places {
        let moved = values[at].saturating_add(amount).clamp(span.lo, span.hi);
        amount = amount.saturating_sub(moved.saturating_sub(values[at]));
        values[at] = moved;
    }
}

/// Puts back in order the lists of numbers that must be, which no repair does.
pub(super) fn resorted(model: &Model, mut data: Data) -> Data {
    for rule in &model.rules {
        let Kind::Sorted { var, falling, .. } = rule.kind else { continue };
        if !model.vars[var].is_number() || model.vars[var].is_size {
            continue;
        }
        for instance in Vec::from_iter(data.within(WHOLE_INPUT, model.vars[var].group)) {
            let column = data.column_mut(instance, var);
            for list in column.lists(&model.vars[var]) {
                column.values[list.clone()].sort_by_key(Value::measure);
                if falling {
                    column.values[list].reverse();
                }
            }
        }
    }
    data
}

struct Contriver<'a> {
    rng: StableRng,
    clues: &'a Clues,
    numbers: Vec<Run>,
    values: Vec<i128>,
}

/// The result may break rules. The caller repairs or drops it.
pub(crate) fn contrive(model: &Model, data: &Data, seed: u64, clues: &Clues) -> Option<Data> {
    let mut rng = StableRng::new(seed);
    if rng.one_in(6)
        && let Some(echoed) = echoed(model, data, &mut rng)
    {
        return Some(echoed);
    }
    let free = FreeValues::of(model, data);
    let (numbers, strings) = runs_of(model, &free);
    let mut contriver = Contriver { rng, clues, numbers, values: free.values.clone() };
    for _ in 0..contriver.rng.pick(&[1, 1, 1, 2, 2, 3]) {
        match strings.get(contriver.rng.below(strings.len() + contriver.numbers.len())) {
            Some((places, text)) => contriver.edit_string(places.clone(), text),
            None if contriver.numbers.is_empty() => return None,
            None => contriver.edit_numbers(),
        }
    }
    Some(resorted(model, free.put(data, &contriver.values)))
}

impl Contriver<'_> {
    /// The wider of two, since chance does well enough within narrow limits.
    fn run(&mut self) -> Run {
        let [first, second] = [(); 2].map(|()| &self.numbers[self.rng.below(self.numbers.len())]);
        let width = |run: &Run| run.span.hi.abs_diff(run.span.lo);
        if width(second) > width(first) { second.clone() } else { first.clone() }
    }

    fn place_in(&mut self, places: &Range<usize>) -> usize {
        places.start + self.rng.below(places.len())
    }

    /// All of `places`, their start, or any stretch of them. It is not empty.
    fn stretch_of(&mut self, places: &Range<usize>) -> Range<usize> {
        let [a, b] = [self.place_in(places), self.place_in(places)];
        match self.rng.below(3) {
            0 => places.clone(),
            1 => places.start..a + 1,
            _ => a.min(b)..a.max(b) + 1,
        }
    }

    /// The place of a number that is likely to meet the one at `at` in `run`: the next in its list, or on its line.
    fn partner(&mut self, run: &Run, at: usize) -> usize {
        let other = self.run().places;
        match self.rng.below(3) {
            0 if at + 1 < run.places.end => at + 1,
            1 if other.len() == run.places.len() && other != run.places => other.start + (at - run.places.start),
            _ => self.place_in(&other),
        }
    }

    fn notable(&mut self, span: Span) -> i128 {
        notable::any(&mut self.rng, span, &self.clues.numbers)
    }

    /// A constant of the program or the size of an integer type, within reach of `span`.
    fn modulus(&mut self, span: Span) -> Option<i128> {
        let pool = if self.rng.one_in(4) { &WIDTHS[..] } else { &self.clues.numbers };
        let is_usable = |number: i128| number > 2 && number <= span.hi.saturating_sub(span.lo.min(0));
        // The larger is the less likely to be met by chance.
        [(); 2].map(|()| self.rng.pick_where(pool, is_usable)).into_iter().max()?
    }

    fn edit_numbers(&mut self) {
        let run = self.run();
        match self.rng.below(12) {
            0..=2 => {
                let at = self.place_in(&run.places);
                self.values[at] = self.notable(run.span);
            }
            3 => {
                let (stretch, value) = (self.stretch_of(&run.places), self.notable(run.span));
                self.values[stretch].fill(value);
            }
            4..=6 => self.meet_a_sum(&run),
            7..=9 => self.relate_two(&run),
            _ => self.magnify(&run),
        }
    }

    /// Makes some values add up to a constant, to another value, or to the sum of others.
    fn meet_a_sum(&mut self, run: &Run) {
        let mut places = Vec::from_iter(self.stretch_of(&run.places));
        if places.len() == 1 || self.rng.one_in(4) {
            places.truncate(1);
            let partner = self.partner(run, places[0]);
            places.push(partner);
            places.dedup();
        }
        let count = places.len() as i128;
        let reach = Span::new(run.span.lo.saturating_mul(count), run.span.hi.saturating_mul(count));
        let sum = |values: &[i128], places: &[usize]| places.iter().fold(0, |sum, &at| values[at].saturating_add(sum));
        let target = match self.modulus(reach) {
            Some(modulus) if !self.rng.one_in(3) => {
                let sign = if reach.lo < 0 && self.rng.one_in(3) { -1 } else { 1 };
                notable::multiple(&mut self.rng, sign * modulus, reach.hi)
            }
            _ if self.rng.one_in(4) => self.notable(reach),
            _ => {
                let other = self.run().places;
                let others = Vec::from_iter(self.stretch_of(&other).filter(|at| !places.contains(at)));
                sum(&self.values, &others)
            }
        };
        let lacking = notable::nudged(&mut self.rng, target).saturating_sub(sum(&self.values, &places));
        self.rng.shuffle(&mut places);
        spread(&mut self.values, places, run.span, lacking);
    }

    /// Ties two values to each other, and sometimes a third to them.
    fn relate_two(&mut self, run: &Run) {
        let at = self.place_in(&run.places);
        let (partner, size) = (self.partner(run, at), notable::magnitude(&mut self.rng, run.span));
        let (a, b) = (self.values[at], self.values[partner]);
        let small = 2 + self.rng.log_uniform(size.isqrt() as u128) as i128;
        let modulus = self.modulus(run.span);
        let mut pair = match (self.rng.below(10), modulus) {
            (0, _) => notable::fibonacci_pair(size),
            (1, _) => [size / small, notable::nudged(&mut self.rng, size / small * small)],
            (2, _) => [small, notable::nudged(&mut self.rng, small.pow(size.ilog(small)))],
            (3, _) => [size, size - self.rng.pick(&[0, 1, 1, 2])],
            (4 | 5, Some(modulus)) => {
                let step = notable::multiple(&mut self.rng, modulus, size);
                [
                    a,
                    if run.span.contains(a.saturating_add(step)) {
                        a.saturating_add(step)
                    } else {
                        a.saturating_sub(step)
                    },
                ]
            }
            (6, _) => self.factors(run.span),
            // Floating point misses some of the ratios that are exact in decimal.
            (7, _) => {
                let whole = self.rng.pick(&[10, 100, 100, 1000]);
                let scale = self.rng.pick(&[1, (size / whole).max(1)]);
                [self.rng.up_to(whole as u128) as i128 * scale, whole * scale]
            }
            _ => {
                let results = [a.saturating_add(b), a.saturating_sub(b), a.saturating_mul(b), a ^ b, a.midpoint(b)];
                let (third, result) = (self.partner(run, at), self.rng.pick(&results));
                self.values[third] = notable::nudged(&mut self.rng, result);
                return;
            }
        };
        self.rng.shuffle(&mut pair);
        [self.values[at], self.values[partner]] = pair;
    }

    /// Two numbers whose product is a constant or a limit of a type, or just beside one.
    fn factors(&mut self, span: Span) -> [i128; 2] {
        let product = self.modulus(Span::new(0, span.hi.saturating_mul(span.hi))).unwrap_or(1 << 64);
        let product = notable::nudged(&mut self.rng, product);
        let first = match self.rng.below(3) {
            0 => product.isqrt(),
            1 => 1 << self.rng.up_to(product.ilog2().into()),
            _ => (2..1000).find(|divisor| product % divisor == 0).unwrap_or(1),
        };
        [first, product / first + i128::from(product % first != 0 && self.rng.one_in(2))]
    }

    /// Small values have many ties. This moves them, ties and all, to where types overflow and floats are coarse.
    fn magnify(&mut self, run: &Run) {
        let span = run.span;
        let mut runs = vec![run.clone()];
        if !self.rng.one_in(3) {
            runs = self.numbers.iter().filter(|other| other.span.hi == span.hi).cloned().collect();
        }
        let places = Vec::from_iter(runs.into_iter().flat_map(|run| run.places));
        let most = self.rng.pick(&[1, 2, 3, 5, 13]);
        let (least, size) =
            (if span.lo < 0 && self.rng.one_in(2) { -most } else { span.lo.clamp(0, 1) }, self.notable(span));
        let (scale, shift, jitter) = match self.rng.below(4) {
            0 => (1, size.saturating_sub(most), 0),
            1 => (size, 0, 0),
            2 => (size / most, 0, 0),
            _ => (size / (most + 1), 0, 1),
        };
        for at in places {
            let small = least + self.rng.up_to(most.abs_diff(least)) as i128;
            let noise = jitter * self.rng.pick(&[-2, -1, 0, 0, 1, 2]);
            self.values[at] = small.saturating_mul(scale).saturating_add(shift).saturating_add(noise);
        }
    }

    /// Writes a word of the program over some characters, or a piece of the strings themselves.
    fn edit_string(&mut self, places: Range<usize>, text: &Text) {
        let spelled = |word: &str| {
            let rank = |c| text.alphabet.iter().position(|&other| other == c).map(|rank| rank as i128);
            word.chars().map(rank).collect::<Option<Vec<_>>>().filter(|word| !word.is_empty())
        };
        let mut words = Vec::from_iter(self.clues.words.iter().filter_map(|word| spelled(word)));
        let number = self.notable(Span::new(0, 10_i128.pow(places.len().min(30) as u32)));
        words.extend(spelled(&number.to_string()));
        let mut piece = if words.is_empty() || self.rng.one_in(3) {
            let stretch = self.stretch_of(&places);
            self.values[stretch].to_vec()
        } else {
            words.swap_remove(self.rng.below(words.len()))
        };
        let cut = self.rng.below(piece.len());
        match self.rng.below(10) {
            // A false start, and an overlap, are what a hand-written matcher gets wrong.
            0 | 1 => piece = [&piece[..=cut], &piece].concat(),
            2 => piece = [&piece, &piece[cut..]].concat(),
            3 => piece = piece.repeat(places.len() / piece.len() + 1),
            4 => piece.extend(piece.clone().into_iter().rev().skip(cut % 2)),
            5 => piece.rotate_left(cut),
            6 if let Some(next) = words.get(self.rng.below(words.len())) => {
                let shared = (1..next.len()).rfind(|&length| piece.ends_with(&next[..length]));
                piece.extend(&next[shared.unwrap_or(0)..]);
            }
            7 => piece[cut] = self.rng.below(text.alphabet.len()) as i128,
            _ => {}
        }
        piece.truncate(places.len());
        let spare = places.len() - piece.len();
        let anywhere = self.rng.below(spare + 1);
        let start = places.start + self.rng.pick(&[0, spare, anywhere, anywhere]);
        self.values[start..start + piece.len()].copy_from_slice(&piece);
    }
}
