//! The stages of `why`, each called alone.

use std::sync::Mutex;

use upsolve_judge::why::{Investigation, Outcome};
use upsolve_judge::{Event, Fault};
use upsolve_runner::Cancellation;

use crate::{Contest, LIST, machine, options, right, wrong};

fn contest() -> Contest {
    let machine = machine(2, |numbers| if numbers[1..].iter().any(|&a| a >= 50) { wrong() } else { right(numbers) });
    Contest::new(&machine, LIST, &[])
}

#[test]
fn an_input_is_tried_shrunk_and_diagnosed_without_a_search() {
    let contest = contest();
    let task = contest.judge.task(Cancellation::new());
    let investigation = Investigation::new(&task, &contest.source, Some(&contest.spec)).unwrap();
    assert!(matches!(investigation.try_input("2 3 4"), Ok(Outcome::Passed)));
    assert!(matches!(investigation.try_input("1 0").unwrap_err().fault(), Fault::SpecRejectsTest { .. }));

    let failure = investigation.try_input("3 7 900 8").unwrap().failure().unwrap();
    let unshrunk = investigation.diagnose(failure.clone()).unwrap();
    assert_eq!((&*unshrunk.input, unshrunk.is_proved_minimal), ("3\n7 900 8\n", false));
    let shrunk = investigation.diagnose(investigation.shrink(failure, 0)).unwrap();
    assert_eq!((&*shrunk.input, shrunk.expected.as_deref(), shrunk.is_proved_minimal), ("1\n50\n", Some("51\n"), true));
}

#[test]
fn events_come_stage_by_stage_as_data() {
    let (contest, ids) = (contest(), Mutex::new(Vec::new()));
    let listener = |event: Event| ids.lock().unwrap().push(serde_json::to_value(event).unwrap()["id"].clone());
    let mut options = options(1);
    options.from = Some(("from".into(), "2 70 80".into()));
    let task = contest.judge.task(Cancellation::new()).reporting_to(&listener);
    task.why(&contest.source, Some(&contest.spec), &options).unwrap();
    let mut ids = ids.lock().unwrap().clone();
    ids.dedup();
    assert_eq!(ids, ["building", "preparing", "searching", "shrinking", "diagnosing"]);
}
