//! This executable started again, to play a role in place of running `main`.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::{env, io, thread};

use super::warden;
use crate::build::Precompilation;

const ROLE: &str = "UPSOLVE_ROLE";
const PRECOMPILER: &str = "precompiler";
const PRECOMPILATION: &str = "UPSOLVE_PRECOMPILATION";

pub(super) fn command(role: &str) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.arg0(role).env(ROLE, role).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Runs before `main`, so that any executable that links this crate can play the roles.
#[used]
#[unsafe(link_section = ".init_array")]
static PLAY_ROLE: extern "C" fn() = {
    extern "C" fn play_role() {
        let outcome = match env::var(ROLE).as_deref() {
            Ok(warden::ROLE) => warden::serve(),
            Ok(PRECOMPILER) => precompile(),
            _ => return,
        };
        crate::platform::exit_at_once(outcome.is_err().into());
    }
    play_role
};

/// Runs it at the lowest priority, in a process that may outlive this one.
pub(super) fn precompile_in_background(precompilation: Precompilation) {
    let Ok(details) = serde_json::to_string(&precompilation) else { return };
    let mut command = command(PRECOMPILER);
    command.env(PRECOMPILATION, details).stdin(Stdio::null()).process_group(0).current_dir("/");
    if let Ok(mut child) = command.spawn() {
        thread::spawn(move || child.wait());
    }
}

fn precompile() -> io::Result<()> {
    warden::close_inherited_files();
    rustix::process::nice(19)?;
    serde_json::from_str::<Precompilation>(&env::var(PRECOMPILATION).unwrap_or_default())?.run()
}
