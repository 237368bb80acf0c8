//! Takes problems from the Competitive Companion browser extension.

mod folder;
mod http;

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use self::folder::Task;
use self::http::Refusal;
use crate::failure::{Diagnostic, Exit};
use crate::report::Markup;

const MOST_CONNECTIONS: usize = 32;

/// Each connection has a thread, so that one that stays silent holds up no other.
pub(crate) fn serve(listener: &TcpListener, dir: &Path) -> ! {
    let (open, writing) = (AtomicUsize::new(0), Mutex::new(()));
    thread::scope(|scope| {
        loop {
            let Some((stream, _)) = listener.accept().ok().filter(|_| open.load(Ordering::Relaxed) < MOST_CONNECTIONS)
            else {
                continue;
            };
            open.fetch_add(1, Ordering::Relaxed);
            let (open, writing) = (&open, &writing);
            scope.spawn(move || {
                let outcome = receive(&stream, dir, writing);
                outcome
                    .as_ref()
                    .err()
                    .filter(|refusal| **refusal != Refusal::Silent)
                    .inspect(|refusal| Diagnostic::new(refusal).warn());
                http::reply(stream, outcome.err());
                open.fetch_sub(1, Ordering::Relaxed);
            });
        }
    })
}

fn receive(stream: &TcpStream, dir: &Path, writing: &Mutex<()>) -> Result<(), Refusal> {
    let task: Task = serde_json::from_slice(&http::read_body(stream)?).map_err(|_| Refusal::RequestMalformed)?;
    task.check()?;
    let _turn = writing.lock();
    let printed = task.save(dir).and_then(|report| report.print(Markup::Text, Exit::Success));
    printed.map(drop).map_err(|failure| {
        failure.report();
        Refusal::NotSaved
    })
}
