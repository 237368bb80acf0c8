NR == 2 { for (i = 1; i <= NF; i++) s += $i; print s }
