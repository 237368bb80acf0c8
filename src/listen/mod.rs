//! Takes problems from the Competitive Companion browser extension.

mod http;

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use upsolve_judge::companion::SentProblem;
use upsolve_report::{Diagnostic, folders};

use self::http::Refusal;
use crate::console::{self, Console};
use crate::failure::Failure;

/// Competitive Companion sends each problem to all of these.
pub(crate) const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
const MOST_CONNECTIONS: usize = 32;

struct Server<'a> {
    parent: &'a Path,
    console: Console,
    connections: AtomicUsize,
    /// Held while a problem is saved, so that two do not choose one folder.
    saving: Mutex<()>,
}

/// Listens on the first of `ports` that is free.
pub(crate) fn bind(ports: &[u16]) -> Option<TcpListener> {
    ports.iter().find_map(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok())
}

/// Each connection has a thread, so that one that stays silent holds up no other.
pub(crate) fn serve(listener: &TcpListener, parent: &Path, console: Console) -> ! {
    let server = &Server { parent, console, connections: AtomicUsize::new(0), saving: Mutex::new(()) };
    thread::scope(|scope| {
        loop {
            if let Ok((stream, _)) = listener.accept()
                && server.connections.load(Ordering::Relaxed) < MOST_CONNECTIONS
            {
                server.connections.fetch_add(1, Ordering::Relaxed);
                scope.spawn(move || {
                    server.answer(stream);
                    server.connections.fetch_sub(1, Ordering::Relaxed);
                });
            }
        }
    })
}

impl Server<'_> {
    fn answer(&self, stream: TcpStream) {
        let refusal = self.receive(&stream).err();
        if let Some(refusal) = &refusal
            && *refusal != Refusal::Silent
        {
            self.console.diagnose(&Diagnostic::note(refusal));
        }
        http::reply(stream, refusal);
    }

    fn receive(&self, stream: &TcpStream) -> Result<(), Refusal> {
        let problem = SentProblem::parse(&http::read_body(stream)?).map_err(Refusal::Problem)?;
        if let Err(failure) = self.save(&problem) {
            failure.report(self.console);
            return Err(Refusal::NotSaved);
        }
        Ok(())
    }

    fn save(&self, problem: &SentProblem) -> Result<(), Failure> {
        let _saving = self.saving.lock();
        let received = problem.save(self.parent)?;
        console::print_text(&folders::received(&received, self.console.language))
    }
}
