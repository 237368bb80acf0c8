//! The app, spoken to without a browser. `tests/browser` has the rest.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::Desk;

struct App {
    process: Child,
    address: String,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl App {
    fn start(desk: &Desk) -> Self {
        let mut process = desk.command("app 我的~题目 --no-open --port 0").stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        Self { process, address: address.trim_end().into() }
    }

    fn host_and_root(&self) -> (&str, &str) {
        let rest = self.address.strip_prefix("http://").unwrap();
        rest.split_at(rest.find('/').unwrap())
    }

    /// In HTTP/1.0, so that the reply comes in one piece.
    fn send(&self, method: &str, path: &str, headers: &str, body: &[u8]) -> Reply {
        let mut stream = TcpStream::connect(self.host_and_root().0).unwrap();
        let head = format!("{method} {path} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn ask(&self, method: &str, path: &str, body: &Value) -> Reply {
        let (host, root) = self.host_and_root();
        let headers = format!("Host: {host}\r\nContent-Type: application/json\r\n");
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.send(method, &format!("{root}{path}"), &headers, body.as_bytes())
    }

    fn field(&self, problem: &str, field: &str) -> Value {
        let state = self.ask("GET", &format!("problems/{problem}/state"), &Value::Null);
        serde_json::from_str::<Value>(&state.body).unwrap()["fields"][field].take()
    }

    fn write(&self, problem: &str, field: &str, text: &str) -> Reply {
        let base = self.field(problem, field)["version"].as_str().unwrap_or("").to_owned();
        self.ask("PUT", &format!("problems/{problem}/field"), &json!({ "field": field, "text": text, "base": base }))
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_finds_a_bug_and_leaves_a_folder_for_the_command_line() {
    let desk = Desk::new();
    let app = App::start(&desk);
    app.write(".new", "statement", include_str!("../../examples/garden/statement.md"));
    app.write(".new", "mine", include_str!("../../examples/garden/mine.cpp"));
    app.write(".new", "right", include_str!("../../examples/garden/brute.py"));
    assert_eq!(app.ask("POST", "problems", &Value::Null).status, 200);
    let job = json!({ "kind": "hunt", "seed": 1, "seconds": 99 });
    let events = app.ask("POST", "problems/The-Largest-Garden/jobs", &job).body;
    assert!(events.contains("A number does not fit its type") && events.contains("mine.cpp, line 10"), "{events}");
    assert!(!events.contains("`--") && !events.contains("<code>--"), "{events}");
    assert_eq!(app.ask("POST", "jobs/1/test", &Value::Null).status, 200);
    desk.run("test 我的~题目/The-Largest-Garden 我的~题目/The-Largest-Garden/mine.cpp").exits(1).says("why-1");
}

#[test]
fn only_its_own_page_with_the_secret_is_let_in() {
    let desk = Desk::new();
    let app = App::start(&desk);
    let (host, root) = app.host_and_root();
    let (own, port) = (format!("Host: {host}\r\n"), host.strip_prefix("127.0.0.1:").unwrap());
    let other_secret = format!("/{}/", "0".repeat(32));
    for (path, headers, status) in [
        (root, own.clone(), 200),
        (root, format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n"), 200),
        ("/", own.clone(), 403),
        ("/assets/main.js", own.clone(), 403),
        (&other_secret, own.clone(), 403),
        (&root[..root.len() - 2], own.clone(), 403),
        (root, String::new(), 403),
        (root, format!("Host: example.test:{port}\r\n"), 403),
        (root, "Host: 127.0.0.1\r\n".into(), 403),
        (root, format!("{own}Origin: http://example.test\r\n"), 403),
        (root, format!("{own}Origin: http://127.0.0.1:1\r\n"), 403),
        (root, format!("{own}Origin: null\r\n"), 403),
    ] {
        let reply = app.send("GET", path, &headers, b"");
        assert_eq!(reply.status, status, "{path} {headers}");
        assert!(reply.head.contains("default-src 'none'") && !reply.head.contains("unsafe"));
        assert_eq!(reply.body.contains(root), status == 200);
    }
}

#[test]
fn no_request_reaches_outside_its_folder() {
    let desk = Desk::new();
    desk.write("other/input.spec", "private").write("private.py", "private");
    desk.write("我的 题目/a/problem.toml", "reference = '../../private.py'");
    let app = App::start(&desk);
    for name in ["..%2Fother", "..%5Cother", "%2E%2E", "a%2F..%2F..%2Fother", ".upsolve", "%00"] {
        assert_eq!(app.ask("GET", &format!("problems/{name}/state"), &Value::Null).status, 404, "{name}");
    }
    for field in ["tests/../../../x.in", "tests/..\\x.in", "tests/a.exe", "tests", "reference"] {
        assert_eq!(app.write("a", field, "1").status, 422, "{field}");
    }
    assert!(app.field("a", "right")["note"].as_str().unwrap().contains("is outside"));
    assert_eq!(app.write("a", "right", "print(1)").status, 422);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("other"), desk.path("我的 题目/linked")).unwrap();
        std::os::unix::fs::symlink(desk.path("private.py"), desk.path("我的 题目/a/mine.py")).unwrap();
        assert_eq!(app.ask("GET", "problems/linked/state", &Value::Null).status, 422);
        assert_eq!((app.field("a", "mine")["text"].take(), app.write("a", "mine", "1").status), ("".into(), 422));
    }
    assert_eq!(desk.read("private.py"), "private");
}

#[test]
fn an_edit_changes_its_own_field_and_no_other() {
    let desk = Desk::new();
    desk.write("我的 题目/a/problem.toml", "# Mine.\nio = 'a'\ntime-limit = 1 # Tight.\n");
    desk.write("我的 题目/a/right.py", "# Not named in problem.toml.");
    let app = App::start(&desk);
    assert_eq!(app.write("a", "time-limit", "soon").status, 422);
    assert_eq!(app.write("a", "spec", &"1".repeat((2 << 20) + 1)).status, 413);
    for (field, text) in [("time-limit", "３s"), ("output-file", "b.txt"), ("right", "print(1)"), ("mine", "print(1)")]
    {
        assert_eq!(app.write("a", field, text).status, 200);
    }
    let expected =
        "time-limit = \"3s\" # Tight.\ninput-file = \"a.in\"\noutput-file = \"b.txt\"\nreference = \"right-2.py\"\n";
    assert_eq!(desk.read("我的 题目/a/problem.toml"), format!("# Mine.\n{expected}"));
    assert_eq!(desk.read("我的 题目/a/right.py"), "# Not named in problem.toml.");

    let stale = app.ask("PUT", "problems/a/field", &json!({ "field": "mine", "text": "print(2)", "base": "old" }));
    assert_eq!((stale.status, desk.read("我的 题目/a/mine.py")), (409, "print(1)".into()));
    app.write("a", "mine", "#include <cstdio>");
    assert!(desk.path("我的 题目/a/mine.cpp").exists() && !desk.path("我的 题目/a/mine.py").exists());
}

#[test]
fn a_file_that_the_user_named_is_never_removed() {
    let desk = Desk::new();
    desk.write("我的 题目/a/problem.toml", "reference = '../b/sol.cpp'").write("我的 题目/b/sol.cpp", "int main() {}");
    let app = App::start(&desk);
    assert_eq!(app.write("a", "right", "a\0b").status, 422);
    app.write("a", "right", "print(1)");
    assert_eq!([desk.read("我的 题目/a/right.py"), desk.read("我的 题目/b/sol.cpp")], ["print(1)", "int main() {}"]);
}

#[test]
fn what_differs_from_the_statement_is_pointed_out() {
    let desk = Desk::new();
    desk.write("我的 题目/a/statement.md", include_str!("../../examples/garden/statement.md"));
    desk.write("我的 题目/a/problem.toml", "time-limit = '500ms'\nmemory-limit = '256MB'");
    desk.write("我的 题目/a/tests/1.in", "4\n3 7 2 5").write("我的 题目/a/tests/1.out", "36");
    let app = App::start(&desk);
    let note = |field| app.field("a", field)["note"].as_str().unwrap().to_owned();
    assert!(note("time-limit").contains("<code>1s<") && note("tests/1.out").contains("<code>35<"));
    assert_eq!(note("memory-limit"), "");
}

#[test]
fn a_second_start_finds_the_first_unless_that_has_crashed() {
    let desk = Desk::new();
    let first = App::start(&desk);
    let address = first.address.clone();
    assert_eq!(desk.run("app 我的~题目 --no-open").exits(0).says("already running").out.trim_end(), address);
    let port = first.host_and_root().0.strip_prefix("127.0.0.1:").unwrap();
    desk.run(&format!("app other --no-open --port {port}")).exits(2).says("Choose another `--port`");
    drop(first);
    let second = App::start(&desk);
    assert_ne!(second.address, address);
    assert_eq!(second.ask("GET", "", &Value::Null).status, 200);
}
