source("bench.R")
source("estimators.R")

values <- read_matrix(files$expression)
# Each sample is fitted alone, so the time is in proportion to their number.
report(nu_svr(values[, seq_len(settings$samples)], read_matrix(files$reference)), function(fractions) unname(t(fractions)),
       scale = ncol(values) / settings$samples)
