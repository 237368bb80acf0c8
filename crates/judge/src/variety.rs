//! Generated inputs without the repeats.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use upsolve_input::{Size, Spec};

use crate::{Error, Task};

/// A spec may have fewer inputs than are asked for. After this many repeats in a row, one is kept.
const MOST_REPEATS: usize = 30;

impl<'a> Task<'a> {
    /// Like [`generate`](Self::generate), but an input comes twice only when no new one turns up.
    pub fn generate_varied(
        &self,
        spec: Option<&'a Spec>,
        seed: u64,
        size: Size,
    ) -> impl Iterator<Item = Result<String, Error>> + use<'a> {
        skip_repeats(self.generate(spec, seed, size))
    }
}

fn skip_repeats<E>(mut inputs: impl Iterator<Item = Result<String, E>>) -> impl Iterator<Item = Result<String, E>> {
    let hasher = RandomState::new();
    let mut seen = HashSet::new();
    std::iter::from_fn(move || {
        let mut repeats = 0;
        loop {
            match inputs.next()? {
                Ok(input) if !seen.insert(hasher.hash_one(&input)) && repeats < MOST_REPEATS => repeats += 1,
                kept => return Some(kept),
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::{MOST_REPEATS, skip_repeats};

    #[test]
    fn a_repeat_is_kept_only_after_many_in_a_row() {
        let kept = |text: String| -> Result<String, ()> { skip_repeats(text.chars().map(|c| Ok(c.into()))).collect() };
        assert_eq!(kept("abacb".into()).unwrap(), "abc");
        assert_eq!(kept("a".repeat(1 + MOST_REPEATS) + "b").unwrap(), "ab");
        assert_eq!(kept("a".repeat(2 + MOST_REPEATS) + "b").unwrap(), "aab");
    }
}
