// Print YES if the two segments have a common point, and NO otherwise.
x1 y1 x2 y2
x3 y3 x4 y4
where
-10^6 <= x1, y1, x2, y2, x3, y3, x4, y4 <= 10^6
(x1, y1) != (x2, y2)
(x3, y3) != (x4, y4)
