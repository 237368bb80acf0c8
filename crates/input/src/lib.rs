//! Contest inputs.
//!
//! [`text`] reads text as people save and paste it. A [`Spec`] is an input format with its limits,
//! in the input language. From it come a validator, generators, an enumerator and a shrinker.
//!
//! ```
//! use upsolve_input::{Size, Spec};
//!
//! let spec = Spec::parse("N\nA[N]\nwhere\n1 <= N <= 1000\n1 <= A <= 10^9")?;
//! let large = spec.generate(7, Size::Around(1000))?;
//! let has_big_value = |text: &str| text.split_whitespace().any(|word| word.len() >= 4);
//! assert_eq!(large.shrink(has_big_value, || false).to_string(), "1\n1000\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate opens no files, starts no processes and reads no clock.

pub mod text;

mod check;
mod clues;
mod data;
mod domain;
mod edit;
mod enumerate;
mod eval;
mod generate;
mod input;
mod lower;
mod model;
mod objection;
mod picture;
mod ranges;
mod read;
mod remaining;
mod repair;
mod scale;
mod shrink;
mod span;
mod spec;
mod syntax;
mod walk;

pub use clues::{Clues, HashTable};
pub use enumerate::Enumeration;
pub use generate::{GenerateError, Manner, Size};
pub use input::{Input, Rank};
pub use picture::Picture;
pub use read::{CycleFault, InputError, InputFault, Spacing};
pub use scale::Scale;
pub use spec::{Spec, Subtask};
pub use syntax::{SpecError, SpecFault};
