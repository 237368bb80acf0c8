// Guests arrive in turn, and each takes the first free seat numbered P or more in an endless row. Print their seats.
N
P[N]
where
1 <= N <= 3*10^5
1 <= P <= 10^6
