//! A process's descendants and what they use, from `/proc`. Any of them may vanish meanwhile.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Debug, Clone, Copy)]
pub(in crate::platform) struct Process(pub(in crate::platform) u32);

/// In bytes.
pub(in crate::platform) struct Memory {
    pub(in crate::platform) resident: u64,
    /// The main thread's.
    pub(super) stack: u64,
}

impl Process {
    fn entries(self, folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
        fs::read_dir(format!("/proc/{}/{folder}", self.0)).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    fn read(self, file: &str) -> String {
        String::from_utf8_lossy(&fs::read(format!("/proc/{}/{file}", self.0)).unwrap_or_default()).into_owned()
    }

    /// Parents come before their children.
    pub(super) fn descendants(self) -> Vec<Self> {
        let mut family = vec![self];
        let mut visited = 0;
        while let Some(parent) = family.get(visited) {
            for thread in parent.entries("task") {
                let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
                family.extend(children.split(' ').filter_map(|id| id.parse().ok()).map(Self));
            }
            visited += 1;
        }
        family.split_off(1)
    }

    pub(super) fn threads(self) -> usize {
        self.entries("task").count()
    }

    /// With the time of the children that it has waited for.
    pub(in crate::platform) fn cpu(self) -> Duration {
        let stat = self.read("stat");
        let after_name = stat.rsplit(')').next().unwrap_or("");
        let ticks: u64 = after_name.split_whitespace().skip(11).take(4).filter_map(|n| n.parse::<u64>().ok()).sum();
        Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
    }

    pub(in crate::platform) fn memory(self) -> Memory {
        let status = self.read("status");
        Memory { resident: bytes(&status, "VmRSS:").unwrap_or(0), stack: bytes(&status, "VmStk:").unwrap_or(0) }
    }

    pub(in crate::platform) fn peak_memory(self) -> u64 {
        bytes(&self.read("status"), "VmHWM:").unwrap_or(0)
    }

    /// Its resident bytes, with each page divided among the processes that share it. It walks every page.
    pub(super) fn share_of_memory(self) -> u64 {
        bytes(&self.read("smaps_rollup"), "Pss:").unwrap_or_else(|| self.memory().resident)
    }

    /// The longest that one of its threads has been ready to run without getting a core.
    pub(super) fn starved(self) -> Duration {
        let waited =
            |thread: PathBuf| fs::read_to_string(thread.join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok();
        Duration::from_nanos(self.entries("task").filter_map(waited).max().unwrap_or(0))
    }

    /// Bytes in files that it has deleted but holds open.
    pub(super) fn deleted_files(self) -> u64 {
        let is_deleted = |file: &PathBuf| {
            let name = fs::read_link(file).unwrap_or_default();
            name.to_string_lossy().ends_with(" (deleted)") && !name.to_string_lossy().starts_with("/memfd:")
        };
        self.entries("fd").filter(is_deleted).filter_map(|file| Some(fs::metadata(file).ok()?.len())).sum()
    }
}

/// The size on a line such as `VmRSS: 12 kB`.
fn bytes(lines: &str, key: &str) -> Option<u64> {
    let kib: u64 = lines.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next()?.parse().ok())?;
    Some(kib << 10)
}
