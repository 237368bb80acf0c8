//! Whether the output is the answer with its high bits lost. No check sees that in Java or `printf`.

use super::{Cause, Evidence};
use crate::Error;
use crate::why::Failure;
use crate::why::probe::Prober;

pub(super) fn run(_: Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    let evidence = failure.missed_answer().and_then(|expected| compare(&failure.attempt.text(), &expected.text()));
    Ok(evidence.map(|evidence| Cause::new("overflow", evidence)))
}

fn compare(output: &str, answer: &str) -> Option<Evidence> {
    let [found, expected] = [output, answer].map(|text| Vec::from_iter(text.split_whitespace()));
    let mut differing = found.iter().zip(&expected).filter(|(found, expected)| found != expected);
    let (&first, &its_answer) = differing.next()?;
    let bits = width(first, its_answer)?;
    if found.len() != expected.len() || differing.any(|(found, expected)| width(found, expected).is_none()) {
        return None;
    }
    Some(Evidence::WrapsAround { found: first.into(), expected: its_answer.into(), bits })
}

fn width(found: &str, expected: &str) -> Option<u32> {
    // Programs print 0 and -1 for many other reasons.
    let found = found.parse::<i128>().ok().filter(|found| ![0, -1].contains(found))?;
    let expected = expected.parse::<i128>().ok().filter(|&expected| expected != found)?;
    let cuts = [(32, i128::from(expected as i32)), (32, (expected as u32).into()), (64, (expected as i64).into())];
    cuts.into_iter().find(|&(_, cut)| cut == found).map(|(bits, _)| bits)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_lost_high_bits_count() {
        let wraps = |output, answer| super::compare(output, answer).is_some();
        assert!(wraps("1 -2147483648", "1 2147483648") && wraps("5", "4294967301"));
        assert!(!wraps("2 -2147483648", "1 2147483648") && !wraps("0", "4294967296") && !wraps("05", "5"));
    }
}
