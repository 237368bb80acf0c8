//! What programs are kept from doing, and where this system falls short of that.

use std::fs::{self, File};

use serde::Serialize;

use crate::{platform, settings};

/// Something that is enforced on programs, unless a [`Gap`] says otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Guard {
    /// The limits of time, memory and output.
    Limits,
    /// The number of processes.
    Processes,
    /// Nothing outlives upsolve, even if that is killed.
    Cleanup,
    /// No writing outside the run's folder.
    Writing,
    /// No reading of the user's files, and so of the answers.
    Reading,
    /// No network.
    Network,
}

impl Guard {
    /// Each of them.
    pub const ALL: &[Self] =
        &[Self::Limits, Self::Processes, Self::Cleanup, Self::Writing, Self::Reading, Self::Network];
}

/// A protection that this system cannot give.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Gap {
    /// No Landlock: a program can read and write whatever its user can.
    FilesUnguarded,
    /// No seccomp: a program can use the network, and fork without limit.
    CallsUnguarded,
    /// A program cannot change its user's files, but can read them and use the network.
    OnlyWritingGuarded,
    /// A program can do whatever its user can.
    Unconfined,
    /// If upsolve is killed, a program may go on.
    StraysUnguarded,
}

impl Gap {
    /// What it leaves unenforced.
    pub fn guards(self) -> &'static [Guard] {
        match self {
            Self::FilesUnguarded => &[Guard::Writing, Guard::Reading],
            Self::CallsUnguarded => &[Guard::Processes, Guard::Network],
            Self::OnlyWritingGuarded => &[Guard::Reading, Guard::Network],
            Self::Unconfined => &[Guard::Processes, Guard::Writing, Guard::Reading, Guard::Network],
            Self::StraysUnguarded => &[Guard::Cleanup],
        }
    }
}

/// What cannot be enforced on this machine. Programs still run.
pub fn confinement_gaps() -> Vec<Gap> {
    platform::gaps()
}

/// The gaps that the user should hear of now. Those that no other kernel would close are given only the first time,
/// which the cache folder remembers.
pub fn gaps_to_tell() -> Vec<Gap> {
    let was_told = |gap: Gap| {
        let Some(folder) = settings::cache_folder().map(|folder| folder.join("told")) else { return false };
        let mark = fs::create_dir_all(&folder).and_then(|()| File::create_new(folder.join(format!("{gap:?}"))));
        mark.is_err_and(|error| error.kind() == std::io::ErrorKind::AlreadyExists)
    };
    let mut gaps = confinement_gaps();
    gaps.retain(|&gap| matches!(gap, Gap::FilesUnguarded | Gap::CallsUnguarded) || !was_told(gap));
    gaps
}
