// Print YES if the letters of S can be rearranged into T, and NO otherwise.
N
S
T
where
1 <= N <= 10^5
S is N chars from a-z
T is N chars from a-z
