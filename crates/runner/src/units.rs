//! Times and sizes as people write them.

use std::time::Duration;

use serde::de::{Deserialize, Deserializer, Error};

/// Reads `2s`, `500ms` or a bare number of seconds, from 1 ms to one day.
///
/// ```
/// use upsolve_runner::units::duration;
/// assert_eq!(duration("1.5 s").unwrap().as_millis(), 1500);
/// assert_eq!(duration("0"), None);
/// ```
pub fn duration(text: &str) -> Option<Duration> {
    let (number, unit) = split(text)?;
    let seconds = match unit.as_str() {
        "" | "s" | "sec" | "second" | "seconds" | "秒" => number,
        "ms" | "毫秒" => number / 1000.0,
        _ => return None,
    };
    (0.001..=86_400.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

/// Like [`duration`], but a bare 100 or more is refused, since it may be meant as milliseconds.
///
/// ```
/// use upsolve_runner::units::time_limit;
/// assert_eq!(time_limit("2"), time_limit("2000ms"));
/// assert_eq!(time_limit("2000"), None);
/// ```
pub fn time_limit(text: &str) -> Option<Duration> {
    if text.trim().parse::<f64>().is_ok_and(|bare| bare >= 100.0) {
        return None;
    }
    duration(text)
}

/// Reads `256MiB`, `1GB` or a bare number of MiB as bytes, from 1 MiB to 1 TiB.
/// As in contests, MB means MiB.
///
/// ```
/// use upsolve_runner::units::size;
/// assert_eq!(size("256 MB"), Some(256 << 20));
/// assert_eq!(size("big"), None);
/// ```
pub fn size(text: &str) -> Option<u64> {
    let (number, unit) = split(text)?;
    let shift = match unit.as_str() {
        "b" => 0,
        "k" | "kb" | "kib" => 10,
        "" | "m" | "mb" | "mib" | "megabytes" => 20,
        "g" | "gb" | "gib" => 30,
        _ => return None,
    };
    Some((number * f64::from(1 << shift)) as u64).filter(|bytes| (1 << 20..=1 << 40).contains(bytes))
}

fn split(text: &str) -> Option<(f64, String)> {
    let unit = text.trim().trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    Some((text.trim().strip_suffix(unit)?.parse().ok()?, unit.trim().to_lowercase()))
}

/// Deserialises an optional key with [`time_limit`].
///
/// # Errors
/// If the value is not a time.
#[doc(hidden)]
pub fn optional_time_limit<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Duration>, D::Error> {
    parsed(source, time_limit)
}

/// Deserialises an optional key with [`size`].
///
/// # Errors
/// If the value is not a size.
#[doc(hidden)]
pub fn optional_size<'de, D: Deserializer<'de>>(source: D) -> Result<Option<u64>, D::Error> {
    parsed(source, size)
}

fn parsed<'de, D: Deserializer<'de>, T>(source: D, parse: fn(&str) -> Option<T>) -> Result<Option<T>, D::Error> {
    let value = serde_json::Value::deserialize(source)?;
    let text = value.as_str().map_or_else(|| value.to_string(), String::from);
    parse(&text).map(Some).ok_or_else(|| D::Error::custom("not a number with a known unit"))
}
