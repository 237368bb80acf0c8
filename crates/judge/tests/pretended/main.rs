//! The logic above the back end, on a machine whose processes are closures. Their times are claimed,
//! not measured, so nothing here depends on the speed of the computer.

mod searching;
mod stages;
mod timing;

use std::fs;
use std::time::Duration;

use tempfile::TempDir;
use upsolve_input::Spec;
use upsolve_judge::why::{Hunt, Options};
use upsolve_judge::{Config, Judge, Problem};
use upsolve_runner::fake::{self, Behaviour};
use upsolve_runner::{Cancellation, Machine, Settings, Source};

const LIST: &str = "N; A[N]; 1 <= N <= 20000; 1 <= A <= 10^9";
const SCRIPT: &str = "#!pretended";

/// A problem whose answer is the sum of its input's numbers.
struct Contest {
    judge: Judge,
    spec: Spec,
    source: Source,
    _folder: TempDir,
}

/// A machine with a right reference, on which `program` stands for the user's.
fn machine(cores: usize, program: impl Fn(&[u64]) -> Behaviour + Send + Sync + 'static) -> Machine {
    fake::machine(cores, move |name, input| {
        let numbers = Vec::from_iter(input.split_whitespace().map(|word| word.parse().unwrap()));
        if name == "reference" { right(&numbers) } else { program(&numbers) }
    })
}

fn right(numbers: &[u64]) -> Behaviour {
    Behaviour { stdout: format!("{}\n", numbers.iter().sum::<u64>()), ..Behaviour::default() }
}

fn wrong() -> Behaviour {
    Behaviour { stdout: "0\n".into(), ..Behaviour::default() }
}

fn taking(seconds: f64, numbers: &[u64]) -> Behaviour {
    Behaviour { cpu: Duration::from_secs_f64(seconds), ..right(numbers) }
}

fn options(seed: u64) -> Options {
    let mut options = Options::new(seed);
    options.time = Duration::from_secs(600);
    options
}

impl Contest {
    fn new(machine: &Machine, spec: &str, tests: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("problem.toml"), "reference = 'reference'").unwrap();
        fs::write(folder.path().join("reference"), format!("{SCRIPT}\nright")).unwrap();
        for (number, input) in tests.iter().enumerate() {
            fs::write(folder.path().join(format!("{number}.in")), input).unwrap();
        }
        let problem = Problem::load(folder.path(), Config::default()).unwrap();
        Self {
            judge: Judge::on(machine.clone(), problem, Settings::default()),
            spec: Spec::parse(spec).unwrap(),
            source: Source::new("program".as_ref(), Some(SCRIPT.into())),
            _folder: folder,
        }
    }

    fn why(&self, options: &Options) -> Hunt {
        self.judge.task(Cancellation::new()).why(&self.source, Some(&self.spec), options).unwrap()
    }
}
