# Writes what limma, edgeR and sva make of small simulated matrices. Run from the project's root.
save <- function(name, ...) jsonlite::write_json(list(...), paste0("tests/reference/preparation/", name, ".json"),
                                                 digits = 8, na = "null")

set.seed(1)
values <- matrix(round(rnorm(60, 8, 2) * rep(1:5 / 3, each = 12)), 12)
values[c(3, 17, 18)] <- NA
save("quantiles", values = values, normalised = limma::normalizeQuantiles(values))

# Unequal libraries, many ties and zeros, and a few genes that take over half of the libraries.
set.seed(2)
means <- outer(2^runif(150, -2, 9), 2^runif(12, -1, 1))
means[1:4, 1:6] <- means[1:4, 1:6] + 8000
counts <- matrix(rnbinom(length(means), mu = means, size = 8), 150)
normalised <- function(smallest) {
  kept <- if (smallest == 0) rep(TRUE, 150) else edgeR::filterByExpr(counts, group = 1:12 > smallest)
  y <- edgeR::calcNormFactors(edgeR::DGEList(counts[kept, ]))
  list(smallestGroup = jsonlite::unbox(smallest), rows = which(kept) - 1, logCpm = round(edgeR::cpm(y, log = TRUE)[1:20, ], 6))
}
save("tmm", counts = counts, cases = lapply(c(0, 3, 12), normalised))

set.seed(3)
batch <- rep(c("a", "b", "c"), c(6, 5, 7))
kind <- sample(c("x", "y", "z"), 18, TRUE)
age <- round(rnorm(18, 60, 10))
values <- round(8 + matrix(rnorm(30 * 18), 30) * rep(c(a = 1, b = 2, c = 0.5)[batch], each = 30) +
                  matrix(rnorm(90), 30)[, factor(batch)] + outer(rnorm(30), kind == "x"), 2)
values[5, batch == "b"] <- 0
gaps <- replace(values, c(1, 40, 333), NA)
lone <- replace(batch, 18, "d")
corrected <- function(values, batch, ...) round(suppressMessages(sva::ComBat(values, batch, ...)), 6)
save("combat", values = values, gaps = gaps, batch = batch, lone = lone, kind = kind, age = age,
     plain = corrected(values, batch), protected = corrected(values, batch, model.matrix(~ kind + age)),
     withGaps = corrected(gaps[-5, ], batch, model.matrix(~kind)), withLone = corrected(values, lone))
