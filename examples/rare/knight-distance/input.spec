// Print the fewest moves that take a knight from (x1, y1) to (x2, y2) on an endless board.
x1 y1 x2 y2
where
-10^9 <= x1, y1, x2, y2 <= 10^9
