//! Flags, exit codes and JSON keys.

use std::fs;
use std::mem::discriminant;

use serde_json::Value;

use crate::{RUNS_PROGRAMS, fixture, json, printed, upsolve};

/// Keys whose values are prose or measurements. Only their types are held.
const FREE: [&str; 12] = [
    "message",
    "statement",
    "limits",
    "idea",
    "proof",
    "complexity",
    "cpu_ms",
    "wall_ms",
    "memory_kib",
    "cases",
    "search_seconds",
    "report",
];

/// Whether `now` has all that `released` has, with the same values. It may have more keys, more notes, and
/// the cause `small-fix` after the others.
fn covers(now: &Value, released: &Value, key: &str) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|found| covers(found, value, key)))
        }
        (Value::Array(now), Value::Array(released)) if key == "notes" => {
            released.iter().all(|note| now.iter().any(|found| covers(found, note, key)))
        }
        (Value::Array(now), Value::Array(released)) if key == "causes" => {
            let (first, added) = now.split_at(released.len().min(now.len()));
            covers(&first.into(), &released.as_slice().into(), "")
                && added.iter().all(|cause| cause["id"] == "small-fix")
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(found, item)| covers(found, item, key))
        }
        _ if FREE.contains(&key) => discriminant(now) == discriminant(released),
        _ => now == released,
    }
}

#[test]
fn every_report_keeps_its_exit_code_keys_and_ids() {
    for row in include_str!("commands.txt").lines() {
        let [name, code, line] = Vec::from_iter(row.splitn(3, ' '))[..] else { panic!("{row}") };
        if RUNS_PROGRAMS || !["sum", "saved", "every-key", "programs/"].iter().any(|word| line.contains(word)) {
            let released = fs::read_to_string(fixture(&format!("reports/{name}.json"))).unwrap();
            let now = json(line, code.parse().unwrap());
            assert!(covers(&now, &serde_json::from_str(&released).unwrap(), ""), "{line}\n{now:#}\n{released}");
        }
    }
}

#[test]
fn every_command_keeps_its_flags() {
    for row in include_str!("flags.txt").lines() {
        let (command, flags) = row.split_once(' ').unwrap();
        let help = printed(&mut upsolve(&format!("{command} --help")), 0);
        for flag in flags.split(' ') {
            assert!(help.split([' ', ',', '\n']).any(|word| word == flag), "{command} {flag}");
        }
    }
}

#[test]
fn commands_without_json_keep_their_output() {
    assert_eq!(printed(&mut upsolve("solve herdle received/Herdle/tests/sample-1.in"), 0), "1\n1\n");
    assert!(printed(&mut upsolve("completions bash"), 0).contains("_upsolve"));
    assert!(printed(&mut upsolve("manual"), 0).contains(".TH upsolve"));
    assert!(printed(&mut upsolve("show P9958 --format markdown"), 0).starts_with("# Shell Game"));
    assert!(printed(&mut upsolve("show cpid=1179 --format html"), 0).starts_with("<!DOCTYPE html>"));

    let folder = tempfile::tempdir().unwrap();
    printed(upsolve("new").arg(folder.path()), 0);
    printed(upsolve("gen sum --count 2 --out").arg(folder.path().join("tests")), 0);
    for name in ["problem.toml", "input.spec", "tests/1.in", "tests/2.in"] {
        assert!(folder.path().join(name).is_file(), "{name}");
    }
}

#[test]
fn what_cannot_be_read_is_exit_2_with_nothing_on_standard_output() {
    for line in [
        "no-such-command",
        "list --no-such-flag",
        "show no-such-problem",
        "solve shell",
        "explain shell --sample 9",
        "check shell no-such-file no-such-file",
        "validate no-such-problem",
        "gen programs",
        "test sum no-such-file",
        "test sum programs/sum.py --time-limit soon",
        "why sum no-such-file",
        "new new-en/input.spec",
        "listen --port none",
    ] {
        assert_eq!(printed(&mut upsolve(line), 2), "", "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_broken_helper_is_exit_3() {
    for line in [
        "test sum programs/sum.py --checker programs/unfinished.py",
        "why sum programs/sum.py --reference programs/crash.py",
        "check sum sum/tests/1.in sum/tests/1.out --ref programs/crash.py",
        "validate sum sum/tests/1.in --validator programs/unfinished.py",
        "gen sum --generator programs/crash.py",
    ] {
        assert_eq!(printed(&mut upsolve(line), 3), "", "{line}");
    }
}
