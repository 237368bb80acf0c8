//! Fresh inputs that are smaller than a failing one. Edits stay near where they start, and these need not.

use super::rng::StableRng;
use super::{Manner, Size, generate};
use crate::{Clues, Input, edit};

/// The tries at lengths that a person can work by hand share this many.
const SHORT_TRIES: usize = 1200;
const LONGEST_SHORT: usize = 16;
const TRIES_AT_A_LONG_LENGTH: usize = 12;

/// Legal inputs of a lower rank than `input`, the short ones first. They are finite.
pub(crate) fn rivals<'a>(
    input: &'a Input,
    manner: Option<&'a Manner>,
    clues: &'a Clues,
    seed: u64,
    stop: &'a dyn Fn() -> bool,
) -> impl Iterator<Item = Input> + 'a {
    let (model, rank) = (&input.model, input.rank());
    let (plain, mut rng) = (Manner::plain(model), StableRng::new(seed));
    let longest = edit::longest_dimension(model, &input.data).max(1);
    let ladder = std::iter::successors(Some(longest.min(2)), |&length| Some(length + (length / 3).max(1)));
    let lengths = Vec::from_iter(ladder.take_while(|&length| length <= longest.min(LONGEST_SHORT).max(longest / 2)));
    let short = lengths.iter().filter(|&&length| length <= LONGEST_SHORT).count();
    let tries = move |length| if length <= LONGEST_SHORT { SHORT_TRIES / short } else { TRIES_AT_A_LONG_LENGTH };
    let draw = move |length| {
        let seed = rng.up_to(u64::MAX.into()) as u64;
        let manner = match (rng.below(4), manner) {
            (0 | 1, Some(manner)) if length < longest => manner.clone(),
            (0..=2, _) if length < longest => plain.redrawn(seed),
            _ => plain.below(rng.log_uniform(rank.largest()).max(2)),
        };
        let mut rival = Input::new(model, generate(model, seed, Size::Around(length), Some(&manner), stop).ok()??);
        if length <= LONGEST_SHORT && rng.one_in(3) {
            rival = rival.contrived(!seed, clues)?;
        }
        if rival.rank() < rank { Some(rival) } else { None }
    };
    let lengths = lengths.into_iter().flat_map(move |length| std::iter::repeat_n(length, tries(length)));
    lengths.take_while(|_| !stop()).filter_map(draw)
}
