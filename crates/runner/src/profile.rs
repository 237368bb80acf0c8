//! What a run of a [profiled](crate::Flavour::Profiled) build did.

use crate::Run;

/// The support code writes this, with one line of five numbers for each place.
const FILE: &str = "upsolve-profile";

/// The places of a program that one run reached. A long run is cut short, after a fixed number of steps.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// In the order that they were first reached.
    pub places: Vec<Place>,
}

/// The start of a block, or a comparison.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// It is the same in every run of one build.
    pub id: u32,
    /// How often it was reached.
    pub count: u32,
    /// Whether its left side was ever less than its right, ever equal, and ever greater.
    pub outcomes: [bool; 3],
    /// The two sides where they were closest without being equal. A character stands as its code.
    pub closest: Option<(i64, i64)>,
}

impl Profile {
    /// There is none if the run crashed, or was not of a profiled build.
    pub fn of(run: &Run) -> Option<Self> {
        let (_, content) = run.files.iter().find(|(name, _)| name == FILE)?;
        Some(Self { places: str::from_utf8(content).ok()?.lines().map(Place::read).collect::<Option<_>>()? })
    }

    /// A measure of the run's work that no other load disturbs. Work inside libraries does not count.
    pub fn steps(&self) -> u64 {
        self.places.iter().map(|place| u64::from(place.count)).sum()
    }
}

impl Place {
    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let mut next = || words.next()?.parse::<i64>().ok();
        let [id, count, outcomes, left, right] = [next()?, next()?, next()?, next()?, next()?];
        Some(Self {
            id: id.try_into().ok()?,
            count: count.try_into().ok()?,
            outcomes: [1, 2, 4].map(|bit| outcomes & bit != 0),
            closest: if left == right { None } else { Some((left, right)) },
        })
    }
}
