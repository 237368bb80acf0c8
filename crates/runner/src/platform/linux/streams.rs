//! A program's standard streams.
//!
//! Input and output are files in memory, as on real judges: they cannot deadlock, and programs
//! may `mmap` or `fstat` them. Standard error is a pipe, so that most of it can be thrown away.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::fs::FileExt;

use rustix::fs::{MemfdFlags, memfd_create};

/// Bytes kept from each end of standard error. Some runtimes say the cause first, some last.
const KEPT: usize = 96 << 10;

#[derive(Debug)]
pub(super) struct Streams {
    input: File,
    /// The same file, opened again so that the program cannot write to it.
    input_reader: File,
    output: File,
    errors: PipeReader,
    errors_writer: PipeWriter,
    said: Vec<u8>,
}

impl Streams {
    pub(super) fn new() -> io::Result<Self> {
        let input = File::from(memfd_create("input", MemfdFlags::CLOEXEC)?);
        let input_reader = File::open(format!("/proc/self/fd/{}", input.as_raw_fd()))?;
        let output = File::from(memfd_create("output", MemfdFlags::CLOEXEC)?);
        let (errors, errors_writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&errors, true)?;
        Ok(Self { input, input_reader, output, errors, errors_writer, said: Vec::new() })
    }

    pub(super) fn for_program(&self) -> [BorrowedFd<'_>; 3] {
        [self.input_reader.as_fd(), self.output.as_fd(), self.errors_writer.as_fd()]
    }

    pub(super) fn errors(&self) -> BorrowedFd<'_> {
        self.errors.as_fd()
    }

    pub(super) fn reset(&mut self, input: &[u8]) -> io::Result<()> {
        self.input.write_all_at(input, 0)?;
        self.input.set_len(input.len() as u64)?;
        self.input_reader.rewind()?;
        self.output.set_len(0)?;
        self.said.clear();
        self.output.rewind()
    }

    /// Takes what is waiting on standard error, up to the pipe's usual size.
    pub(super) fn listen(&mut self) {
        // It always ends with "would block", after keeping what it has read.
        let _ = (&self.errors).take(1 << 16).read_to_end(&mut self.said);
        if self.said.len() > 3 * KEPT {
            self.said.drain(KEPT..self.said.len() - KEPT);
        }
    }

    pub(super) fn said(&mut self) -> String {
        self.listen();
        String::from_utf8_lossy(&self.said).into_owned()
    }

    pub(super) fn input_was_read(&mut self) -> io::Result<bool> {
        Ok(self.input_reader.stream_position()? > 0)
    }

    pub(super) fn output_size(&self) -> io::Result<u64> {
        Ok(self.output.metadata()?.len())
    }

    pub(super) fn output(&self, size: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; size as usize];
        self.output.read_exact_at(&mut bytes, 0)?;
        Ok(bytes)
    }
}
