use crate::sandbox::Order;
use crate::{Error, Gap, Job, Run};

pub(crate) const SUPPORTED: bool = false;

#[derive(Debug)]
pub(crate) enum Cell {}

impl Cell {
    pub(crate) fn new() -> Result<Self, Error> {
        Err(Error::UnsupportedSystem)
    }

    pub(crate) fn run(&mut self, _: &Order, _: &Job<'_>) -> Result<Run, Error> {
        match *self {}
    }

    pub(crate) fn fork(&mut self, _: &Order, _: &Job<'_>) -> Result<Option<Run>, Error> {
        match *self {}
    }
}

pub(crate) fn gaps() -> Vec<Gap> {
    Vec::new()
}

pub(crate) fn catch_interrupts() {}

pub(crate) fn make_in_background(_: &crate::build::Errand) {}

pub(crate) fn prefer_huge_pages(_: &mut [std::mem::MaybeUninit<u8>]) {}
