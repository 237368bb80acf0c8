//! Contest inputs.
//!
//! [`text`] reads text as people save and paste it.
//!
//! This crate opens no files, starts no processes and reads no clock.

pub mod text;
