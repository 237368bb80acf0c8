// Print A + B.
A B
where
A, B are 1..500 digits
