//! The seccomp filter. It is assembled here because `seccompiler` can neither ask a listener nor
//! give calls different errors.

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

use libc::{c_long, sock_filter};

const DENIED: &[c_long] = &[
    // The network, and ways around this filter.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_bpf,
    libc::SYS_unshare,
    libc::SYS_setns,
    libc::SYS_open_by_handle_at,
    // Leaving the process group, and meddling with other processes.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_getfd,
    libc::SYS_pidfd_send_signal,
    libc::SYS_setpriority,
    // Storage that outlives a run, or that no limit counts.
    libc::SYS_shmget,
    libc::SYS_shmctl,
    libc::SYS_semget,
    libc::SYS_msgget,
    libc::SYS_mq_open,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_memfd_create,
    libc::SYS_fallocate,
    // Changes to files that Landlock does not see.
    libc::SYS_truncate,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
];
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;

/// The first argument of each is the process that gets the signal.
pub(super) const SIGNALLING: &[c_long] =
    &[libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo];

#[cfg(target_arch = "x86_64")]
mod native {
    use libc::{SYS_chmod, SYS_chown, SYS_futimesat, SYS_lchown, SYS_utime, SYS_utimes, c_long};

    pub(super) const ARCH: Option<u32> = Some(0xc000_003e);
    pub(super) const FORKING: &[c_long] = &[libc::SYS_clone, libc::SYS_fork, libc::SYS_vfork];
    pub(super) const DENIED: &[c_long] = &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
}

#[cfg(not(target_arch = "x86_64"))]
mod native {
    pub(super) const ARCH: Option<u32> = if cfg!(target_arch = "aarch64") { Some(0xc000_00b7) } else { None };
    pub(super) const FORKING: &[libc::c_long] = &[libc::SYS_clone];
    pub(super) const DENIED: &[libc::c_long] = &[];
}

// Offsets into `seccomp_data`.
const NUMBER: u32 = 0;
const ARCH: u32 = 4;
const ARGUMENTS: u32 = 16;
const X32_CALLS: u32 = 0x4000_0000;

#[derive(Default)]
struct Filter(Vec<sock_filter>);

impl Filter {
    fn push(&mut self, code: u32, k: u32, jt: u8, jf: u8) {
        self.0.push(sock_filter { code: code as u16, jt, jf, k });
    }

    fn load(&mut self, offset: u32) {
        self.push(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, offset, 0, 0);
    }

    fn answer(&mut self, action: u32) {
        self.push(libc::BPF_RET, action, 0, 0);
    }

    /// Answers with `action` if the loaded word's test against `value` comes out as `outcome`.
    fn when(&mut self, test: u32, value: u32, outcome: bool, action: u32) {
        self.push(libc::BPF_JMP | test, value, (!outcome).into(), outcome.into());
        self.answer(action);
    }

    fn calls(&mut self, calls: &[c_long], action: u32) {
        for &call in calls {
            self.when(libc::BPF_JEQ, call as u32, true, action);
        }
    }

    /// Allows `call` if having one of `bits` in its argument number `index` is as `wanted`.
    fn allow_if(&mut self, call: c_long, index: u32, bits: u32, wanted: bool) {
        self.push(libc::BPF_JMP | libc::BPF_JEQ, call as u32, 0, 4);
        self.load(ARGUMENTS + 8 * index);
        self.when(libc::BPF_JSET, bits, wanted, libc::SECCOMP_RET_ALLOW);
        self.answer(fail(libc::EPERM));
    }
}

fn fail(errno: i32) -> u32 {
    libc::SECCOMP_RET_ERRNO | errno as u32
}

/// With a listener, it decides on forks and signals. Without one, only threads can be made.
fn assemble(arch: u32, has_listener: bool) -> Filter {
    let mut filter = Filter::default();
    filter.load(ARCH);
    filter.when(libc::BPF_JEQ, arch, false, fail(libc::ENOSYS));
    filter.load(NUMBER);
    filter.when(libc::BPF_JGE, X32_CALLS, true, fail(libc::ENOSYS));
    // Its flags are out of a filter's reach. On ENOSYS the C library falls back to `clone`.
    filter.calls(&[libc::SYS_clone3], fail(libc::ENOSYS));
    if has_listener {
        filter.calls(&[native::FORKING, SIGNALLING].concat(), libc::SECCOMP_RET_USER_NOTIF);
    } else {
        filter.allow_if(libc::SYS_clone, 0, libc::CLONE_THREAD as u32, true);
        filter.calls(native::FORKING, fail(libc::EAGAIN));
    }
    // Limits of its own only; and no datagram pairs, which can send to any address.
    filter.allow_if(libc::SYS_prlimit64, 0, u32::MAX, false);
    filter.allow_if(libc::SYS_socketpair, 1, libc::SOCK_DGRAM as u32, false);
    filter.calls(&[DENIED, native::DENIED].concat(), fail(libc::EPERM));
    filter.answer(libc::SECCOMP_RET_ALLOW);
    filter
}

pub(super) fn is_available() -> bool {
    // SAFETY: this request takes no pointers.
    native::ARCH.is_some() && unsafe { libc::prctl(libc::PR_GET_SECCOMP) } >= 0
}

/// Filters this process from now on. Returns the listener, if the kernel grants one.
pub(super) fn install() -> io::Result<Option<OwnedFd>> {
    let Some(arch) = native::ARCH else { return Ok(None) };
    if !is_available() {
        return Ok(None);
    }
    let apply = |mut filter: Filter, flags: libc::c_ulong| {
        let program = libc::sock_fprog { len: filter.0.len() as u16, filter: filter.0.as_mut_ptr() };
        // SAFETY: `program` points to `len` instructions, which the kernel copies.
        unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &raw const program) }
    };
    // The second flag is as new as the listener's power to let a call go on, so it tests for that.
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_TSYNC_ESRCH;
    match apply(assemble(arch, true), flags) {
        // SAFETY: the call returned a new descriptor that nothing else owns.
        listener @ 0.. => Ok(Some(unsafe { OwnedFd::from_raw_fd(listener as i32) })),
        _ if apply(assemble(arch, false), 0) == 0 => Ok(None),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Lets the caller and the listener take turns on one core, in place of waking another.
pub(super) fn hand_over_directly(listener: &OwnedFd) {
    const SET_FLAGS: libc::Ioctl = 0x4008_2104;
    const SYNC_WAKE_UP: libc::c_ulong = 1;
    // SAFETY: the request takes its flags by value. Older kernels refuse it, and are only slower.
    unsafe { libc::ioctl(listener.as_raw_fd(), SET_FLAGS, SYNC_WAKE_UP) };
}

/// Takes one question from the listener. `decide` returns the error to fail the call with, if any.
pub(super) fn answer(listener: &OwnedFd, decide: impl FnOnce(&libc::seccomp_notif) -> Option<i32>) {
    // SAFETY: the structure is plain integers, and the kernel wants it zeroed.
    let mut question: libc::seccomp_notif = unsafe { std::mem::zeroed() };
    // SAFETY: the request fills in exactly this structure.
    if unsafe { libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut question) } != 0 {
        return;
    }
    let (error, flags) = decide(&question).map_or((0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32), |e| (-e, 0));
    let reply = libc::seccomp_notif_resp { id: question.id, val: 0, error, flags };
    // SAFETY: the request reads exactly this structure. It fails only if the caller has died.
    unsafe { libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw const reply) };
}
