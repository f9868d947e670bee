# The peers of `decompose`. Each function prepares its inputs, and returns the work to be timed, which gives a matrix of
# components by samples.

# As CIBERSORT fits, without its quantile normalisation: the best of three values of nu.
nu_svr <- function(values, reference) {
  loadNamespace("e1071")
  function() {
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
}

# The method is gsva or one of decoupleR's. The network has the columns source, target and mor, which is the weight.
activities <- function(method, values, network) {
  network <- network[network$target %in% rownames(values), ]
  if (method == "gsva") {
    loadNamespace("GSVA")
    # GSVA takes no weights, so a signature is given as the genes that it raises.
    raised <- network[network$mor > 0, ]
    return(function() GSVA::gsva(values, split(raised$target, raised$source), verbose = FALSE, parallel.sz = 1))
  }
  run <- getExportedValue("decoupleR", paste0("run_", method))
  centred <- values - rowMeans(values)
  function() {
    # wsum's permutations give only its normalised scores, so it gets the fewest that it takes.
    long <- if (method == "wsum") run(centred, network, times = 2) else run(centred, network)
    long <- long[long$statistic == method, ]
    tapply(long$score, long[c("source", "condition")], identity)[, colnames(values)]
  }
}
