//! Starting and ending the one app that a folder may have.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use upsolve_report::Language;

use crate::error::{Error, Fault};
use crate::guard::Guard;
use crate::routes;
use crate::shelf::Shelf;

/// A browser keeps unsaved text for one port, so a restart should come back to the same one.
const USUAL_PORT: u16 = 27190;
const ADDRESS: &str = "address";
const FORWARDING_PAGE: &str = "open.html";
const POLL: Duration = Duration::from_millis(50);
/// How long an app that has just started may take to write its address.
const POLLS_FOR_ADDRESS: usize = 100;

/// An app that has its folder and its port, and answers once it is told to [`serve`](Self::serve).
#[derive(Debug)]
pub struct App {
    shelf: Shelf,
    listener: TcpListener,
    guard: Guard,
    /// The system frees it however the process ends.
    _lock: File,
}

/// Who serves a folder.
#[derive(Debug)]
pub enum Claim {
    /// This process does.
    Made(App),
    /// Another one does already.
    Running(Entrance),
}

/// The way into an app.
#[derive(Debug)]
pub struct Entrance {
    address: String,
    own_folder: PathBuf,
}

impl Entrance {
    /// With its secret. Whoever has it can run programs as this user.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// What to start a browser with. Linux shows a command's arguments to all its users, so there it is a file.
    pub fn for_browser(&self) -> OsString {
        if cfg!(target_os = "linux") {
            self.own_folder.join(FORWARDING_PAGE).into()
        } else {
            self.address.clone().into()
        }
    }
}

impl App {
    /// Makes `folder` if need be, and listens on loopback. Without a `port` it is the usual one, or else any.
    ///
    /// # Errors
    /// If the folder cannot be written, or the port is taken.
    pub fn claim(folder: &Path, port: Option<u16>) -> Result<Claim, Error> {
        let shelf = Shelf::open(folder)?;
        let (lock_path, address_path) = (shelf.own_folder().join("lock"), shelf.own_folder().join(ADDRESS));
        let cannot_write = |error| upsolve_judge::Error::writing(&lock_path, error);
        let lock = File::options().create(true).write(true).truncate(false).open(&lock_path).map_err(cannot_write)?;
        // A network drive may have no locks, which costs only the finding of a running app.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Ok(Claim::Running(Entrance {
                address: address_in(&address_path)?,
                own_folder: shelf.own_folder(),
            }));
        }
        // What a crash left must not be taken for this app's address. Usually there is nothing to remove.
        let _ = fs::remove_file(&address_path);

        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => bind(port).map_err(|error| Fault::AppPortBusy { port, reason: error.to_string() })?,
            None => bind(USUAL_PORT).or_else(|_| bind(0)).map_err(Error::failed)?,
        };
        let guard = Guard::new(listener.local_addr().map_err(Error::failed)?.port())?;
        let forwarding = format!("<!DOCTYPE html><meta http-equiv=refresh content=\"0;url={}\">", guard.address());
        write_private(&shelf.own_folder(), FORWARDING_PAGE, &forwarding).map_err(cannot_write)?;
        write_private(&shelf.own_folder(), ADDRESS, &guard.address()).map_err(cannot_write)?;
        Ok(Claim::Made(Self { shelf, listener, guard, _lock: lock }))
    }

    /// The way in.
    pub fn entrance(&self) -> Entrance {
        Entrance { address: self.guard.address(), own_folder: self.shelf.own_folder() }
    }

    /// Answers until [`upsolve_runner::interrupted`]. `companion_port` is where the caller takes problems from
    /// Competitive Companion into the folder, if it does.
    ///
    /// # Errors
    /// If the system cannot run a server.
    pub fn serve(self, language: Language, companion_port: Option<u16>) -> Result<(), Error> {
        let address_path = self.shelf.own_folder().join(ADDRESS);
        let router = routes::all(self.shelf, self.guard, language, companion_port);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::failed)?;
        let served = runtime.block_on(async {
            self.listener.set_nonblocking(true)?;
            let server = axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router);
            tokio::select! {
                result = server => result,
                () = interruption() => Ok(()),
            }
        });
        // An address that stays is harmless, since its secret ends with this app.
        let _ = fs::remove_file(address_path);
        served.map_err(Error::failed)
    }
}

/// Only its owner can read what was a temporary file.
fn write_private(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.persist(folder.join(name))?;
    Ok(())
}

async fn interruption() {
    while !upsolve_runner::interrupted() {
        tokio::time::sleep(POLL).await;
    }
}

fn address_in(path: &Path) -> Result<String, Error> {
    for _ in 0..POLLS_FOR_ADDRESS {
        if path.exists() {
            break;
        }
        thread::sleep(POLL);
    }
    let address = upsolve_judge::files::text(path)?;
    // It is about to be opened, and others may write in a shared folder.
    if Guard::is_address(&address) { Ok(address) } else { Err(Error::failed(path.display())) }
}
