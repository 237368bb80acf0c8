//! Making one string out of another, as the tests of string matching do.

use super::rng::StableRng;
use crate::data::{Address, Data, Value, WHOLE_INPUT};
use crate::model::{Model, Text};

/// Long enough for a border to have a border of its own.
const LONGEST_PATTERN: usize = 12;

/// Makes one string a pattern of few letters, and another a run of its beginnings and whole copies. Those are the
/// overlaps and false starts that chance never gives. The result may break rules.
pub(super) fn echoed(model: &Model, data: &Data, rng: &mut StableRng) -> Option<Data> {
    let mut strings = Vec::new();
    for (var, text) in model.vars.iter().enumerate().filter_map(|(id, var)| Some((id, var.text()?))) {
        for instance in data.within(WHOLE_INPUT, model.vars[var].group) {
            let count = data.column(instance, var).values.len();
            strings.extend((0..count).map(|index| (Address { instance, var, index }, text)));
        }
    }
    rng.shuffle(&mut strings);
    let (&(pattern_at, text), others) = strings.split_first()?;
    let is_alike =
        |(at, other): &&(Address, &Text)| at.instance == pattern_at.instance && other.alphabet == text.alphabet;
    let &(echo_at, _) = others.iter().find(is_alike)?;

    // Where a rule fixes the lengths, only the old ones are legal.
    let keeps_lengths = rng.one_in(3);
    let pattern_length = if keeps_lengths { data.get(pattern_at).size() } else { 2 + rng.below(LONGEST_PATTERN - 1) };
    let letters = &text.alphabet[..text.alphabet.len().min(rng.pick(&[2, 2, 3]))];
    let pattern = Vec::from_iter((0..pattern_length).map(|_| letters[rng.below(letters.len() + 1) % letters.len()]));
    let echo_length = if keeps_lengths { data.get(echo_at).size() } else { pattern_length * (2 + rng.below(5)) };
    let mut echo = Vec::new();
    while echo.len() < echo_length && !pattern.is_empty() {
        let length = if rng.one_in(3) { pattern_length } else { 1 + rng.below(pattern_length) };
        echo.extend(&pattern[..length]);
    }
    echo.truncate(echo_length);

    let mut data = data.clone();
    for (at, chars) in [(pattern_at, pattern), (echo_at, echo)] {
        *data.get_mut(at) = Value::Text(chars);
    }
    Some(data)
}
