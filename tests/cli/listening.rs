//! `upsolve listen`, with real requests to the listener that each test starts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use crate::support::Desk;

struct Listener {
    child: Child,
    address: String,
}

impl Listener {
    fn start(desk: &Desk, flags: &str) -> Self {
        let mut child = desk.command(&format!("listen in{flags}")).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.split(' ').find(|word| word.starts_with("127.0.0.1:")).unwrap().trim_end_matches('.').into();
        Self { child, address }
    }

    fn status(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply[9..12].into()
    }

    fn post(&self, header: &str, body: &Value) -> String {
        let body = body.to_string();
        self.status(&format!(
            "POST / HTTP/1.1\r\n{header}\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    fn send(&self, body: &Value) {
        assert_eq!(self.post("Origin: chrome-extension://abc", body), "200");
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn task(name: &str, url: &str) -> Value {
    json!({
        "name": name, "group": "Round 1", "url": url, "memoryLimit": 64, "timeLimit": 1500,
        "tests": [{ "input": "1 2\n", "output": "3\n" }],
        "input": { "type": "file", "fileName": "sum.in" }, "output": { "type": "file", "fileName": "sum.out" },
    })
}

#[test]
fn a_posted_problem_leads_to_a_shrunk_counterexample_and_survives_a_second_post() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, " --port 0");
    listener.send(&task("A - Sum", "https://example.com/a"));
    desk.write("a.py", "print(min(9, sum(map(int, open('sum.in').read().split()))))")
        .run("test in/A-Sum a.py")
        .exits(0)
        .says("1.5 s, 64 MB");
    desk.write("in/A-Sum/input.spec", "a b; 1 <= a, b <= 10^9")
        .write("ref.py", "print(sum(map(int, input().split())))");
    assert_eq!(desk.run("why in/A-Sum a.py --ref ref.py --format json").exits(1).json()["input"], "1 9\n");

    let edited = desk.read("in/A-Sum/problem.toml") + "tolerance = 0.1\n";
    desk.write("in/A-Sum/problem.toml", &edited).write("in/A-Sum/tests/sample-1.out", "mine");
    listener.send(&task("A - Sum", "https://example.com/a"));
    listener.send(&task("A - Sum", "https://example.com/another"));
    assert_eq!([desk.read("in/A-Sum/problem.toml"), desk.read("in/A-Sum/tests/sample-1.out")], [&edited, "mine"]);
    assert_eq!(
        [desk.path("in").read_dir().unwrap().count(), desk.path("in/A-Sum/tests").read_dir().unwrap().count()],
        [2, 2]
    );
}

#[test]
fn a_built_in_problem_is_known_by_its_link() {
    let desk = Desk::new();
    Listener::start(&desk, " --port 0")
        .send(&json!({ "name": "P9958", "url": "https://www.luogu.com.cn/problem/P9958", "tests": [] }));
    desk.write("a.py", include_str!("../../examples/shell/score_not_reset.py"));
    desk.run("why in/P9958 a.py").exits(1).says("shell/score-not-reset");
}

#[test]
fn bad_requests_are_refused_and_names_stay_inside() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, " --port 0");
    let _silent = TcpStream::connect(&listener.address).unwrap();
    for header in
        ["Origin: https://example.com", "Origin: null", "Host: example.com:1327", "Sec-Fetch-Site: cross-site"]
    {
        assert_eq!(listener.post(header, &task("A", "")), "403");
    }
    assert_eq!(listener.status("POST / HTTP/1.1\r\nContent-Length: 99999999999999\r\n\r\n"), "413");
    assert_eq!(listener.status("hello\r\n\r\n"), "400");
    assert_eq!(listener.post("Host: localhost", &json!({ "name": 5 })), "400");
    assert_eq!(listener.post("Host: localhost", &json!({ "name": "A", "interactive": true, "tests": [] })), "422");
    assert_eq!(desk.path("in").read_dir().unwrap().count(), 0);

    for name in ["../../up", "..", "a\"\n[x]\u{1b}", &"长".repeat(500)] {
        listener.send(&task(name, ""));
    }
    assert_eq!([desk.path("").read_dir().unwrap().count(), desk.path("in").read_dir().unwrap().count()], [1, 4]);
    if cfg!(target_os = "linux") {
        desk.write("a.py", "print(3)").run("test in/a-x a.py").exits(0).says("\\u{1b}");
    }
}

#[test]
fn a_busy_port_is_passed_over() {
    let desk = Desk::new();
    let (first, second) = (Listener::start(&desk, ""), Listener::start(&desk, ""));
    assert_ne!(first.address, second.address);
    desk.run(&format!("listen --port {}", first.address.split(':').nth(1).unwrap())).exits(2).says("busy");
}

#[test]
fn another_link_to_one_problem_finds_its_folder_and_a_changed_sample_is_named() {
    let desk = Desk::new();
    let mut listener = Listener::start(&desk, " --port 0");
    listener.send(&task("Sum", "https://www.luogu.com.cn/problem/P1001"));
    desk.write("in/Sum/tests/sample-1.out", "4\n");
    listener.send(&task("Sum", "http://luogu.com.cn/problem/P1001?contestId=5#submit"));
    assert!(!desk.path("in/Sum-2").exists());
    listener.child.kill().unwrap();
    let said = std::io::read_to_string(listener.child.stdout.take().unwrap()).unwrap();
    assert!(said.contains("sample-1.out is not the answer"), "{said}");
}

#[test]
fn usaco_gives_c_two_seconds_and_python_four() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, " --port 0");
    let mut sent = task("Cows", "https://usaco.org/index.php?page=viewproblem2&cpid=1");
    sent["timeLimit"] = 4000.into();
    listener.send(&sent);
    assert!(desk.read("in/Cows/problem.toml").contains("\ntime-limit = \"2s\"\nslow-time-limit = \"4s\"\n"));
    listener.send(&task("Training", "https://train.usaco.org/usacoprob2?S=ride"));
    assert!(desk.read("in/Training/problem.toml").contains("time-limit = \"1500ms\""));
}

#[test]
fn links_that_differ_only_in_the_query_or_the_fragment_are_different_problems() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, " --port 0");
    for end in ["#problem/A", "#problem/B", "?contestId=1", "?contestId=2", "#problem/A"] {
        listener.send(&task("Sum", &format!("https://example.com/contest{end}")));
    }
    assert_eq!(desk.path("in").read_dir().unwrap().count(), 4);
}

#[test]
fn new_names_a_folder_after_a_link_and_keeps_the_link() {
    let desk = Desk::new();
    desk.run("new https://codeforces.com/contest/4/problem/A").exits(0).says("cd codeforces-4-A");
    desk.run("new codeforces.com/contest/4/problem/A").exits(2).says("codeforces-4-A");
    desk.run("new https://").exits(2).says("web address");
    assert_eq!(desk.path("").read_dir().unwrap().count(), 1);
    desk.write("in", "").write("answer", "YES 1");
    desk.pipe("yes\n1", "check codeforces-4-A in - --answer answer").exits(0);

    desk.run("new https://usaco.org/index.php?page=viewproblem2&cpid=891 --lang zh").exits(0);
    assert!(desk.read("usaco-891/problem.toml").contains("slow-time-limit = \"4s\""));
    desk.pipe("1\n1 2 1\n", "validate usaco-891").exits(0);
}
