// Print how many perfect squares lie between L and R, both included.
L R
where
1 <= L <= R <= 10^18
