use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::platform::{self, Cell};
use crate::{Crash, CrashKind, Error, Program, crash, libraries};

/// What a program may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time. A program that waits is stopped after twice this, plus a second.
    pub time: Duration,
    /// Bytes of memory, which is also the size of the stack.
    pub memory: u64,
    /// Bytes of output. All the files that it writes may take twice this.
    pub output: u64,
}

impl Limits {
    /// These limits, and 64 MiB of output.
    pub const fn new(time: Duration, memory: u64) -> Self {
        Self { time, memory, output: 64 << 20 }
    }
}

/// One run to make.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Job<'a> {
    /// Its standard input.
    pub input: &'a [u8],
    /// Its limits.
    pub limits: Limits,
    /// Its arguments.
    pub args: &'a [String],
    /// Files to put in its folder. A name that ends in `/` is a folder.
    pub files: &'a [(&'a str, &'a [u8])],
    /// Seeds whatever the runtime randomises, such as the order of Python's sets.
    pub variation: u32,
    /// Set it to abandon the run with [`Error::Interrupted`].
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Job<'a> {
    /// A run with no arguments and no files.
    pub fn new(input: &'a [u8], limits: Limits) -> Self {
        Self { input, limits, args: &[], files: &[], variation: 0, cancel: None }
    }
}

/// How a run ended.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// It exited by itself, with this code.
    Exited(i32),
    /// A signal, an uncaught exception or a panic ended it.
    Crashed(Crash),
    /// It used too much CPU time.
    OutOfTime,
    /// It waited too long while using little CPU time.
    Stalled,
    /// It used, or asked for, too much memory.
    OutOfMemory,
    /// It printed or stored too much.
    TooMuchOutput,
}

/// What happened in one run.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// How a second thread died, if the program printed something and exited with 0 all the same.
    pub end_of_thread: Option<End>,
    /// CPU time, of all its threads and children.
    pub cpu: Duration,
    /// Time by the clock.
    pub wall: Duration,
    /// Its own peak memory in bytes.
    pub memory: u64,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// The start and the end of its standard error.
    pub stderr: String,
    /// Whether it read from standard input.
    pub read_input: bool,
    /// The files that it left in its folder, other than those it was given.
    pub files: Vec<(String, Vec<u8>)>,
}

/// A protection that this kernel cannot give.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Gap {
    /// No Landlock: a program can read and write whatever its user can.
    FilesUnguarded,
    /// No seccomp: a program can use the network, and fork without limit.
    CallsUnguarded,
}

/// What cannot be enforced on this machine. Programs still run.
pub fn confinement_gaps() -> Vec<Gap> {
    platform::gaps()
}

/// A process to start.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Order {
    pub(crate) command: Vec<OsString>,
    pub(crate) environment: Vec<(OsString, OsString)>,
    /// `None` for a compiler, which runs unconfined.
    pub(crate) confinement: Option<Confinement>,
    /// Where it runs, if not in the scratch folder.
    pub(crate) folder: Option<PathBuf>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Confinement {
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) hidden: Vec<PathBuf>,
    pub(crate) stack: u64,
    pub(crate) file_size: u64,
    /// Older sanitizers crash under the address randomisation of newer kernels.
    pub(crate) fixed_addresses: bool,
}

/// Runs one program again and again, each time confined to an empty folder.
#[derive(Debug)]
pub struct Sandbox {
    program: Program,
    hidden: Vec<PathBuf>,
    cell: Cell,
    can_fork: bool,
}

const PASSED_ON: [&str; 4] = ["PATH", "HOME", "LD_LIBRARY_PATH", "PYTHONPATH"];
const ENVIRONMENT: [(&str, &str); 6] = [
    ("LANG", "C.UTF-8"),
    ("TMPDIR", "."),
    ("PYTHONUTF8", "1"),
    ("OPENBLAS_NUM_THREADS", "1"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

impl Sandbox {
    /// A sandbox for `program`. The `hidden` paths stay unreadable even if they lie among the
    /// system's libraries.
    ///
    /// # Errors
    /// If the system cannot run programs.
    pub fn new(program: &Program, hidden: &[PathBuf]) -> Result<Self, Error> {
        Ok(Self { program: program.clone(), hidden: hidden.into(), cell: Cell::new()?, can_fork: true })
    }

    /// Runs the program in a fresh process. When it returns, nothing of the run is alive.
    ///
    /// # Errors
    /// If the program cannot be started or lacks a library that judges have, or the run is interrupted.
    pub fn run(&mut self, job: &Job<'_>) -> Result<Run, Error> {
        let order = self.order(&self.program.launch.command, job);
        let run = self.cell.run(&order, &self.enforced(job))?;
        self.interpreted(run)
    }

    /// Like [`run`](Self::run), but many times faster: the program is loaded once, and forked for
    /// each job. A program that has no fork server gets a fresh process.
    ///
    /// A forked run shares its confinement with its server, and may not start processes, so its
    /// failure should be confirmed with `run`.
    ///
    /// # Errors
    /// As for `run`.
    pub fn run_forked(&mut self, job: &Job<'_>) -> Result<Run, Error> {
        if let Some(server) = self.program.launch.server.as_ref().filter(|_| self.can_fork) {
            match self.cell.fork(&self.order(server, job), &self.enforced(job))? {
                Some(run) => return self.interpreted(run),
                None => self.can_fork = false,
            }
        }
        self.run(job)
    }

    /// The job with room for what the runtime adds to the program's own needs.
    fn enforced<'a>(&self, job: &Job<'a>) -> Job<'a> {
        let mut job = *job;
        if self.program.launch.limits_own_heap || self.program.launch.sanitized {
            job.limits.memory = 3 * job.limits.memory + (512 << 20);
        }
        job
    }

    fn order(&self, command: &[String], job: &Job<'_>) -> Order {
        let launch = &self.program.launch;
        let mut command = self.program.expand(command, job.limits.memory);
        command.extend(job.args.iter().map(OsString::from));
        let inherited = PASSED_ON.iter().filter_map(|&name| Some((name.into(), env::var_os(name)?)));
        let mut environment = Vec::from_iter(inherited);
        environment.extend(ENVIRONMENT.map(|(name, value)| (name.into(), value.into())));
        environment.push(("PYTHONHASHSEED".into(), job.variation.to_string().into()));
        environment.push(("MALLOC_PERTURB_".into(), (job.variation % 256).to_string().into()));
        let confinement = Confinement {
            readable: launch.readable.iter().chain([&self.program.folder]).cloned().collect(),
            hidden: self.hidden.clone(),
            stack: job.limits.memory,
            file_size: job.limits.output + 1,
            fixed_addresses: launch.sanitized,
        };
        Order { command, environment, confinement: Some(confinement), folder: None }
    }

    /// Adds what the program's last words tell.
    fn interpreted(&self, mut run: Run) -> Result<Run, Error> {
        let signal = match &run.end {
            End::Crashed(crash) => crash.signal.clone(),
            End::Exited(_) if !run.stderr.is_empty() => None,
            _ => return Ok(run),
        };
        let Some(crash) = crash::read(&run.stderr, &self.program.launch.source_name) else { return Ok(run) };
        // A runtime exits with 0 when only a second thread dies, and a program may print anything.
        let has_ended_well = run.end == End::Exited(0);
        if has_ended_well && !crash.in_thread {
            return Ok(run);
        }
        let missing = crash.report.as_deref().and_then(libraries::missing_module);
        let end = if crash.kind == CrashKind::Allocation {
            End::OutOfMemory
        } else {
            End::Crashed(Crash { signal, ..crash })
        };
        if has_ended_well && !(run.stdout.is_empty() && run.files.is_empty()) {
            run.end_of_thread = Some(end);
            return Ok(run);
        }
        missing.map_or(Ok(Run { end, ..run }), Err)
    }
}
