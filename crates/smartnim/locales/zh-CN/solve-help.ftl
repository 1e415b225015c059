about-solve = solve
about-table = table
about-simulate = simulate
