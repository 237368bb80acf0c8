// Print YES if S contains "AB" and "BA" at places that do not overlap, and NO otherwise.
S
where
S is 1..100000 chars from A-Z
