//! The pages, in a real browser. `pages.html` does the looking.

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::support::Desk;

const OFFLINE: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --allow-file-access-from-files --virtual-time-budget=60000 --dump-dom";

#[test]
fn the_pages_work_in_a_browser() {
    let desk = Desk::new();
    desk.write("long.in", format!("100000 1 1 0\n{}", "AB\nAC\n".repeat(50_000))).write("tie.in", "2 1 1 0 AB AC");
    desk.write("tree/input.spec", "N; N-1 lines: u v; 1 <= N <= 9; (u, v) is a tree on 1..N");
    desk.write("grid/input.spec", "2 lines: S; S is 3 chars from \"<#\"");
    desk.write("a.py", "print('</pre><script>document.title = \"owned\"</script>')\n[0, 0, 0, 0][len(open(0).read().split('\\n')[:-1]) ** 2]");
    for (page, line, code) in [
        ("herdle", "explain herdle --sample 2", 0),
        ("shell", "show shell --lang zh", 0),
        ("greedy", "explain three-variables tie.in", 0),
        ("dfs", "explain three-variables tie.in --method dfs", 0),
        ("long", "explain three-variables long.in --steps 1..", 0),
        ("tree", "why tree a.py", 1),
        ("grid", "why grid a.py", 1),
    ] {
        let html = desk.run(&format!("{line} --format html")).exits(code).out;
        assert!(html.len() < 200_000, "{page}");
        desk.write(&format!("{page}.html"), html);
    }
    desk.write("check.html", include_str!("pages.html"));
    let mut browser = Command::new(std::env::var("CHROMIUM").unwrap_or("chromium".into()));
    browser.args(OFFLINE.split_whitespace()).arg(format!("--user-data-dir={}", desk.path("profile").display()));
    // Chromium does not start as root with its sandbox on.
    if desk.path("").metadata().unwrap().uid() == 0 {
        browser.arg("--no-sandbox");
    }
    let dom = String::from_utf8(browser.arg(desk.path("check.html")).output().unwrap().stdout).unwrap();
    assert_eq!(dom.split("<output>").nth(1).and_then(|rest| rest.split('<').next()), Some("all good"));
}
