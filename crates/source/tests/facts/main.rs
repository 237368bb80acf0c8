//! What is found in sources, through the public interface.

mod extremes;
mod languages;
mod python;
mod wording;
