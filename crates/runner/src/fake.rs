//! A back end that starts no process, for testing what lies above it. It is not part of the stable interface.
//!
//! A source that starts with `#!` needs no compiler, so any such file can stand for a program.

use std::fmt;
use std::io::{self, Read, Write};
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::backend::{Backend, Exit, Invocation, Launcher, Sample, Status, Usage, Wakeup};
use crate::run::Streams;
use crate::{Error, Limits, Machine};

/// What a pretended process does.
#[derive(Debug, Clone, Default)]
pub struct Behaviour {
    pub stdout: String,
    pub code: i32,
    /// The time that it claims. It takes none.
    pub cpu: Duration,
}

/// A machine on which `pretend` stands for every process. It gets a program's file name and its input.
pub fn machine(cores: usize, pretend: impl Fn(&str, &str) -> Behaviour + Send + Sync + 'static) -> Machine {
    Machine::new(cores, Arc::new(Fake { pretend: AssertUnwindSafe(Arc::new(pretend)), exit: None }))
}

type Pretence = dyn Fn(&str, &str) -> Behaviour + Send + Sync;

struct Fake {
    pretend: AssertUnwindSafe<Arc<Pretence>>,
    exit: Option<Exit>,
}

impl fmt::Debug for Fake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fake").finish_non_exhaustive()
    }
}

impl Backend for Fake {
    fn launcher(&self, _: &Path) -> Result<Box<dyn Launcher>, Error> {
        Ok(Box::new(Self { pretend: AssertUnwindSafe(Arc::clone(&self.pretend)), exit: None }))
    }
}

impl Launcher for Fake {
    fn start(&mut self, invocation: &Invocation, streams: &Streams, _: Limits) -> Result<(), Error> {
        // A script comes after its interpreter.
        let script = Path::new(&invocation.command[1]).file_name().unwrap_or_default();
        let mut input = String::new();
        streams.stdin().read_to_string(&mut input)?;
        let Behaviour { stdout, code, cpu } = (*self.pretend)(&script.to_string_lossy(), &input);
        streams.stdout().write_all(stdout.as_bytes())?;
        self.exit = Some(Exit { status: Status::Exited(code), usage: Usage { cpu, memory: 0 } });
        Ok(())
    }

    fn wait(&mut self, _: &Streams, _: Duration) -> io::Result<Wakeup> {
        Ok(Wakeup::Ended)
    }

    fn sample(&mut self, _: u64) -> Sample {
        Sample::default()
    }

    fn finish(&mut self) -> Result<Option<Exit>, Error> {
        Ok(self.exit.take())
    }

    fn stop(&mut self) -> Result<Usage, Error> {
        Ok(self.exit.take().map(|exit| exit.usage).unwrap_or_default())
    }
}
