use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Error, Job, Machine, Program, Run, Sandbox};

/// Runs any programs from any threads. A [`Sandbox`] is kept from one run to the next, with its fork server.
#[derive(Debug)]
pub struct Pool {
    machine: Machine,
    hidden: Vec<PathBuf>,
    /// Kept apart, since a fresh run would end its sandbox's fork server.
    fresh: Idle,
    forking: Idle,
}

#[derive(Debug, Default)]
struct Idle(Mutex<Vec<Sandbox>>);

impl Idle {
    fn lock(&self) -> MutexGuard<'_, Vec<Sandbox>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The one put back last is most likely this thread's own, and still in its core's caches.
    fn take(&self, program: &Program) -> Option<Sandbox> {
        let mut idle = self.lock();
        let at = idle.iter().rposition(|sandbox| Arc::ptr_eq(&sandbox.program.launch, &program.launch))?;
        Some(idle.remove(at))
    }
}

impl Pool {
    /// An empty pool. Its programs cannot read the `hidden` paths.
    pub fn new(machine: &Machine, hidden: &[PathBuf]) -> Self {
        Self { machine: machine.clone(), hidden: hidden.into(), fresh: Idle::default(), forking: Idle::default() }
    }

    /// As [`Sandbox::run`].
    ///
    /// # Errors
    /// As `Sandbox::run`.
    pub fn run(&self, program: &Program, job: &Job<'_>) -> Result<Run, Error> {
        self.lend(&self.fresh, program, |sandbox| sandbox.run(job))
    }

    /// As [`Sandbox::run_forked`].
    ///
    /// # Errors
    /// As `Sandbox::run`.
    pub fn run_forked(&self, program: &Program, job: &Job<'_>) -> Result<Run, Error> {
        self.lend(&self.forking, program, |sandbox| sandbox.run_forked(job))
    }

    /// A sandbox in which something went wrong is not used again.
    fn lend(
        &self,
        idle: &Idle,
        program: &Program,
        work: impl FnOnce(&mut Sandbox) -> Result<Run, Error>,
    ) -> Result<Run, Error> {
        let mut sandbox = match idle.take(program) {
            Some(sandbox) => sandbox,
            None => Sandbox::on(&self.machine, program, &self.hidden)?,
        };
        let run = work(&mut sandbox)?;
        idle.lock().push(sandbox);
        Ok(run)
    }
}
