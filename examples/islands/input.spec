// Print the number of groups of `#` cells that touch by a side.
H W
H lines: row
where
1 <= H, W <= 200
row is W chars from ".#"
