//! Edits of the inputs that made a program do something new, as coverage-guided fuzzers make them.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use upsolve_input::{Input, Size};
use upsolve_runner::Place;

use super::profiling::{Batch, Profiled, Profilers};
use super::recipe::{Edit, Recipe};
use super::strategies::{Draw, Offer, Strategy};

const BATCH: usize = 24;
const MOST_KEPT: usize = 500;
const MOST_VALUES: usize = 300;

/// A place in one of the programs.
type Site = (usize, u32);

#[derive(PartialEq, Eq, Hash)]
enum Feature {
    /// The number of binary digits of how often it was reached.
    Visits(u32),
    /// Less, equal or greater.
    Outcome(usize),
}

pub(super) struct Guided<'a> {
    profilers: &'a Profilers<'a>,
    samples: std::vec::IntoIter<Input>,
    batch: Batch<()>,
    features: HashSet<(Site, Feature)>,
    /// The inputs that were the first with some feature.
    kept: Vec<Arc<Profiled>>,
    /// For each comparison whose sides have never been equal, where they came closest.
    near_misses: BTreeMap<Site, (Arc<Profiled>, (i64, i64))>,
    /// The input with the most steps, for slowness that comes from the values.
    costliest: Option<Arc<Profiled>>,
}

impl<'a> Guided<'a> {
    pub(super) fn new(profilers: &'a Profilers<'a>, samples: Vec<Input>) -> Self {
        Self {
            profilers,
            samples: samples.into_iter(),
            batch: Batch::new(BATCH),
            features: HashSet::new(),
            kept: Vec::new(),
            near_misses: BTreeMap::new(),
            costliest: None,
        }
    }

    fn consider(&mut self, run: Arc<Profiled>) {
        let known = self.features.len();
        for (program, profile) in run.profiles.iter().enumerate() {
            for place in &profile.places {
                self.note_place((program, place.id), place, &run);
            }
        }
        if self.features.len() > known && self.kept.len() < MOST_KEPT {
            self.kept.push(Arc::clone(&run));
        }
        // For its size, since a longer input is trivially costlier.
        let cost = |run: &Profiled| run.profiles[0].steps() / run.input.size().max(1) as u64;
        if self.costliest.as_ref().is_none_or(|best| cost(&run) > cost(best)) {
            self.costliest = Some(run);
        }
    }

    fn note_place(&mut self, site: Site, place: &Place, run: &Arc<Profiled>) {
        const EQUAL: Feature = Feature::Outcome(1);
        self.features.insert((site, Feature::Visits(place.count.max(1).ilog2())));
        let outcomes = (0..place.outcomes.len()).filter(|&outcome| place.outcomes[outcome]);
        self.features.extend(outcomes.map(|outcome| (site, Feature::Outcome(outcome))));
        let distance = |(left, right): (i64, i64)| left.abs_diff(right);
        if self.features.contains(&(site, EQUAL)) {
            self.near_misses.remove(&site);
        } else if let Some(sides) = place.closest
            && self.near_misses.get(&site).is_none_or(|(_, best)| distance(sides) < distance(*best))
        {
            self.near_misses.insert(site, (Arc::clone(run), sides));
        }
    }

    /// `None` where a fresh input is due.
    fn edit(&self, draw: &mut Draw) -> Option<(&Profiled, Edit)> {
        let kept = draw.pick(&self.kept)?;
        Some(match draw.below(16) {
            0..=3 => {
                let (run, sides) = self.near_misses.values().nth(draw.below(self.near_misses.len()))?;
                (run, steer(*sides, draw))
            }
            4..=6 => {
                let places = kept.profiles.iter().flat_map(|profile| &profile.places);
                let comparisons = Vec::from_iter(places.filter_map(|place| place.closest));
                (kept, steer(*draw.pick(&comparisons)?, draw))
            }
            7..=9 => (kept, Edit::Contrive),
            10 | 11 => (kept, Edit::Mutate),
            12 => (kept, Edit::Lengthen),
            13 => (self.costliest.as_ref()?, *draw.pick(&[Edit::Mutate, Edit::Contrive, Edit::Lengthen])?),
            _ => return None,
        })
    }
}

/// Either side may be the one that the input decides, and a compiler may have turned `<` into `<=`.
fn steer((left, right): (i64, i64), draw: &mut Draw) -> Edit {
    let (from, to) = if draw.below(2) == 0 { (left, right) } else { (right, left) };
    Edit::Steer { from: from.into(), to: i128::from(to) + [0, 0, 0, 0, -1, 1][draw.below(6)] }
}

impl Strategy for Guided<'_> {
    fn draw(&mut self, mut draw: Draw) -> Offer {
        let Some(programs) = self.profilers.builds().map(|builds| builds.both.clone()) else { return Offer::NotYet };
        if programs.is_empty() {
            return Offer::NoMore;
        }
        if self.batch.is_full() {
            let Some(results) = self.batch.take() else { return Offer::NotYet };
            for ((), run) in results.filter(|(_, run)| run.input.size() <= MOST_VALUES) {
                self.consider(Arc::new(run));
            }
        }
        self.batch.add(draw.index, ());
        let seed = draw.seed();
        let recipe = match (self.samples.next(), self.edit(&mut draw)) {
            (Some(sample), _) => Recipe::Listed(sample),
            (None, Some((run, edit))) => Recipe::Edit { seed, input: run.input.clone(), edit },
            (None, None) => Recipe::random(seed, Size::Around(draw.length(2, 30))),
        };
        Offer::Profiled(recipe, programs)
    }

    fn learn(&mut self, index: usize, result: Option<Profiled>) {
        self.batch.hear(index, result);
    }
}
