//! What the times at several sizes support, and what they do not.

use std::time::Duration;

use super::Evidence;

const SHOWN: usize = 4;
/// Less work than this is lost in the noise.
const MEASURABLE: Duration = Duration::from_millis(10);
const FEWEST_FOR_POWER: usize = 3;
/// Neighbouring sizes must differ by this factor.
const SEPARATION: f64 = 1.8;
/// Two runs on one input may differ by this factor.
const MOST_SPREAD: f64 = 1.3;
/// How far from the power the slope between two neighbours may be.
const TOLERANCE: f64 = 0.25;

/// The time on one input.
pub(super) struct Point {
    sizes: Vec<u128>,
    /// Other work on the machine only ever adds time, so this is the shorter run's.
    time: Duration,
    is_repeatable: bool,
}

impl Point {
    pub(super) fn new(sizes: Vec<u128>, first: Duration, second: Option<Duration>) -> Self {
        let time = first.min(second.unwrap_or(first));
        let is_repeatable = second.is_some_and(|second| first.max(second) <= time.mul_f64(MOST_SPREAD));
        Self { sizes, time, is_repeatable }
    }
}

enum Axis {
    /// Names of the spec, which shrink while the rest of the input stays.
    Names(Vec<String>),
    /// The lengths of inputs that may have nothing else in common.
    Bytes,
}

/// Times at growing sizes, below a size at which the program runs out of time.
pub(super) struct Curve {
    axis: Axis,
    points: Vec<Point>,
    failing_sizes: Vec<u128>,
    limit: Duration,
}

impl Curve {
    pub(super) fn named(names: Vec<String>, failing_sizes: Vec<u128>, limit: Duration) -> Self {
        Self { axis: Axis::Names(names), points: Vec::new(), failing_sizes, limit }
    }

    pub(super) fn in_bytes(failing_bytes: usize, limit: Duration) -> Self {
        Self { axis: Axis::Bytes, points: Vec::new(), failing_sizes: vec![failing_bytes as u128], limit }
    }

    pub(super) fn push(&mut self, point: Point) {
        self.points.push(point);
    }

    pub(super) fn fails_at(&mut self, sizes: Vec<u128>) {
        self.failing_sizes = sizes;
    }

    /// Whether the next point, which took `time`, could count towards a power.
    pub(super) fn is_worth_repeating(&self, time: Duration) -> bool {
        matches!(self.axis, Axis::Names(_)) && !self.points.is_empty() && self.is_measurable(time)
    }

    /// Whether a larger input would cost much and tell little.
    pub(super) fn is_complete(&self) -> bool {
        self.measurable().len() >= FEWEST_FOR_POWER && self.points.iter().any(|point| point.time > self.limit / 4)
    }

    /// Whether an input about half as large as the failing one was timed.
    pub(super) fn reaches_half(&self) -> bool {
        let is_half = |(&size, &failing): (&u128, &u128)| size >= failing / 2;
        self.points.last().is_some_and(|top| top.sizes.iter().zip(&self.failing_sizes).all(is_half))
    }

    /// The times, if they rise towards the limit.
    pub(super) fn evidence(&self) -> Option<Evidence> {
        let top = self.measurable().last()?;
        if self.work(top.time) < self.limit / 16 {
            return None;
        }
        let shown = &self.points[self.points.len().saturating_sub(SHOWN)..];
        let times = shown.iter().map(|point| format!("{}: {} ms", self.label(point), point.time.as_millis()));
        Some(Evidence::TimeGrows { times: times.collect(), power: self.power() })
    }

    fn label(&self, point: &Point) -> String {
        match &self.axis {
            Axis::Names(names) => {
                Vec::from_iter(names.iter().zip(&point.sizes).map(|(name, size)| format!("{name}={size}"))).join(" ")
            }
            Axis::Bytes => format!("{} B", point.sizes[0]),
        }
    }

    /// What the program takes whatever the size.
    fn start_up(&self) -> Duration {
        self.points.iter().map(|point| point.time).min().unwrap_or_default()
    }

    fn work(&self, time: Duration) -> Duration {
        time.saturating_sub(self.start_up())
    }

    fn is_measurable(&self, time: Duration) -> bool {
        self.work(time) >= MEASURABLE.max(self.start_up() / 2)
    }

    /// The last points, as far back as all stand out from the start-up.
    fn measurable(&self) -> &[Point] {
        let last_faint = self.points.iter().rposition(|point| !self.is_measurable(point.time));
        &self.points[last_faint.map_or(0, |at| at + 1)..]
    }

    /// The power that the largest points agree on, if it also accounts for the timeout.
    fn power(&self) -> Option<u32> {
        let points = self.measurable().last_chunk::<FEWEST_FOR_POWER>()?;
        if !points.iter().all(|point| point.is_repeatable) {
            return None;
        }
        let mut slopes = Vec::new();
        for pair in points.windows(2) {
            let rise = self.work(pair[1].time).div_duration_f64(self.work(pair[0].time));
            for (&small, &large) in pair[0].sizes.iter().zip(&pair[1].sizes) {
                let step = large as f64 / small as f64;
                if step < SEPARATION {
                    return None;
                }
                slopes.push(rise.ln() / step.ln());
            }
        }
        let power = slopes.first()?.round();
        let top = points.last()?;
        let foreseen = top.time.as_secs_f64() * (self.failing_sizes[0] as f64 / top.sizes[0] as f64).powf(power);
        let is_steady = slopes.iter().all(|slope| (slope - power).abs() <= TOLERANCE);
        if power >= 1.0 && is_steady && foreseen >= self.limit.as_secs_f64() / 2.0 { Some(power as u32) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The limit is 2 s, and is missed at twice the last size. A second run takes `spread` times as long.
    fn curve(points: &[(u128, u64)], spread: f64) -> Curve {
        let mut curve = Curve::named(vec!["N".into()], vec![2 * points[points.len() - 1].0], Duration::from_secs(2));
        for &(size, ms) in points {
            let time = Duration::from_millis(ms);
            curve.push(Point::new(vec![size], time, Some(time.mul_f64(spread))));
        }
        curve
    }

    const LINEAR: [(u128, u64); 4] = [(1, 20), (100, 290), (200, 570), (400, 1100)];

    #[test]
    fn steady_times_give_their_power_against_the_name() {
        let times = ["N=1: 20 ms", "N=100: 290 ms", "N=200: 570 ms", "N=400: 1100 ms"].map(String::from).into();
        assert_eq!(curve(&LINEAR, 1.1).evidence(), Some(Evidence::TimeGrows { times, power: Some(1) }));
        assert_eq!(curve(&[(1, 300), (100, 460), (200, 920), (400, 2800)], 1.0).power(), Some(2));
    }

    #[test]
    fn doubtful_times_give_no_power() {
        for (doubt, points) in [
            ("unsteady", &[(1, 1), (100, 3), (200, 12), (400, 78), (800, 800)][..]),
            ("two points", &[(1, 1), (100, 300), (200, 1200)]),
            ("close sizes", &[(1, 0), (100, 1000), (110, 1100), (121, 1210)]),
            ("within the start-up", &[(1, 900), (100, 920), (200, 980), (400, 1220)]),
            ("far from the limit", &[(1, 0), (100, 40), (200, 80), (400, 160)]),
        ] {
            assert_eq!(curve(points, 1.0).power(), None, "{doubt}");
        }
        assert_eq!(curve(&LINEAR, 1.6).power(), None);
    }

    #[test]
    fn times_that_stay_low_or_level_show_no_growth() {
        assert_eq!(curve(&[(1, 1), (100, 12), (200, 24), (400, 48)], 1.0).evidence(), None);
        assert_eq!(curve(&[(1, 1500), (100, 1450), (200, 1700)], 1.0).evidence(), None);
    }
}
