use upsolve_input::text::excerpt;

use super::{Game, Variable, give, greedy};
use crate::Note;
use crate::note::note;

/// Why a plan does not work. Steps count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// At this step the plan picks a variable that the step does not name.
    #[error("step {0} does not name {1:?}")]
    NotNamed(usize, Variable),
    /// At this step this variable would become -1.
    #[error("at step {0}, {1:?} would become -1")]
    GoesNegative(usize, Variable),
    /// The plan has this many choices, which is not one for each step.
    #[error("the plan has {0} choices, not one for each step")]
    WrongLength(usize),
}

/// Plays `plan` and returns the final A, B and C. O(n) time, O(1) memory.
///
/// # Errors
/// At the first step that does not work.
///
/// ```
/// use upsolve_problems::three_variables::{Game, Pair::*, PlanError, Variable::*, replay};
/// let game = Game::new([1, 1, 0], vec![AC, AB, AC]).unwrap();
/// assert_eq!(replay(&game, &[A, C, A]), Err(PlanError::GoesNegative(1, C)));
/// ```
pub fn replay(game: &Game, plan: &[Variable]) -> Result<[u64; 3], PlanError> {
    let mut values = game.start;
    for (index, (pair, &gainer)) in game.steps.iter().zip(plan).enumerate() {
        if !pair.names(gainer) {
            return Err(PlanError::NotNamed(index + 1, gainer));
        }
        if !give(&mut values, pair.other(gainer), gainer) {
            return Err(PlanError::GoesNegative(index + 1, pair.other(gainer)));
        }
    }
    if plan.len() == game.steps.len() { Ok(values) } else { Err(PlanError::WrongLength(plan.len())) }
}

/// Judges an output word by word, since AtCoder does not mind the spacing.
pub(super) fn judge(game: &Game, output: &str) -> Result<(), Note> {
    let mut words = output.split_ascii_whitespace();
    match words.next() {
        None => Err(note!("output-empty")),
        Some("Yes") => judge_plan(game, words),
        Some("No") => match (greedy(game, |_| {}), words.next()) {
            (Some(plan), _) => {
                let letters: Vec<String> = plan.iter().take(32).map(|&gainer| char::from(gainer).into()).collect();
                Err(note!("plan-exists", plan = excerpt(&letters.join(" "))))
            }
            (None, Some(extra)) => Err(note!("plan-after-no", found = excerpt(extra))),
            (None, None) => Ok(()),
        },
        Some(other) => Err(note!("plan-not-yes-or-no", found = excerpt(other))),
    }
}

fn judge_plan<'a>(game: &Game, words: impl Iterator<Item = &'a str>) -> Result<(), Note> {
    let mut plan = Vec::new();
    let mut stray = None;
    for word in words {
        match Variable::ALL.into_iter().find(|variable| word.as_bytes() == [variable.letter()]) {
            Some(variable) => plan.push(variable),
            None => {
                stray = Some(excerpt(word));
                break;
            }
        }
    }
    let steps = game.steps.len();
    let pair = |step: usize| game.steps[step - 1].to_string();
    Err(match (replay(game, &plan), stray) {
        (Ok(_), None) => return Ok(()),
        (Err(PlanError::GoesNegative(step, giver)), _) => {
            let (gainer, giver) = (char::from(plan[step - 1]), char::from(giver));
            note!("plan-goes-negative", step = step, pair = pair(step), gainer = gainer, giver = giver)
        }
        (Err(PlanError::NotNamed(step, gainer)), _) => {
            note!("plan-letter-not-named", step = step, pair = pair(step), found = char::from(gainer))
        }
        (_, Some(found)) if plan.len() < steps => {
            note!("plan-letter-not-named", step = plan.len() + 1, pair = pair(plan.len() + 1), found = found)
        }
        _ if plan.len() < steps => note!("plan-too-short", count = plan.len(), steps = steps),
        _ => note!("plan-too-long", steps = steps),
    })
}
