// Print how many different substrings of length K the string S has.
N K
S
where
1 <= K <= N <= 10^5
S is N chars from a-z
