//! `upsolve why` on the programs in `examples/`.

use std::process::Command;
use std::thread;

use serde_json::Value;

use crate::examples::{self, Example};
use crate::support::{Desk, finish};

fn hunt(example: &Example, flags: &str) -> Value {
    let is_builtin = upsolve_problems::find(&example.problem).is_some();
    let problem = if is_builtin { example.problem.as_ref() } else { example.path.parent().unwrap() };
    finish(Desk::new().command(&format!("why --format json {flags}")).arg(problem).arg(&example.path), b"").json()
}

fn causes(json: &Value) -> Vec<&str> {
    json["causes"].as_array().unwrap().iter().map(|cause| cause["id"].as_str().unwrap()).collect()
}

/// Those that take seconds to fail, or to shrink, are left to the whole run.
#[test]
fn the_quick_part_of_the_corpus() {
    let is_slow = |example: &Example| {
        example.size.is_none_or(|size| size > 1000)
            || example.verdict == "TLE"
            || example.path.extension().unwrap() == "java"
    };
    for example in examples::all().iter().filter(|example| example.is_faulty() && !is_slow(example)) {
        let json = hunt(example, "--seed 1 --time 120");
        assert_eq!(json["verdict"], example.verdict, "{:?}", example.path);
        // Without forking, how far shrinking gets in its time depends on the machine.
        if cfg!(target_os = "linux") || json["minimal"] == "proved" {
            assert_eq!(json["size"].as_u64(), example.size, "{:?}", example.path);
        }
        assert_eq!(causes(&json), example.cause.as_slice(), "{:?}", example.path);
    }
    for example in examples::all().iter().filter(|example| example.verdict == "AC") {
        assert_eq!(hunt(example, "--seed 1 --time 0.3")["found"], false, "{:?}", example.path);
    }
}

#[test]
#[ignore = "takes six minutes; run it with scripts/corpus"]
fn the_whole_corpus() {
    let examples = examples::all();
    let [mut faulty, mut found, mut sized, mut minimal, mut explicable, mut named, mut false_causes] = [0; 7];
    for example in examples.iter().filter(|example| example.is_faulty()) {
        let json = hunt(example, "--seed 1");
        let causes = causes(&json);
        println!(
            "{:<44} {:<6} size {:<7} {:>6} inputs  {causes:?}",
            example.name(),
            json["verdict"].to_string(),
            json["size"].to_string(),
            json["cases"].to_string()
        );
        faulty += 1;
        found += usize::from(json["found"] == true);
        sized += usize::from(json["found"] == true && example.size.is_some());
        minimal += usize::from(example.size.is_some() && json["size"].as_u64() == example.size);
        explicable += usize::from(example.cause.is_some());
        named += usize::from(example.cause.as_deref().is_some_and(|cause| causes.contains(&cause)));
        false_causes += causes.iter().filter(|&&cause| Some(cause) != example.cause.as_deref()).count();
    }
    println!(
        "found {found} of {faulty}, minimal {minimal} of {sized}, cause named {named} of {explicable}, false causes {false_causes}"
    );
    let right = examples.iter().filter(|example| example.verdict == "AC");
    // A program's five searches run at once, since a busy machine is where false timeouts come from.
    let alarms_of = |example: &Example| {
        let is_alarm = |seed| hunt(example, &format!("--seed {seed}"))["found"] != false;
        thread::scope(|scope| {
            [1, 2, 3, 4, 5].map(|seed| scope.spawn(move || is_alarm(seed))).map(|run| run.join().unwrap())
        })
    };
    let runs = Vec::from_iter(right.flat_map(|example| alarms_of(example).map(|is_alarm| (example.name(), is_alarm))));
    let alarms = Vec::from_iter(runs.iter().filter(|(_, is_alarm)| *is_alarm));
    println!("false alarms {} of {}: {alarms:?}", alarms.len(), runs.len());
    assert!(100 * found >= 95 * faulty && 10 * minimal >= 9 * sized && false_causes == 0 && alarms.is_empty());
}

#[test]
#[ignore = "takes five minutes; run it with scripts/corpus"]
fn the_rare_bugs_of_the_corpus() {
    let (examples, mut found) = (examples::rare(), 0);
    for example in &examples {
        let json = hunt(example, "--seed 1");
        println!("{:<44} {:<6} size {}", example.name(), json["verdict"].to_string(), json["size"]);
        if json["verdict"] == example.verdict {
            found += 1;
            continue;
        }
        // A miss counts against the search only if there was something to find.
        let (desk, witness) = (Desk::new(), example.path.with_file_name("witness.py"));
        desk.write("witness.in", Command::new("python3").arg(witness).output().unwrap().stdout);
        let from = format!("--seed 1 --from {}", desk.path("witness.in").display());
        assert_eq!(hunt(example, &from)["verdict"], example.verdict, "{:?}", example.path);
    }
    println!("rare bugs found {found} of {}", examples.len());
    assert!(10 * found >= 9 * examples.len());
}
