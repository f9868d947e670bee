# The peers of tests/bench/decomposition.js: METHOD, a matrix, and components as source, target and weight (or, for
# nu-SVR, as a matrix). Prints the processor time of the method alone, and its estimates.
arguments <- commandArgs(trailingOnly = TRUE)
method <- arguments[1]
read_matrix <- function(path) as.matrix(read.delim(path, row.names = 1, check.names = FALSE))
values <- read_matrix(arguments[2])

# As CIBERSORT fits, without its quantile normalisation: the best of three values of nu.
nu_svr <- function(reference) {
  genes <- intersect(rownames(reference), rownames(values))
  reference <- reference[genes, ]
  reference <- (reference - mean(reference)) / sd(reference)
  apply(scale(values[genes, ]), 2, function(sample) {
    fits <- lapply(c(0.25, 0.5, 0.75), function(nu) {
      model <- e1071::svm(reference, sample, type = "nu-regression", kernel = "linear", nu = nu, scale = FALSE)
      weights <- pmax(drop(t(model$coefs) %*% model$SV), 0)
      weights / sum(weights)
    })
    fits[[which.min(sapply(fits, function(weights) sum((reference %*% weights - sample)^2)))]]
  })
}

if (method == "nu-svr") {
  reference <- read_matrix(arguments[3])
  loadNamespace("e1071")
  work <- function() nu_svr(reference)
} else {
  network <- read.delim(arguments[3], quote = "")
  network <- network[network$target %in% rownames(values), ]
  if (method == "gsva") {
    loadNamespace("GSVA")
    # GSVA takes no weights, so a signature is given as the genes that it raises.
    raised <- network[network$mor > 0, ]
    work <- function() GSVA::gsva(values, split(raised$target, raised$source), verbose = FALSE, parallel.sz = 1)
  } else {
    run <- getExportedValue("decoupleR", paste0("run_", method))
    centred <- values - rowMeans(values)
    work <- function() {
      # wsum's permutations give only its normalised scores, so it gets the fewest that it takes.
      long <- if (method == "wsum") run(centred, network, times = 2) else run(centred, network)
      long <- long[long$statistic == method, ]
      tapply(long$score, long[c("source", "condition")], identity)[, colnames(values)]
    }
  }
}
time <- system.time(estimates <- work())
reply <- list(seconds = sum(time[1:2]), components = rownames(estimates), samples = colnames(estimates), estimates = estimates)
cat("\n", jsonlite::toJSON(reply, auto_unbox = TRUE, digits = NA), "\n", sep = "")
