//! The names that say how large an input is, and making one of them smaller.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::Input;
use crate::data::{Data, Value};
use crate::edit::{self, Dimension, FreeValues, Relabelling};
use crate::model::{Type, VarId};
use crate::repair::legalise;

/// Each length is shortened on its own, in linear time, so a name that has more is left alone.
const MOST_LENGTHS: usize = 16;
/// A length is a main one unless the longest is more than this many times as long.
const MAIN_LENGTH_RATIO: u128 = 128;

/// A name of the spec, as a measure of how large an input is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scale {
    var: VarId,
    name: String,
}

impl Scale {
    /// Such as `N`, or `|S|` for the length of a string.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl Input {
    /// The longest length and those comparable to it, in reading order. The number of tests never
    /// comes with the lengths inside a test. Linear time.
    ///
    /// ```
    /// use upsolve_input::{Spacing, Spec};
    /// let spec = Spec::parse("N K; A[N]; 1 <= N, K, A <= 99").unwrap();
    /// let input = spec.validate("4 90 5 6 7 8", Spacing::Pasted).unwrap();
    /// let (n, k) = (&input.main_lengths()[0], &input.magnitudes()[0]);
    /// assert_eq!((n.name(), input.measure(n), k.name(), input.measure(k)), ("N", 4, "K", 90));
    /// assert_eq!(input.halved_in(n).unwrap().to_string(), "2 90\n5 6\n");
    /// assert_eq!(input.halved_in(k).unwrap().to_string(), "4 45\n5 6 7 8\n");
    /// ```
    pub fn main_lengths(&self) -> Vec<Scale> {
        let vars = &self.model.vars;
        let is_length = |id: VarId| vars[id].text().map_or(vars[id].is_size, |text| !text.is_fixed);
        let mut lengths = self.scales(|id| is_length(id) && self.data.values(id).count() <= MOST_LENGTHS);
        if let Some(longest) = lengths.iter().max_by_key(|scale| self.measure(scale)) {
            let (group, least) = (vars[longest.var].group, self.measure(longest) / MAIN_LENGTH_RATIO);
            lengths.retain(|scale| vars[scale.var].group == group && self.measure(scale) > least);
        }
        lengths
    }

    /// The whole numbers that are not lengths, the largest first. Linear time.
    pub fn magnitudes(&self) -> Vec<Scale> {
        let mut numbers = self.scales(|id| {
            let var = &self.model.vars[id];
            !var.is_size && matches!(&var.ty, Type::Number(number) if number.decimals == 0)
        });
        numbers.sort_by_cached_key(|scale| Reverse(self.measure(scale)));
        numbers
    }

    /// The largest absolute value, or the longest string, that has this name. Linear time.
    pub fn measure(&self, scale: &Scale) -> u128 {
        self.data.values(scale.var).map(|value| value.measure().unsigned_abs()).max().unwrap_or(0)
    }

    /// A legal input in which this name is about half as large, and the rest as alike as the rules
    /// allow. `scale` must come from an input of the same spec. Linear time.
    pub fn halved_in(&self, scale: &Scale) -> Option<Self> {
        let mut dimensions = edit::dimensions(&self.model, &self.data);
        dimensions.retain(|Dimension(address)| address.var == scale.var);
        let data = if (1..=MOST_LENGTHS).contains(&dimensions.len()) {
            // From the back, since deleting an instance renumbers those after it.
            let shorten = |data: Data, &dimension: &Dimension| self.shortened(&data, dimension).unwrap_or(data);
            dimensions.iter().rev().fold(self.data.clone(), shorten)
        } else {
            self.lowered(scale.var)?
        };
        let halved = Self::new(&self.model, data);
        if halved.measure(scale) < self.measure(scale) { Some(halved) } else { None }
    }

    fn scales(&self, is_wanted: impl Fn(VarId) -> bool) -> Vec<Scale> {
        let scale = |id: VarId| {
            let var = &self.model.vars[id];
            Scale { var: id, name: if var.text().is_some() { format!("|{}|", var.name) } else { var.name.clone() } }
        };
        (0..self.model.vars.len()).filter(|&id| is_wanted(id)).map(scale).collect()
    }

    fn shortened(&self, data: &Data, dimension: Dimension) -> Option<Data> {
        let length = dimension.length(data);
        let gone = Vec::from_iter(
            length.saturating_sub((length / 2).next_multiple_of(dimension.stride(&self.model, data)))..length,
        );
        let cut = |data: &Data, relabelling| {
            legalise(&self.model, edit::remove(&self.model, data, dimension, &gone, relabelling)?)
        };
        cut(data, Relabelling::Clamp)
            .or_else(|| cut(data, Relabelling::Renumber))
            .or_else(|| cut(&self.with_ranges_halved(data, dimension), Relabelling::Clamp))
    }

    /// Under `l <= r <= N`, a repair moves `r` back and forth and never `l`. So both are halved beforehand.
    fn with_ranges_halved(&self, data: &Data, Dimension(size): Dimension) -> Data {
        let model = &*self.model;
        let mut ends = BTreeSet::from_iter(edit::labels(model, size.var));
        ends.extend(ends.clone().into_iter().flat_map(|end| edit::labels(model, end)));
        let mut data = data.clone();
        for instance in data.subtree(size.instance) {
            for end in model.own_vars(data.group(instance)).filter(|var| ends.contains(var)) {
                let span = model.spans[end];
                for value in &mut data.column_mut(instance, end).values {
                    *value = Value::Number((value.measure() / 2).clamp(span.lo, span.hi));
                }
            }
        }
        data
    }

    fn lowered(&self, var: VarId) -> Option<Data> {
        let free = FreeValues::of(&self.model, &self.data);
        let (_, run) = free.runs.iter().find(|(id, _)| *id == var)?;
        let mut values = free.values.clone();
        for value in &mut values[run.clone()] {
            *value /= 2;
        }
        legalise(&self.model, free.put(&self.data, &values))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Size, Spacing, Spec};

    #[test]
    fn a_length_is_never_a_value_nor_the_number_of_tests_beside_it() {
        for (spec, text, names) in [
            ("N M; M lines: w u; 1 <= N, M, w <= 99; 1 <= u <= N", "9 2  50 1  60 9", "M"),
            ("N Q; S; Q lines: x; 1 <= N, Q, x <= 9; S is N chars from \"01\"", "3 2 010 1 1", "N Q"),
            ("t\nt tests:\n  n\n  a[n]\n1 <= t, n, a <= 9", "2  3 1 1 1  1 1", "n"),
            ("a b; 1 <= a, b <= 99", "70 80", ""),
        ] {
            let lengths = Spec::parse(spec).unwrap().validate(text, Spacing::Pasted).unwrap().main_lengths();
            assert_eq!(Vec::from_iter(lengths.iter().map(|scale| scale.name())).join(" "), names, "{spec}");
        }
    }

    #[test]
    fn ranges_shrink_with_their_list() {
        let spec = Spec::parse("N; A[N]; 2 lines: l r; 1 <= N, A <= 9; 1 <= l <= r <= N").unwrap();
        let input = spec.validate("8  1 2 3 4 5 6 7 8  7 8  1 6", Spacing::Pasted).unwrap();
        assert_eq!(input.halved_in(&input.main_lengths()[0]).unwrap().to_string(), "4\n1 2 3 4\n3 4\n1 3\n");
    }

    #[test]
    fn a_halved_input_is_legal_and_smaller_in_that_name() {
        let spec = "t\nt tests:\n  n q\n  a[n]\n  q lines: l r\n1 <= t <= 3; 1 <= n, q, a <= 99; 1 <= l <= r <= n";
        let (spec, mut halvings) = (Spec::parse(spec).unwrap(), 0);
        for input in (0..40).map(|seed| spec.generate(seed, Size::Around(200)).unwrap()) {
            for scale in [input.main_lengths(), input.magnitudes()].concat() {
                let Some(half) = input.halved_in(&scale) else { continue };
                assert!(spec.validate(&half.to_string(), Spacing::Pasted).is_ok(), "{half}");
                assert!(half.measure(&scale) < input.measure(&scale));
                halvings += 1;
            }
        }
        assert!(halvings > 80);
    }
}
