// A book is lent on day D of month M of year Y, in the Gregorian calendar. Print the year, month and day K days later.
Y M D K
where
1583 <= Y <= 9999
1 <= M <= 12
1 <= D <= 28
1 <= K <= 30
