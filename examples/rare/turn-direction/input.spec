// Print LEFT, RIGHT or LINE: where the third point lies, seen along the line from the first to the second.
x1 y1
x2 y2
x3 y3
where
-10^9 <= x1, y1, x2, y2, x3, y3 <= 10^9
(x1, y1) != (x2, y2)
