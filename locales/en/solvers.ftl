### solvers
