//! Ctrl-C, and runs that end otherwise when they are confirmed. The programs look at Linux's processes.

use std::process::Command;

use crate::confinement::{eventually, living};
use crate::hunting::summing;
use crate::support::{Desk, Ran};

#[test]
fn ctrl_c_reports_the_best_so_far() {
    let desk = summing();
    let name = format!("hunted{}", std::process::id());
    desk.write_c(&format!("#include <sys/prctl.h>\nint main() {{ prctl(15, \"{name}\"); sleep(99); }}"));
    interrupted(&desk, "why . a.c --time 99 --time-limit 50s", &name).exits(130);
    desk.write_c(&format!("#include <sys/prctl.h>\nint main() {{ int n, a; scanf(\"%d %d\", &n, &a); if (n > 1) prctl(15, \"{name}\"), sleep(99); printf(\"%d\", a); }}"));
    desk.write("tests/1.in", "1\n1\n").write("tests/2.in", "1\n2\n").write("tests/3.in", "2\n1 1\n");
    desk.write("input.spec", "N; A[N]; 1 <= N, A <= 2");
    interrupted(&desk, "why . a.c --time 99 --time-limit 50s", &name).exits(0).says("Too few").says("Stopped early");
}

/// Presses Ctrl-C once a process has taken the name `name`.
fn interrupted(desk: &Desk, line: &str, name: &str) -> Ran {
    let child = desk.command(line).spawn().unwrap();
    assert!(eventually(|| living(name) > 0));
    Command::new("sh").args(["-c", "kill -INT $0", &child.id().to_string()]).status().unwrap();
    child.wait_with_output().unwrap().into()
}

/// The start of a program that can tell a confirming run from one of the search.
const TWO_FACED: &str = "import ctypes, os, time
is_fresh = open(f'/proc/{os.getppid()}/comm').read() == 'warden\\n'
n, *a = map(int, open(0).read().split())
";

#[test]
fn ctrl_c_while_the_shrunk_input_is_confirmed_keeps_the_first_failure() {
    let (desk, name) = (summing(), format!("confirm{}", std::process::id()));
    let hang = format!("ctypes.CDLL(None).prctl(15, b'{name}'); time.sleep(99)");
    let wrong = "print(sum(a) + ((83, 41) in zip(a, a[1:])))";
    desk.write("a.py", format!("{TWO_FACED}if is_fresh and a == [83, 41]: {hang}\n{wrong}"));
    desk.write("big.txt", "3\n5 83 41\n");
    interrupted(&desk, "why . a.py --from big.txt --seed 1 --time-limit 50s", &name).exits(1).says("5 83 41");
}

#[test]
fn a_minimum_is_not_proved_for_another_kind_of_failure() {
    let desk = summing();
    desk.write("a.py", format!("{TWO_FACED}assert not (is_fresh and a == [7])\nprint(sum(min(x, 6) for x in a))"));
    let json = desk.write("big.txt", "2\n83 41\n").run("why . a.py --from big.txt --format json").exits(1).json();
    assert_eq!([&json["input"], &json["verdict"], &json["minimal"]], ["1\n7\n", "RE", "found"]);
}

#[test]
fn a_failure_outlasts_a_reference_that_is_slower_when_confirming() {
    let desk = summing();
    desk.write("input.spec", "N; A[N]; N = 1; A = 7");
    desk.write("right.py", format!("{TWO_FACED}while is_fresh and time.process_time() < 1.2: pass\nprint(sum(a))"));
    desk.run("why . wrong.py --time 99").exits(1);
}
