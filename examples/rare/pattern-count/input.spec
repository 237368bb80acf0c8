// Print how many times P occurs in S. Occurrences may overlap.
S
P
where
S is 1..200000 chars from a-z
P is 1..200000 chars from a-z
