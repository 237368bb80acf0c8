// One move goes to a neighbouring cell or to any cell of the same colour A. Print the fewest moves from cell 1 to cell N.
N
A[N]
where
1 <= N <= 2*10^5
1 <= A <= N
