//! How the time of a program that is too slow grows with its input.

use std::time::Duration;

use upsolve_input::Input;

use super::{Cause, Evidence};
use crate::Error;
use crate::why::Failure;
use crate::why::failure::Build;
use crate::why::probe::{Mode, Prober};
use crate::why::shrink::LONGEST_HANG;

const MOST_HALVINGS: usize = 64;
const SHOWN: usize = 4;
/// Shorter times are mostly the start of the process.
const MEASURABLE: Duration = Duration::from_millis(8);

/// Times the input at half its size, a quarter and so on, from the smallest up.
pub(super) fn run(prober: Prober<'_>, failure: &mut Failure) -> Result<Option<Cause>, Error> {
    let (investigation, timer) = (prober.investigation, prober.in_mode(Mode::Timing));
    let limit = failure.attempt.limits.time;
    let whole = investigation.generating_spec().and_then(|_| investigation.parse(failure.input()));
    let halves = Vec::from_iter(std::iter::successors(whole.clone(), Input::halved).skip(1).take(MOST_HALVINGS));
    let is_about_length = halves.first().zip(whole.as_ref()).is_some_and(|(half, whole)| half.size() < whole.size());
    let mut times: Vec<(u128, Duration)> = Vec::new();
    for half in halves.iter().rev() {
        let case = investigation.case(half.to_string());
        let numbers = case.input.split_whitespace().filter_map(|word| word.trim_start_matches('-').parse().ok());
        let scale = if is_about_length { half.size() as u128 } else { numbers.max().unwrap_or(0) };
        if times.last().is_some_and(|(last, _)| *last >= scale) || !prober.is_legal(&case)? {
            continue;
        }
        let attempt = timer.attempt(&case)?;
        let cpu = attempt.run.cpu;
        if let Some(smaller) = Failure::of(&case, attempt, prober.answer_at_hand(&case)?, Build::Plain)
            && smaller.is_timeout()
        {
            *failure = smaller;
            break;
        }
        times.push((scale, cpu));
        if cpu > limit / 3 {
            break;
        }
    }
    let start_up = times.iter().map(|(_, time)| *time).min().unwrap_or_default();
    let work = |time: Duration| Some(time - start_up).filter(|work| *work >= MEASURABLE).map(|work| work.as_secs_f64());
    let evidence = match times[..] {
        [.., (small, short), (large, long)] if work(long).is_some() => {
            let power = work(short)
                .zip(work(long))
                .map(|(short, long)| (long / short).ln() / (large as f64 / small as f64).ln());
            let shown = times[times.len().saturating_sub(SHOWN)..]
                .iter()
                .map(|(size, time)| format!("{size}: {} ms", time.as_millis()));
            Evidence::TimeGrows {
                times: shown.collect(),
                power: power.map(|power| power.round() as u32).filter(|&power| power > 0),
            }
        }
        [] if failure.input().len() > LONGEST_HANG => Evidence::OverTheLimit { limit_ms: limit.as_millis() },
        _ => Evidence::NeverEnds { limit_ms: limit.as_millis() },
    };
    Ok(Some(Cause::new("too-slow", evidence)))
}
