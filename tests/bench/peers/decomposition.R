# The peers of tests/bench/decomposition.js: METHOD, a matrix, and components as source, target and weight (or, for
# nu-SVR, as a matrix). Prints the estimates.
source(file.path(dirname(sub("--file=", "", grep("--file=", commandArgs(), value = TRUE))), "estimators.R"))
arguments <- commandArgs(trailingOnly = TRUE)
method <- arguments[1]
read_matrix <- function(path) as.matrix(read.delim(path, row.names = 1, check.names = FALSE))
values <- read_matrix(arguments[2])
work <- if (method == "nu-svr") nu_svr(values, read_matrix(arguments[3])) else
  activities(method, values, read.delim(arguments[3], quote = ""))
estimates <- work()
reply <- list(components = rownames(estimates), samples = colnames(estimates), estimates = estimates)
cat("\n", jsonlite::toJSON(reply, auto_unbox = TRUE, digits = NA), "\n", sep = "")
