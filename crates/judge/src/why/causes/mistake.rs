//! Whether the program answers like one of a built-in problem's usual mistakes.

use std::time::{Duration, Instant};

use upsolve_input::Size;
use upsolve_problems::{Instance, Mistake};

use super::{Cause, Evidence};
use crate::why::Failure;
use crate::why::probe::{Mode, Prober};
use crate::{Error, Verdict};

const MOST_PROBES: usize = 200;
/// A slow language stops at this many once the time is up.
const FEWEST_PROBES: usize = 40;
const BUDGET: Duration = Duration::from_secs(2);

/// One form of one mistake.
type Suspect = (Mistake, usize);

pub(super) fn run(prober: Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    let (investigation, prober) = (prober.investigation, prober.in_mode(Mode::Exploring));
    let (Some(builtin), Some(spec), Verdict::WrongAnswer) =
        (investigation.problem().builtin(), investigation.spec, failure.verdict())
    else {
        return Ok(None);
    };
    let Ok(instance) = builtin.read(failure.input()) else { return Ok(None) };
    let forms = |mistake: Mistake| (0..instance.mistaken_answers(mistake).len()).map(move |form| (mistake, form));
    let mut suspects = Vec::from_iter(builtin.mistakes().into_iter().flat_map(forms));
    keep_matching(&mut suspects, &*instance, &failure.attempt.text());

    let sizes = [Size::Small, Size::Around(12), Size::Small, Size::Around(100)];
    let random = (0..).zip(sizes.into_iter().cycle()).filter_map(|(seed, size)| spec.generate(seed, size).ok());
    let made = spec
        .enumerate_tiny()
        .step_by(3)
        .zip(random)
        .flat_map(|(tiny, random)| [tiny, random])
        .map(|input| input.to_string());
    let examples = builtin.mistakes().into_iter().map(|mistake| mistake.example().to_owned());
    let (started, mut probes) = (Instant::now(), 0);
    for (index, text) in examples.chain(made).take(10 * MOST_PROBES).enumerate() {
        if suspects.is_empty() || probes == MOST_PROBES || (probes >= FEWEST_PROBES && started.elapsed() > BUDGET) {
            break;
        }
        let Ok(instance) = builtin.read(&text) else { continue };
        // Mostly those on which a suspect is wrong, since they tell it from a right program.
        let is_telling =
            suspects.iter().any(|&(mistake, form)| instance.check(&instance.mistaken_answers(mistake)[form]).is_err());
        if is_telling || index < builtin.mistakes().len() || index % 5 == 0 {
            let attempt = prober.attempt(&investigation.case(text))?;
            keep_matching(&mut suspects, &*instance, &attempt.text());
            probes += 1;
        }
    }
    let only = suspects
        .first()
        .map(|(mistake, _)| *mistake)
        .filter(|first| suspects.iter().all(|(mistake, _)| mistake == first));
    Ok(only.map(|mistake| Cause {
        mistake: Some(mistake),
        ..Cause::new(mistake.id(), Evidence::AnswersLikeMistake { probes })
    }))
}

fn keep_matching(suspects: &mut Vec<Suspect>, instance: &dyn Instance, output: &str) {
    suspects.retain(|&(mistake, form)| {
        instance.mistaken_answers(mistake)[form].split_whitespace().eq(output.split_whitespace())
    });
}
