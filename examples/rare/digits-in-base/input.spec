// Print how many digits N has when it is written in base B.
N B
where
1 <= N <= 10^12
2 <= B <= 1000
