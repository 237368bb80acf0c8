//! Messages with open files attached, between two processes.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use rustix::io::{Errno, retry_on_intr};
use rustix::net::{
    self, AddressFamily, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, ReturnFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, SocketFlags, SocketType,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::warden::Reaping;

const MOST_FILES: usize = 4;

#[derive(Debug)]
pub(super) struct Channel(pub(super) OwnedFd);

impl Channel {
    pub(super) fn pair() -> io::Result<(Self, Self)> {
        let (near, far) = net::socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None)?;
        Ok((Self(near), Self(far)))
    }

    pub(super) fn send(&self, message: &impl Serialize, files: &[BorrowedFd<'_>]) -> io::Result<()> {
        let bytes = serde_json::to_vec(message)?;
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_FILES))];
        let mut attached = SendAncillaryBuffer::new(&mut space);
        attached.push(SendAncillaryMessage::ScmRights(files));
        retry_on_intr(|| net::sendmsg(self, &[IoSlice::new(&bytes)], &mut attached, SendFlags::NOSIGNAL))?;
        Ok(())
    }

    /// Fails once the other end has closed.
    pub(super) fn receive<T: DeserializeOwned>(&self) -> io::Result<(T, Vec<OwnedFd>)> {
        let (_, length) = retry_on_intr(|| net::recv(self, &mut [0; 0], RecvFlags::PEEK | RecvFlags::TRUNC))?;
        let mut bytes = vec![0; length];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_FILES))];
        let mut attached = RecvAncillaryBuffer::new(&mut space);
        let received = retry_on_intr(|| {
            net::recvmsg(self, &mut [IoSliceMut::new(&mut bytes)], &mut attached, RecvFlags::CMSG_CLOEXEC)
        })?;
        // The kernel drops the files that this process has no room for.
        if received.flags.contains(ReturnFlags::CTRUNC) {
            return Err(Errno::MFILE.into());
        }
        let mut files = Vec::new();
        for message in attached.drain() {
            if let RecvAncillaryMessage::ScmRights(rights) = message {
                files.extend(rights);
            }
        }
        Ok((serde_json::from_slice(&bytes)?, files))
    }
}

/// A fork server's side of the talk is plain bytes, since it is written in C, Python and Java.
impl Channel {
    /// If the server is gone, that shows when the answer is read.
    pub(super) fn ask_for_a_run(&self) {
        let _ = net::send(self, &[0], SendFlags::NOSIGNAL);
    }

    pub(super) fn reaping_of_run(&self) -> Option<Reaping> {
        let mut words = [[0; 8]; 3];
        let (length, _) = retry_on_intr(|| net::recv(self, words.as_flattened_mut(), RecvFlags::empty())).ok()?;
        if length != size_of_val(&words) {
            return None;
        }
        let [status, cpu_micros, memory_kib] = words.map(u64::from_ne_bytes);
        Some(Reaping { status: status as i32, cpu_micros, memory_kib })
    }
}

impl AsFd for Channel {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
