source("bench.R")
source("estimators.R")

values <- read_matrix(files$expression)
sets <- strsplit(readLines(files$geneSets), "\t")
network <- data.frame(source = rep(sapply(sets, `[`, 1), lengths(sets) - 2), target = unlist(lapply(sets, `[`, -(1:2))), mor = 1)
work <- activities(settings$method, values[, seq_len(settings$samples)], unique(network))
report(work, function(scores) asplit(scores[, seq_len(settings$compared)], 1),
       scale = if (settings$scaled) ncol(values) / settings$samples else 1)
