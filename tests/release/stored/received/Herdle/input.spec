6 lines: row
where
row is 3 chars from A-Z
