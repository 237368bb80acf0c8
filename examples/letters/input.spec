// Print the most frequent letter of S; on a tie, the earliest in the alphabet.
S
where
S is 1..10^5 chars from a-z
