//! Which failure a search reports, and what it claims.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};
use std::thread;

use upsolve_judge::why::Investigation;
use upsolve_judge::{Event, Notice};
use upsolve_runner::Cancellation;

use crate::{Contest, LIST, machine, options, right, wrong};

fn first_failure(contest: &Contest, seed: u64) -> String {
    let task = contest.judge.task(Cancellation::new());
    let investigation = Investigation::new(&task, &contest.source, Some(&contest.spec)).unwrap();
    investigation.search(&options(seed)).unwrap().failure.unwrap().input().into()
}

#[test]
fn the_earliest_failure_wins_even_if_a_later_one_is_found_first() {
    let later_has_failed = AtomicBool::new(false);
    let machine = machine(2, move |numbers| match numbers {
        [1, 7] => {
            while !later_has_failed.load(SeqCst) {
                thread::yield_now();
            }
            wrong()
        }
        [1, 88] => {
            later_has_failed.store(true, SeqCst);
            wrong()
        }
        _ => right(numbers),
    });
    assert_eq!(first_failure(&Contest::new(&machine, LIST, &["1\n88\n", "1\n7\n"]), 1), "1\n7\n");
}

#[test]
fn a_seed_gives_the_same_failure_on_any_number_of_cores() {
    let mut found = Vec::new();
    for seed in 0..4 {
        let on = |cores| {
            let is_unlucky = |numbers: &[u64]| numbers.iter().sum::<u64>() % 101 == 100;
            let machine = machine(cores, move |numbers| if is_unlucky(numbers) { wrong() } else { right(numbers) });
            first_failure(&Contest::new(&machine, LIST, &[]), seed)
        };
        found.push(on(1));
        assert_eq!([on(2), on(7)], [found[found.len() - 1].as_str(); 2]);
    }
    assert!(found.iter().any(|input| *input != found[0]));
}

#[test]
fn every_legal_input_runs_exactly_once_in_an_exhaustive_search() {
    let ran = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&ran);
    let machine = machine(3, move |numbers| {
        log.lock().unwrap().push(numbers.to_vec());
        right(numbers)
    });
    let hunt = Contest::new(&machine, "a b; 1 <= a, b <= 12", &["3 4\n"]).why(&options(1));
    let mut ran = ran.lock().unwrap().clone();
    ran.sort();
    assert_eq!(ran, Vec::from_iter((1..=12).flat_map(|a| (1..=12).map(move |b| vec![a, b]))));
    assert!(hunt.is_exhaustive && hunt.cases == 144 && hunt.counterexample.is_none());
}

#[test]
fn a_failure_that_does_not_come_again_is_not_reported() {
    let has_failed = AtomicBool::new(false);
    let machine = machine(2, move |numbers| if has_failed.swap(true, SeqCst) { right(numbers) } else { wrong() });
    assert!(Contest::new(&machine, "a; 1 <= a <= 9", &[]).why(&options(1)).counterexample.is_none());
}

#[test]
fn cancelling_one_search_leaves_another_of_the_same_judge_to_finish() {
    let (stop, has_stopped) = (Cancellation::new(), AtomicBool::new(false));
    let machine = machine(2, |numbers| if numbers[0] > 40 { wrong() } else { right(numbers) });
    let contest = Contest::new(&machine, "a; 1 <= a <= 99", &[]);
    let why = |cancellation: Cancellation, listener: &(dyn Fn(Event) + Sync)| {
        let task = contest.judge.task(cancellation).reporting_to(listener);
        task.why(&contest.source, Some(&contest.spec), &options(1)).unwrap()
    };
    thread::scope(|scope| {
        // It is in the middle of its own work from before the other is cancelled until after that has ended.
        let lasting = scope.spawn(|| {
            why(Cancellation::new(), &|event| {
                while event == Event::Preparing && !has_stopped.load(SeqCst) {
                    thread::yield_now();
                }
            })
        });
        let stopped = why(stop.clone(), &|event| {
            if event == (Event::Searching { cases: 1 }) {
                stop.cancel();
            }
        });
        has_stopped.store(true, SeqCst);
        assert!(stopped.notices.contains(&Notice::StoppedEarly) && stopped.cases <= 2);
        let lasting = lasting.join().unwrap();
        assert_eq!(lasting.notices, []);
        assert_eq!(lasting.counterexample.unwrap().input, "41\n");
    });
}
