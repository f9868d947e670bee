source("bench.R")
x <- read_matrix(files$expression)
# It always draws its figures. The null device is the cheapest place for them.
pdf(NULL)
report(
  function() {
    variable <- x[order(apply(x, 1, var), decreasing = TRUE)[seq_len(settings$genes)], ]
    centred <- variable - apply(variable, 1, median)
    suppressMessages(ConsensusClusterPlus::ConsensusClusterPlus(centred, maxK = 8, reps = settings$resamples, seed = 1))
  },
  function(found) unname(found[[settings$classes]]$consensusClass)
)
