//! What is found in sources, through the public interface.

mod editing;
mod extremes;
mod languages;
mod logs;
mod python;
mod wording;
