use serde::Serialize;

/// What a check's or a runtime's report means, in the program's own names and numbers.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the facts of each explanation")]
pub enum Explanation {
    /// An index is outside an array of `length` items, whose `last` index is one less.
    #[non_exhaustive]
    IndexOutside { array: Option<String>, index: Option<i64>, length: Option<u64>, last: Option<u64> },
    /// A method that needs an item was used on an empty container.
    #[non_exhaustive]
    ContainerEmpty { method: String },
    /// Memory was used after its life had ended.
    MemoryGone,
    /// The result of a calculation does not fit its type, which has this many bits.
    #[non_exhaustive]
    ResultTooLarge { calculation: String, type_name: String, bits: Option<u32> },
    /// A number of this many bits was shifted by as many, or more.
    #[non_exhaustive]
    ShiftTooFar { amount: i64, bits: u32 },
    /// A number was shifted by a negative amount.
    #[non_exhaustive]
    ShiftNegative { amount: i64 },
    /// A divisor was zero.
    DividedByZero,
    /// A function reached its end, and returned no value.
    #[non_exhaustive]
    MissingReturn { function: Option<String> },
}
