// Print the largest whole number whose square is at most N.
N
where
0 <= N <= 10^18
