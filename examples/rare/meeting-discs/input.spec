// Two discs are given by centre and radius. Print YES if they have a common point, and NO otherwise.
x1 y1 r1
x2 y2 r2
where
-10^9 <= x1, y1, x2, y2 <= 10^9
1 <= r1, r2 <= 10^9
