//! How the time of a program that is too slow grows with its input.

use std::time::Duration;

use upsolve_input::{Input, Scale};

use super::curve::{Curve, Point};
use super::{Cause, Evidence};
use crate::Error;
use crate::case::Case;
use crate::why::Failure;
use crate::why::failure::Build;
use crate::why::probe::{Mode, Prober};
use crate::why::shrink::LONGEST_HANG;

const MOST_HALVINGS: usize = 64;
/// Only the largest numbers of the input are suspected of deciding the time.
const MOST_MAGNITUDES: usize = 3;
/// Timing one series of inputs ends once it has taken this many time limits.
const BUDGET_IN_LIMITS: u32 = 3;

/// A smaller input, with its sizes.
struct Step {
    case: Case,
    sizes: Vec<u128>,
}

/// Times smaller inputs: with shorter lists, then with one number lowered, then the problem's tests.
pub(super) fn run(prober: Prober<'_>, failure: &mut Failure) -> Result<Option<Cause>, Error> {
    let limit_ms = failure.attempt.limits.time.as_millis();
    let too_slow = |evidence| Ok(Some(Cause::new("too-slow", evidence)));
    let mut is_half_quick = false;
    if let Some(whole) = parsed(prober, failure) {
        let curve = along(prober, failure, &whole, whole.main_lengths())?;
        if let Some(evidence) = curve.evidence() {
            return too_slow(evidence);
        }
        is_half_quick = curve.reaches_half();
    }
    // The failure may have moved, so it is read again.
    if let Some(whole) = parsed(prober, failure) {
        for scale in whole.magnitudes().into_iter().take(MOST_MAGNITUDES) {
            // Where the time does not follow this number, the failure stays as it is.
            let mut lowered = failure.clone();
            if let Some(evidence) = along(prober, &mut lowered, &whole, vec![scale])?.evidence() {
                *failure = lowered;
                return too_slow(evidence);
            }
        }
    }
    if failure.input().len() <= LONGEST_HANG || is_half_quick {
        return too_slow(Evidence::NeverEnds { limit_ms });
    }
    too_slow(on_tests(prober, failure)?.evidence().unwrap_or(Evidence::OverTheLimit { limit_ms }))
}

fn parsed(prober: Prober<'_>, failure: &Failure) -> Option<Input> {
    prober.investigation.generating_spec()?;
    prober.investigation.parse(failure.input())
}

/// The times of `whole` with all of `scales` halved, halved again, and so on.
fn along(prober: Prober<'_>, failure: &mut Failure, whole: &Input, mut scales: Vec<Scale>) -> Result<Curve, Error> {
    scales.retain(|scale| whole.halved_in(scale).is_some());
    let sizes = |input: &Input| Vec::from_iter(scales.iter().map(|scale| input.measure(scale)));
    let halves = std::iter::successors(halved(whole, &scales), |input| halved(input, &scales));
    let step = |half: Input| Step { case: prober.investigation.case(half.to_string()), sizes: sizes(&half) };
    let names = scales.iter().map(|scale| scale.name().to_owned()).collect();
    let curve = Curve::named(names, sizes(whole), failure.attempt.limits.time);
    climb(prober, failure, curve, halves.take(MOST_HALVINGS).map(step).collect())
}

fn halved(input: &Input, scales: &[Scale]) -> Option<Input> {
    let mut half = None;
    for scale in scales {
        let current = half.as_ref().unwrap_or(input);
        // Halving the vertices of a graph takes edges away too.
        if 2 * current.measure(scale) > input.measure(scale) + 1
            && let Some(smaller) = current.halved_in(scale)
        {
            half = Some(smaller);
        }
    }
    half
}

/// The times of tests of the problem, each at most half as long as the next.
fn on_tests(prober: Prober<'_>, failure: &mut Failure) -> Result<Curve, Error> {
    let mut tests = Vec::from_iter(prober.investigation.problem().tests.iter().map(|test| (test.input.size(), test)));
    tests.sort_by_key(|(bytes, _)| *bytes);
    let (mut steps, mut last) = (Vec::new(), failure.input().len());
    for (bytes, test) in tests.into_iter().rev() {
        if bytes > 0 && bytes <= last / 2 {
            steps.push(Step { case: Case::of(test)?, sizes: vec![bytes as u128] });
            last = bytes;
        }
    }
    let curve = Curve::in_bytes(failure.input().len(), failure.attempt.limits.time);
    climb(prober, failure, curve, steps)
}

/// Times `steps`, which fall in size, from the smallest up. One that times out becomes the failure,
/// unless it rests on a further guess.
fn climb(prober: Prober<'_>, failure: &mut Failure, mut curve: Curve, steps: Vec<Step>) -> Result<Curve, Error> {
    let timer = prober.in_mode(Mode::Timing);
    let budget = BUDGET_IN_LIMITS * failure.attempt.limits.time;
    let mut spent = Duration::ZERO;
    for Step { case, sizes } in steps.into_iter().rev() {
        if !prober.is_legal(&case)? {
            continue;
        }
        let attempt = timer.attempt(&case)?;
        let first = attempt.run.cpu;
        if let Some(smaller) = Failure::of(&case, attempt, prober.answer_at_hand(&case)?, Build::Plain) {
            if smaller.is_timeout() {
                if !prober.investigation.is_less_certain(&smaller.case, &failure.case) {
                    *failure = smaller;
                }
                curve.fails_at(sizes);
                break;
            }
            // A run that crashed has not done all the work.
            continue;
        }
        let second = if curve.is_worth_repeating(first) { Some(timer.attempt(&case)?.run.cpu) } else { None };
        curve.push(Point::new(sizes, first, second));
        spent += first + second.unwrap_or_default();
        if spent > budget || curve.is_complete() {
            break;
        }
    }
    Ok(curve)
}
