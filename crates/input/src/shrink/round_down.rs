//! Turns a long number into the largest with one digit fewer, for a failure that needs it to pass some limit.

use super::Shrinker;
use crate::data::Value;
use crate::edit::{self, Dimension};

pub(super) fn run(shrinker: &mut Shrinker<'_>) {
    let model = shrinker.model;
    let mut numbers = edit::dimensions(model, shrinker.data());
    numbers.retain(|Dimension(address)| model.vars[address.var].text().is_some_and(|text| text.is_digits));
    shrinker.until_too_many_misses(numbers, |shrinker, Dimension(address)| {
        shrinker.attempt(|_, data| {
            let digits = data.try_get(address)?.size().checked_sub(1)?;
            let mut data = data.clone();
            *data.get_mut(address) = Value::Text(vec!['9'; digits]);
            Some(data)
        })
    });
}
