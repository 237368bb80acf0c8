//! Which array an index left: by the report and the source, or else by a run that watches the line.

use upsolve_input::text::excerpt;
use upsolve_runner::{Flavour, Region, Source};
use upsolve_source::Syntax;

use super::{Explanation, build_copy};
use crate::Error;
use crate::why::Failure;
use crate::why::probe::Prober;

/// No single number is wider, so a wider access is a function's, such as `memset`.
const WIDEST_ITEM: u64 = 16;

/// `None` if nothing is known.
pub(super) fn outside(array: Option<&str>, index: Option<i64>, length: Option<u64>) -> Option<Explanation> {
    if array.is_none() && index.is_none() {
        return None;
    }
    let last = length.and_then(|length| length.checked_sub(1));
    Some(Explanation::IndexOutside { array: array.map(excerpt), index, length, last })
}

/// An access of `width` bytes beside `regions`, in items of the variable that it was aimed at.
pub(super) fn beside_variable(source: &Source, line: usize, regions: &[Region], width: u64) -> Option<Explanation> {
    let code = source.text().lines().nth(line.checked_sub(1)?)?;
    let words = Vec::from_iter(code.split(|c: char| !is_in_name(c)));
    // A wild index lands beside any variable at all, so being near is not enough.
    let signs = |region: &Region| {
        let is_named = region.variable.as_deref().is_some_and(|name| words.contains(&name));
        let just_before = -(width.min(WIDEST_ITEM) as i64)..0;
        let is_touching = region.offset == region.bytes as i64 || just_before.contains(&region.offset);
        usize::from(is_named) + usize::from(is_touching)
    };
    let most = regions.iter().map(signs).max()?.max(1);
    let [region] = Vec::from_iter(regions.iter().filter(|region| signs(region) == most))[..] else { return None };
    let name = region.variable.as_deref().filter(|name| name.chars().all(is_in_name))?;
    let length = source.syntax().declared_length(name).filter(|&length| region.bytes.is_multiple_of(length));
    let index = length.and_then(|length| region.offset.checked_div_euclid((region.bytes / length) as i64));
    outside(Some(name), index, length)
}

/// The line's own access of `width` bytes beside a block of the heap.
pub(super) fn beside_block(syntax: &Syntax<'_>, line: usize, block: &Region, width: u64) -> Option<Explanation> {
    let array = syntax.array_indexed_at(line, None, None).filter(|array| syntax.declared_length(array).is_none())?;
    // A vector's block has spare room, and a member of a struct is narrower than the item.
    let is_touching = block.offset == block.bytes as i64 || block.offset == -(width as i64);
    if !syntax.points_to_numbers(array) || !is_touching {
        return outside(Some(array), None, None);
    }
    outside(Some(array), block.offset.checked_div(width as i64), block.bytes.checked_div(width))
}

/// Runs a copy that reports the first bad index into a container on `line`.
pub(super) fn watched(prober: Prober<'_>, failure: &Failure, line: usize) -> Result<Option<Explanation>, Error> {
    let syntax = prober.investigation.source.syntax();
    let Some(watched) = syntax.watching_subscripts(line) else { return Ok(None) };
    let Some(copy) = build_copy(prober, watched.text.clone(), Flavour::Plain)? else { return Ok(None) };
    let found = watched.outside(&prober.attempt_with(&copy, &failure.case)?.run.stderr);
    Ok(found.and_then(|found| outside(Some(found.array), Some(found.index), Some(found.length))))
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
