//! Several jobs in one process, with real programs.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::thread;
use std::time::Duration;

use upsolve_judge::why::{Hunt, Options};
use upsolve_judge::{Config, Event, Judge, Notice, Problem, files};
use upsolve_runner::{Cancellation, Settings};

#[test]
fn one_search_is_cancelled_and_the_other_goes_on() {
    let judge = Judge::new(Problem::load("shell".as_ref(), Config::default()).unwrap(), Settings::default());
    let (_, spec) = judge.problem().spec().unwrap().unwrap();
    let why = |program: &str, cancellation: &Cancellation, listener: &(dyn Fn(Event) + Sync)| -> Hunt {
        let source = files::source(&Path::new("examples/shell").join(program)).unwrap();
        let mut options = Options::new(1);
        options.time = Duration::from_secs(600);
        judge.task(cancellation.clone()).reporting_to(listener).why(&source, Some(&spec), &options).unwrap()
    };
    let (endless, other) = (Cancellation::new(), Cancellation::new());
    let (searching, has_started) = std::sync::mpsc::sync_channel(1);
    thread::scope(|scope| {
        let cancelled = scope.spawn(|| {
            why("right.py", &endless, &|event| {
                if event == (Event::Searching { cases: 1 }) {
                    searching.send(()).unwrap();
                }
            })
        });
        has_started.recv().unwrap();
        // The cancelling comes while this one still has its confirming, shrinking and diagnosing to do.
        let finished = why("score_not_reset.py", &other, &|event| {
            if event == (Event::Searching { cases: 1 }) {
                endless.cancel();
            }
        });
        let cancelled = cancelled.join().unwrap();
        assert_eq!((cancelled.counterexample.is_none(), cancelled.notices), (true, vec![Notice::StoppedEarly]));
        let found = finished.counterexample.unwrap();
        assert_eq!(
            (found.causes[0].id, found.is_proved_minimal, finished.notices),
            ("shell/score-not-reset", true, vec![])
        );
    });
}
