//! Folders, specs and settings.

use std::fs;

use serde::Deserialize;
use upsolve_input::{Size, Spacing, Spec};

use crate::{fixture, printed, upsolve};

#[derive(Deserialize)]
struct StoredSpec {
    spec: String,
    legal: Vec<String>,
    illegal: Vec<String>,
}

#[test]
fn specs_keep_their_meaning() {
    let all: Vec<StoredSpec> = serde_json::from_slice(&fs::read(fixture("stored/specs.json")).unwrap()).unwrap();
    for StoredSpec { spec: text, legal, illegal } in all {
        let spec = Spec::parse(&text).unwrap();
        assert!(spec.generate(1, Size::Small).is_ok(), "{text}");
        for input in legal {
            assert_eq!(spec.validate_bytes(input.as_bytes()).unwrap().to_string(), input, "{text}");
        }
        for input in illegal {
            assert!(spec.validate(&input, Spacing::Pasted).is_err(), "{text}\n{input}");
        }
    }
}

#[test]
fn folders_from_new_and_gen_open() {
    for folder in ["new-en", "new-zh", "saved"] {
        for input in ["2.in", "3.in", "why-1.in"] {
            printed(&mut upsolve(&format!("validate {folder} saved/tests/{input} --strict")), 0);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_key_of_a_problem_folder_takes_effect() {
    let report = printed(&mut upsolve("test every-key programs/from_file.py"), 0);
    assert!(report.starts_with("Every key: 7.0 s, 128 MB"), "{report}");
    let found = crate::json("why every-key programs/capped.py --seed 1 --time 99", 1);
    assert_eq!([&found["input"], &found["expected"]], ["1\n7\n", "7\n"]);
    assert!(found["message"].as_str().unwrap().contains("not the sum"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_from_listen_keeps_its_limits_files_and_link() {
    let report = printed(&mut upsolve("test received/A-Sum programs/from_file.py"), 0);
    assert!(report.starts_with("A - Sum: 1.5 s, 64 MB"), "{report}");
    assert_eq!(crate::json("test received/Herdle programs/herdle.py", 1)["verdict"], "WA");
}

#[test]
#[cfg(target_os = "linux")]
fn every_key_of_the_settings_takes_effect() {
    for program in ["defined.c", "sum.awk"] {
        let mut command = upsolve(&format!("test every-key programs/{program}"));
        let report = printed(command.env("UPSOLVE_SETTINGS", fixture("stored/settings.toml")), 0);
        let seconds = if program == "sum.awk" { 7.0 } else { 1.5 };
        assert!(report.starts_with(&format!("Every key: {seconds:.1} s")), "{report}");
    }
}
