//! How the time of a program that is too slow grows with its input.

use std::time::Duration;

use upsolve_input::Input;

use super::{Cause, Evidence};
use crate::examiner::Case;
use crate::why::minimise::LONGEST_HANG;
use crate::why::probe::{Candidate, Failure, Prober};
use crate::{Error, Verdict};

const MOST_HALVINGS: usize = 64;
const SHOWN: usize = 4;
/// Shorter times are mostly the start of the process.
const MEASURABLE: Duration = Duration::from_millis(8);

/// Times the input at half its size, a quarter and so on, from the smallest up.
pub(super) fn run(prober: &mut Prober<'_>, failure: &mut Failure) -> Result<Option<Cause>, Error> {
    let lab = prober.lab;
    let limit = lab.judge.problem.limits(lab.program).time;
    let whole = lab.maker().and_then(|_| lab.parse(&failure.input));
    let halves = Vec::from_iter(std::iter::successors(whole.clone(), Input::halved).skip(1).take(MOST_HALVINGS));
    let is_about_length = halves.first().zip(whole.as_ref()).is_some_and(|(half, whole)| half.size() < whole.size());
    let scale = |text: &str, input: &Input| match is_about_length {
        true => input.size() as u128,
        false => {
            text.split_whitespace().filter_map(|word| word.trim_start_matches('-').parse().ok()).max().unwrap_or(0)
        }
    };
    let mut times: Vec<(u128, Duration)> = Vec::new();
    for half in halves.iter().rev() {
        let text = half.to_string();
        if times.last().is_some_and(|(last, _)| *last >= scale(&text, half)) || !prober.is_legal(&text)? {
            continue;
        }
        let attempt = prober.freshly(|prober| prober.examiner.attempt(lab.program, &prober.job(&Case::new(&text))))?;
        if attempt.verdict() == Verdict::TimeLimitExceeded {
            (failure.expected, failure.has_stored_answer) = (
                prober.examiner.instance(&Candidate::new(text.clone()).case())?.map(|instance| instance.answer()),
                false,
            );
            (failure.input, failure.attempt) = (text, attempt);
            break;
        }
        times.push((scale(&text, half), attempt.run.cpu));
        if attempt.run.cpu > limit / 3 {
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
        [] if failure.input.len() > LONGEST_HANG => Evidence::OverTheLimit { limit_ms: limit.as_millis() },
        _ => Evidence::NeverEnds { limit_ms: limit.as_millis() },
    };
    Ok(Some(Cause::new("too-slow", evidence)))
}
