//! Trying the sequence on every core.
//!
//! The failure with the lowest position wins, and the workers finish every lower position before
//! they stop, so the result does not depend on their number.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use upsolve_input::{GenerateError, Size};

use super::lab::{Lab, locked};
use super::probe::{Candidate, Failure, Outcome, Prober};
use super::seen::fingerprint;
use super::sequence::{Recipe, Sequence};
use super::{Hunt, Options, Progress};
use crate::testing::cores;
use crate::{Error, Notice, Verdict};

/// The checked build tries the first inputs, the long ones, and one in this many of the others.
const CHECKED_ONE_IN: u64 = 24;
const CHECKED_FIRST: usize = 100;
const CHECKED_FROM_BYTES: usize = 4000;
/// Its findings count as this much later, since a plain failure makes a clearer report.
const CHECKED_LAG: usize = 600;
/// When time is up, the checked build may catch up for this long.
const CATCH_UP: Duration = Duration::from_secs(1);
/// After this many made inputs in a row that are all one, a generator is taken to ignore its seed.
const MOST_REPEATS: usize = 30;
/// After this many failures, a size that the spec cannot be generated at is left out.
const MOST_MISSES: usize = 3;

struct Board<'a> {
    sequence: Sequence<'a>,
    next: usize,
    /// The lowest position of each input that is running, or has not passed.
    open: HashMap<u64, usize>,
    /// By fingerprint, with what to add to the position. An error ends the search as a failure does.
    ends: Vec<(u64, usize, Result<Failure, Error>)>,
    /// Inputs that the checked build is still to try, with their positions.
    backlog: VecDeque<(usize, String)>,
    cases: usize,
    sizes: Option<(usize, usize)>,
    /// The generator's first input, and how often in a row it has come.
    repeats: (Option<u64>, usize),
    /// How often small and large inputs could not be made, less how often they could.
    misses: [usize; 2],
    unmet: Option<GenerateError>,
}

impl Board<'_> {
    fn position_of(&self, (fingerprint, lag, _): &(u64, usize, Result<Failure, Error>)) -> usize {
        self.open.get(fingerprint).map_or(0, |position| position + lag)
    }

    /// Nothing from this position on matters any more.
    fn horizon(&self) -> usize {
        self.ends.iter().map(|end| self.position_of(end)).min().unwrap_or(usize::MAX)
    }
}

struct Search<'a> {
    lab: &'a Lab<'a>,
    board: Mutex<Board<'a>>,
    deadline: Instant,
    /// Whether position 0 is an input that the user expects to fail.
    has_start: bool,
}

pub(super) fn run<'a>(
    lab: &'a Lab<'a>,
    given: Vec<Candidate<'a>>,
    options: &Options,
) -> Result<(Hunt, Option<Failure>), Error> {
    let board = Board {
        sequence: Sequence::new(lab, given, options.seed),
        next: 0,
        open: HashMap::new(),
        ends: Vec::new(),
        backlog: VecDeque::new(),
        cases: 0,
        sizes: None,
        repeats: (None, 0),
        misses: [0; 2],
        unmet: None,
    };
    let started = Instant::now();
    let search =
        Search { lab, board: Mutex::new(board), deadline: started + options.time, has_start: options.from.is_some() };
    let on_every_core =
        |work: fn(&Search<'a>)| thread::scope(|scope| (0..cores()).for_each(|_| _ = scope.spawn(|| work(&search))));
    on_every_core(Search::work);
    let search_time = started.elapsed();
    on_every_core(Search::catch_up);

    let mut board = locked(&search.board);
    let first = (0..board.ends.len()).min_by_key(|&at| board.position_of(&board.ends[at]));
    let failure = first.map(|at| board.ends.swap_remove(at).2).transpose()?;
    if let (0, Some(unmet)) = (board.cases, board.unmet.take()) {
        return Err(unmet.into());
    }
    // Shrinking takes an input that has been seen as one that passed.
    if board.open.len() > usize::from(failure.is_some()) {
        locked(&lab.seen).clear();
    }
    let is_exhaustive = board.sequence.is_complete && board.open.is_empty();
    let hunt = Hunt {
        counterexample: None,
        cases: board.cases,
        search_time,
        sizes: board.sizes.unwrap_or_default(),
        is_exhaustive,
        notices: Vec::new(),
    };
    Ok((hunt, failure))
}

impl<'a> Search<'a> {
    fn work(&self) {
        let mut prober = Prober::new(self.lab);
        while let Some((position, recipe)) = self.take() {
            match self.make(&mut prober, recipe) {
                Ok(Some(candidate)) => self.try_input(&mut prober, position, &candidate),
                Ok(None) => {}
                Err(error) => self.end(position as u64, position, 0, Err(error)),
            }
            while Instant::now() < self.deadline && self.lab.checked.get().is_some() && self.try_checked(&mut prober) {}
        }
    }

    fn take(&self) -> Option<(usize, Recipe<'a>)> {
        let mut board = locked(&self.board);
        let is_stuck = board.repeats.1 >= MOST_REPEATS && self.lab.maker().is_none();
        if board.next >= board.horizon() || Instant::now() >= self.deadline || upsolve_runner::interrupted() || is_stuck
        {
            return None;
        }
        board.next += 1;
        Some((board.next - 1, board.sequence.next()?))
    }

    fn end(&self, fingerprint: u64, position: usize, lag: usize, end: Result<Failure, Error>) {
        if !end.as_ref().is_err_and(Error::is_interruption) {
            let mut board = locked(&self.board);
            board.open.entry(fingerprint).or_insert(position);
            board.ends.push((fingerprint, lag, end));
        }
    }

    fn make(&self, prober: &mut Prober<'a>, recipe: Recipe<'a>) -> Result<Option<Candidate<'a>>, Error> {
        let _busy = self.lab.machine.read();
        let input = match recipe {
            Recipe::Given(given) => return Ok(Some(given)),
            Recipe::Enumerated(input) => Some(input),
            Recipe::Mutate(seed, sample) => sample.mutate(seed),
            Recipe::Generate(seed, size) => self.generate(seed, size),
            Recipe::AskGenerator(seed) => return self.ask_generator(prober, seed),
        };
        Ok(input.map(|input| Candidate::new(input.to_string())))
    }

    fn generate(&self, seed: u64, size: Size) -> Option<upsolve_input::Input> {
        let class = usize::from(!matches!(size, Size::Small | Size::Around(..=16)));
        if locked(&self.board).misses[class] >= MOST_MISSES {
            return None;
        }
        let made = self.lab.spec?.generate(seed, size);
        let mut board = locked(&self.board);
        board.misses[class] = if made.is_ok() { 0 } else { board.misses[class] + 1 };
        if let Err(GenerateError::CannotMeet { rule }) = &made
            && board.misses[class] == MOST_MISSES
        {
            self.lab.notice(Notice::RuleHardToMeet { rule: rule.clone() });
        }
        made.map_err(|error| board.unmet = Some(error)).ok()
    }

    fn ask_generator(&self, prober: &mut Prober<'a>, seed: u64) -> Result<Option<Candidate<'a>>, Error> {
        let Some(generator) = self.lab.judge.generator()? else { return Ok(None) };
        let text = prober.examiner.ask_generator(generator, seed)?;
        {
            let (last, count) = &mut locked(&self.board).repeats;
            *count = if last.replace(fingerprint(&text)) == *last { *count + 1 } else { 0 };
            if *count == MOST_REPEATS {
                self.lab.notice(Notice::GeneratorRepeats);
            }
        }
        if self.lab.spec.is_some() && self.lab.parse(&text).is_none() {
            self.lab.rejected.fetch_add(1, Relaxed);
            return Ok(None);
        }
        Ok(Some(Candidate::new(text)))
    }

    fn try_input(&self, prober: &mut Prober<'a>, position: usize, candidate: &Candidate<'a>) {
        let fingerprint = fingerprint(&candidate.text);
        {
            let mut board = locked(&self.board);
            if !locked(&self.lab.seen).insert(fingerprint) {
                // A worker further along may have got to the same input first.
                board.open.entry(fingerprint).and_modify(|first| *first = position.min(*first));
                return;
            }
            board.open.insert(fingerprint, position);
        }
        let outcome = self.examine(prober, position, candidate);
        if self.has_start && position == 0 && matches!(outcome, Ok(Outcome::Passed | Outcome::Unchecked)) {
            self.lab.notice(Notice::StartPasses);
        }
        match outcome {
            Ok(Outcome::Passed) => _ = locked(&self.board).open.remove(&fingerprint),
            Ok(Outcome::Unchecked) => {
                // One stays open, which is enough to show that not everything passed.
                let is_first = self.lab.unchecked.fetch_add(1, Relaxed) == 0;
                let _ = (!is_first).then(|| locked(&self.board).open.remove(&fingerprint));
            }
            Ok(Outcome::Failed(failure)) => self.end(fingerprint, position, 0, Ok(*failure)),
            Err(error) => self.end(fingerprint, position, 0, Err(error)),
        }
    }

    fn examine(&self, prober: &mut Prober<'a>, position: usize, candidate: &Candidate<'a>) -> Result<Outcome, Error> {
        let (lab, text) = (self.lab, &candidate.text);
        let busy = lab.machine.read();
        if !prober.is_legal(text)? {
            lab.rejected.fetch_add(1, Relaxed);
            return Ok(Outcome::Passed);
        }
        let outcome = prober.quickly(|prober| prober.probe(candidate))?;
        drop(busy);
        let is_wanted = {
            let (mut board, size) = (locked(&self.board), text.len());
            board.cases += 1;
            board.sizes = Some(board.sizes.map_or((size, size), |(fewest, most)| (fewest.min(size), most.max(size))));
            (lab.progress)(Progress::Searching(board.cases));
            let has_its_turn = position < CHECKED_FIRST
                || text.len() > CHECKED_FROM_BYTES
                || fingerprint(text).is_multiple_of(CHECKED_ONE_IN);
            if has_its_turn
                && lab.checked.get().is_none_or(|built| built.as_ref().is_ok_and(|built| built.is_sanitized()))
            {
                board.backlog.push_back((position, text.clone()));
            }
            position < board.horizon()
        };
        Ok(match outcome {
            Outcome::Failed(suspect) if is_wanted || suspect.verdict() != Verdict::TimeLimitExceeded => {
                prober.confirm(candidate, &suspect)?
            }
            Outcome::Failed(_) => Outcome::Unchecked,
            outcome => outcome,
        })
    }

    fn next_for_checked(&self) -> Option<(usize, String)> {
        let mut board = locked(&self.board);
        let horizon = board.horizon();
        std::iter::from_fn(|| board.backlog.pop_front()).find(|(position, _)| position + CHECKED_LAG < horizon)
    }

    /// Returns whether there was anything to try.
    fn try_checked(&self, prober: &mut Prober<'a>) -> bool {
        let Some((position, text)) = self.next_for_checked() else { return false };
        if !self.lab.checked.wait().as_ref().is_ok_and(|built| built.is_sanitized()) {
            return false;
        }
        let probed = self.lab.machine.read().map(|_busy| prober.quickly(|prober| prober.probe_checked(&text)));
        let confirmed = probed.unwrap_or(Ok(Outcome::Passed)).and_then(|outcome| match outcome.failure() {
            Some(suspect) => prober.confirm(&Candidate::new(text.clone()), &suspect).map(Outcome::failure),
            None => Ok(None),
        });
        if let Some(end) = confirmed.transpose() {
            self.end(fingerprint(&text), position, CHECKED_LAG, end);
        }
        !upsolve_runner::interrupted()
    }

    /// The checked build may have been slow to compile, and still owes earlier positions.
    fn catch_up(&self) {
        let mut prober = Prober::new(self.lab);
        if self.try_checked(&mut prober) {
            let deadline = self.deadline.max(Instant::now() + CATCH_UP);
            while Instant::now() < deadline && self.try_checked(&mut prober) {}
        }
    }
}
