/// What a program's source says of the inputs that may break it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clues {
    /// Its constants.
    pub numbers: Vec<i128>,
    /// Its strings.
    pub words: Vec<String>,
    /// The kinds of hash table that it may keep the input's numbers in.
    pub tables: Vec<HashTable>,
}

/// A hash table whose colliding keys are known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum HashTable {
    /// GCC's `unordered_map` and `unordered_set`.
    Unordered,
    /// One that takes the low bits of a key, as GCC's `gp_hash_table` does.
    LowBits,
    /// Python's `dict`.
    Dict,
    /// Python's `set`.
    Set,
    /// One of Java's, with a pair of numbers as its key.
    Pairs,
}
