use std::time::Duration;

use upsolve_statement::Statement;

use crate::{read, saved};

fn with_output(sentence: &str) -> Statement {
    read(&format!("Input\nOne number.\nOutput\n{sentence}"))
}

#[track_caller]
fn assert_fact(fact: fn(Statement) -> bool, holds: &[&str], fails: &[&str]) {
    for sentence in holds {
        assert!(fact(with_output(sentence)), "{sentence}");
    }
    for sentence in fails {
        assert!(!fact(with_output(sentence)), "{sentence}");
    }
}

#[test]
fn a_header_gives_the_title_and_the_limits() {
    for (name, title, milliseconds, mebibytes) in [
        ("codeforces.html", "Fence", 1500, 256),
        ("codeforces-mathjax.txt", "Some Task", 2000, 256),
        ("atcoder-katex.txt", "Some Task", 2000, 1024),
        ("polygon.tex", "Fence", 2000, 64),
        ("noi.txt", "篱笆（fence）", 1000, 512),
    ] {
        let statement = read(&saved(name));
        assert_eq!(statement.title.as_deref(), Some(title));
        assert_eq!(statement.time_limit, Some(Duration::from_millis(milliseconds)), "{name}");
        assert_eq!(statement.memory_limit, Some(mebibytes << 20), "{name}");
    }
}

#[test]
fn files_are_named_only_where_a_statement_names_them() {
    for (name, files) in [
        ("codeforces.html", Some(("input.txt", "output.txt"))),
        ("polygon.tex", Some(("fence.in", "fence.out"))),
        ("usaco.txt", Some(("fence.in", "fence.out"))),
        ("noi.txt", Some(("fence.in", "fence.out"))),
        ("codeforces-mathjax.txt", None),
    ] {
        let statement = read(&saved(name));
        assert_eq!((statement.input_file.as_deref(), statement.output_file.as_deref()), files.unzip(), "{name}");
    }
    assert_eq!(with_output("大样例见选手目录下的 fence2.in。").input_file, None);
}

#[test]
fn a_tolerance_is_the_stated_one() {
    for (sentence, tolerance) in [
        ("The absolute or relative error must not exceed $10^{-6}$.", Some(1e-6)),
        ("An answer such as 0.5 may have an absolute error of 1e-4.", Some(1e-4)),
        ("Its relative error must be at most 10\u{2009}-\u{2009}9.", Some(1e-9)),
        (r"与标准答案的误差不超过 $5\times 10^{-3}$ 即可。", Some(5e-3)),
        ("你的答案与标准答案相差不超过 0.01 即可。", Some(0.01)),
        ("絶対誤差が 10^{−5} 以下なら正解です。", Some(1e-5)),
        ("Print it with 6 digits after the point.", None),
        ("Print the absolute difference, which is at least 0.5.", None),
        ("保留两位小数。", None),
    ] {
        assert_eq!(with_output(sentence).tolerance, tolerance, "{sentence}");
    }
}

#[test]
fn a_decimal_within_the_tolerance_is_no_other_answer() {
    let (error, example) = ("The absolute error may be at most 10^{-6}.", "An output of 2.51 would also be accepted.");
    assert!(!with_output(&format!("{error} {example}")).accepts_any_answer);
    assert!(with_output(&format!("{error} {example} Print any such point.")).accepts_any_answer);
    assert!(with_output(example).accepts_any_answer);
}

#[test]
fn any_answer_is_told_from_a_chosen_one() {
    assert_fact(
        |statement| statement.accepts_any_answer,
        &[
            "If there are several answers, print any of them.",
            "If many fences are possible, any will be accepted.",
            "You may print the planks in any order.",
            "You do not have to minimize the number of moves.",
            "如有多种方案，输出任意一种。",
            "本题使用 Special Judge。",
            "答えが複数ある場合、どれを出力しても構いません。",
        ],
        &[
            "If there are several answers, print the smallest.",
            "Print the most points that any player can get.",
            "Do not print any blanks.",
            "Print YES if you can find any such plank, and NO otherwise.",
            "You can output the answer in any case (upper or lower).",
            "如有多种方案，输出字典序最小的一种。",
        ],
    );
}

#[test]
fn case_is_ignored_only_in_the_output() {
    assert_fact(
        |statement| statement.ignores_case,
        &["You can print each letter in any case.", "The answer is case-insensitive.", "输出不区分大小写。"],
        &[
            "In any case, print the answer.",
            "Print it in upper case.",
            "The judge is case-sensitive.",
            "输出区分大小写。",
        ],
    );
}

#[test]
fn an_interactive_problem_says_so() {
    assert_fact(
        |statement| statement.is_interactive,
        &["This is an interactive problem.", "这是一道交互题。", "Print it.\nInteraction\nAsk the judge."],
        &["This is not an interactive problem.", "Do not flush the output too often."],
    );
}
