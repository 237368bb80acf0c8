//! Whether the output is the answer with its high bits lost. No check sees that in Java or `printf`.

use upsolve_input::Size;

use super::{Cause, Evidence};
use crate::Error;
use crate::why::probe::{Mode, Prober};
use crate::why::{Failure, Outcome};

/// Programs print these for many other reasons.
const COMMON: [i128; 2] = [0, -1];
/// How many other inputs of each sort are asked about those.
const WITNESSES: u64 = 12;

/// A number of the output that is the answer's, cut short.
#[derive(Debug, PartialEq)]
struct Wrap {
    found: i128,
    expected: i128,
    bits: u32,
}

pub(super) fn run(prober: Prober<'_>, failure: &Failure) -> Result<Option<Cause>, Error> {
    let Some(Wrap { found, expected, bits }) = wrap_in(failure) else { return Ok(None) };
    if COMMON.contains(&found) && !holds_elsewhere(prober.in_mode(Mode::Exploring), failure, bits)? {
        return Ok(None);
    }
    let evidence = Evidence::WrapsAround { found: found.to_string(), expected: expected.to_string(), bits };
    Ok(Some(Cause::new("overflow", evidence)))
}

/// Whether other inputs too get their answer's last `bits` bits, and not always a common value.
fn holds_elsewhere(prober: Prober<'_>, failure: &Failure, bits: u32) -> Result<bool, Error> {
    let investigation = prober.investigation;
    let (Some(spec), Some(input)) = (investigation.generating_spec(), investigation.parse(failure.input())) else {
        return Ok(false);
    };
    let near = (0..WITNESSES).filter_map(|seed| input.mutate(seed));
    let sizes = [Size::Small, Size::Around(4 * input.size())].into_iter().cycle();
    let far = (0..WITNESSES).zip(sizes).filter_map(|(seed, size)| spec.generate(seed, size).ok());
    let mut is_supported = false;
    for witness in near.chain(far) {
        let case = investigation.case(witness.to_string());
        if !prober.is_legal(&case)? {
            continue;
        }
        match prober.probe(&case)? {
            Outcome::Failed(other) => match wrap_in(&other) {
                Some(wrap) if COMMON.contains(&wrap.found) => {}
                other_wrap => return Ok(other_wrap.is_some()),
            },
            Outcome::Passed => {
                let Some(answer) = prober.answer(&case)? else { continue };
                let numbers = Vec::from_iter(answer.text().split_whitespace().flat_map(str::parse::<i128>));
                if numbers.iter().any(|number| number.unsigned_abs() >> bits > 0) {
                    return Ok(false);
                }
                is_supported |= numbers.iter().any(|number| !COMMON.contains(number));
            }
            Outcome::Unchecked | Outcome::Skipped | Outcome::Illegal => {}
        }
    }
    Ok(is_supported)
}

fn wrap_in(failure: &Failure) -> Option<Wrap> {
    compare(&failure.attempt.text(), &failure.missed_answer()?.text())
}

/// The most telling wrap, if every difference is one.
fn compare(output: &str, answer: &str) -> Option<Wrap> {
    let [found, expected] = [output, answer].map(|text| Vec::from_iter(text.split_whitespace()));
    if found.len() != expected.len() {
        return None;
    }
    let differing = found.into_iter().zip(expected).filter(|(found, expected)| found != expected);
    let wraps: Vec<Wrap> = differing.map(|(found, expected)| wrap(found, expected)).collect::<Option<_>>()?;
    wraps.into_iter().min_by_key(|wrap| COMMON.contains(&wrap.found))
}

fn wrap(found: &str, expected: &str) -> Option<Wrap> {
    let (found, expected): (i128, i128) = (found.parse().ok()?, expected.parse().ok()?);
    let cuts: [(u32, i128); 4] = [
        (32, (expected as i32).into()),
        (32, (expected as u32).into()),
        (64, (expected as i64).into()),
        (64, (expected as u64).into()),
    ];
    let mut widths = cuts.into_iter().filter(|&(_, cut)| cut == found && cut != expected).map(|(bits, _)| bits);
    // What 64 bits leave of 2^64 is also what 32 leave, and a type of 64 bits would not help.
    Some(Wrap { found, expected, bits: widths.next_back()? })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_lost_high_bits_count() {
        let bits = |output, answer| super::compare(output, answer).map(|wrap| wrap.bits);
        assert_eq!([bits("1 -2147483648", "1 2147483648"), bits("5", "4294967301")], [Some(32); 2]);
        assert_eq!([bits("0", "4294967296"), bits("0", "18446744073709551616")], [Some(32), Some(64)]);
        assert_eq!([bits("2 -2147483648", "1 2147483648"), bits("0", "7"), bits("05", "5")], [None; 3]);
    }
}
