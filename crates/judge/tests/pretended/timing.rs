//! Timeouts: when they are believed, and what is said of them.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use upsolve_judge::Verdict;
use upsolve_judge::why::{Counterexample, Evidence};
use upsolve_runner::{Cancellation, Machine};

use crate::{Contest, LIST, machine, options, right, taking};

/// A machine on which a run is too slow if, and only if, another overlaps it. It counts those runs.
fn crowded_machine() -> (Machine, Arc<AtomicUsize>) {
    let (started, ended, slowed) = (AtomicUsize::new(0), AtomicUsize::new(0), Arc::new(AtomicUsize::new(0)));
    let count = Arc::clone(&slowed);
    let machine = machine(4, move |numbers| {
        let ticket = started.fetch_add(1, SeqCst);
        let had_company = ticket > ended.load(SeqCst);
        thread::sleep(Duration::from_millis(1));
        let got_company = started.load(SeqCst) > ticket + 1;
        ended.fetch_add(1, SeqCst);
        if had_company || got_company {
            count.fetch_add(1, SeqCst);
            return taking(2.5, numbers);
        }
        right(numbers)
    });
    (machine, slowed)
}

fn verdicts(contest: &Contest) -> Vec<Verdict> {
    let task = contest.judge.task(Cancellation::new());
    task.test(&task.build(&contest.source).unwrap()).unwrap().iter().map(|trial| trial.verdict).collect()
}

#[test]
fn a_timeout_caused_by_the_runs_of_another_job_is_never_confirmed() {
    let (machine, slowed) = crowded_machine();
    let [searched, tested] = [(); 2].map(|()| Contest::new(&machine, "a; 1 <= a <= 40", &["1", "2", "3", "4", "5"]));
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(SeqCst) {
                assert_eq!(verdicts(&tested), [Verdict::Accepted; 5]);
            }
        });
        let hunt = searched.why(&options(1));
        is_done.store(true, SeqCst);
        assert!(hunt.counterexample.is_none() && hunt.is_exhaustive);
    });
    assert!(slowed.load(SeqCst) > 0);
}

#[test]
fn once_a_timeout_is_confirmed_only_close_ones_run_again() {
    let runs = Arc::new(Mutex::new([0; 4]));
    let log = Arc::clone(&runs);
    let machine = machine(2, move |numbers| {
        let test = numbers[0] as usize;
        log.lock().unwrap()[test] += 1;
        taking([9.0, 9.0, 2.5, 1.9][test], numbers)
    });
    let timeout = Verdict::TimeLimitExceeded;
    let contest = Contest::new(&machine, "a; 0 <= a <= 3", &["0\n", "1\n", "2\n", "3\n"]);
    assert_eq!(verdicts(&contest), [timeout, timeout, timeout, Verdict::Accepted]);
    assert_eq!(*runs.lock().unwrap(), [2, 1, 2, 1]);
}

/// What `why` says of a program that takes `seconds` for a list of each length.
fn too_slow(seconds: fn(f64) -> f64) -> Counterexample {
    let machine = machine(2, move |numbers| taking(seconds(numbers[0] as f64), numbers));
    let found = Contest::new(&machine, LIST, &[]).why(&options(1)).counterexample.unwrap();
    assert_eq!((found.verdict(), found.causes[0].id), (Verdict::TimeLimitExceeded, "too-slow"));
    found
}

#[test]
fn slowness_is_given_its_power() {
    let power = |seconds| match too_slow(seconds).causes[0].evidence {
        Evidence::TimeGrows { power, .. } => power,
        ref other => panic!("{other:?}"),
    };
    assert_eq!(power(|n| 0.02 + n * 2e-4), Some(1));
    assert_eq!(power(|n| 0.02 + n * n * 2e-8), Some(2));
    assert_eq!(power(|n| n * n * n * 1e-12), Some(3));
}

#[test]
fn a_hang_is_shrunk_and_given_no_power() {
    let found = too_slow(|n| if n >= 3.0 { 99.0 } else { 0.0 });
    assert_eq!((&*found.input, &found.causes[0].evidence), ("3\n1 1 1\n", &Evidence::NeverEnds { limit_ms: 2000 }));
}

/// The times and the power for a program that takes `seconds` for the numbers of an input.
fn growth(spec: &str, seconds: fn(&[u64]) -> f64) -> (Vec<String>, Option<u32>) {
    let machine = machine(2, move |numbers| taking(seconds(numbers), numbers));
    let found = Contest::new(&machine, spec, &[]).why(&options(1)).counterexample.unwrap();
    match found.causes[0].evidence.clone() {
        Evidence::TimeGrows { times, power } => (times, power),
        other => panic!("{other:?}"),
    }
}

#[test]
fn times_are_given_against_the_name_that_they_follow() {
    let edges = "N M; M lines: w u v; 2 <= N <= 9000; 1 <= M <= 4000; 999000000 <= w <= 10^9; 1 <= u, v <= N";
    let (times, power) = growth(edges, |numbers| 0.02 + numbers[1] as f64 * 6e-4);
    assert!(power == Some(1) && times.iter().all(|time| time.starts_with("M=")), "{times:?} {power:?}");
    let (times, power) = growth("N K; A[N]; 1 <= N <= 50; 1 <= K, A <= 10^9", |numbers| numbers[1] as f64 * 1e-8);
    assert!(power == Some(1) && times.iter().all(|time| time.starts_with("K=")), "{times:?} {power:?}");
}

#[test]
fn without_a_spec_the_tests_are_timed_by_their_bytes() {
    let machine = machine(2, |numbers| taking(numbers.len() as f64 * 1e-3, numbers));
    let tests = [10, 300, 1000, 3000].map(|count| "7 ".repeat(count));
    let contest = Contest::new(&machine, LIST, &tests.each_ref().map(String::as_str));
    let hunt = contest.judge.task(Cancellation::new()).why(&contest.source, None, &options(1)).unwrap();
    let times = ["20 B: 10 ms", "600 B: 300 ms", "2000 B: 1000 ms"].map(String::from).into();
    assert_eq!(hunt.counterexample.unwrap().causes[0].evidence, Evidence::TimeGrows { times, power: None });
}
