// Write the N numbers one after another, in any order. Print the largest number that this can give.
N
A[N]
where
1 <= N <= 100
1 <= A <= 10^9
