# The left-out concordance of `exprism risk` and of cv.glmnet, on real cohorts and in the same outer and inner folds.
# Usage, from the root of a built checkout: EXPRISM_DATA=DIR Rscript tests/bench/risk-against-glmnet.R [COHORT...]
library(survival)
cohorts <- list(
  nki150 = c("dmfs_days", "dmfs_event"), vdx = c("dmfs_days", "dmfs_event"), imvigor210 = c("OS_days", "OS_status"),
  duke_gse3143 = c("os_months", "os_event"), scanb = c("os_days", "os_event")
)
wanted <- commandArgs(trailingOnly = TRUE)
for (name in if (length(wanted)) wanted else names(cohorts)) {
  folder <- file.path(Sys.getenv("EXPRISM_DATA"), name)
  files <- c(list.files(folder, "^expression\\.tsv", full.names = TRUE), file.path(folder, "clinical.tsv"))
  columns <- cohorts[[name]]
  values <- as.matrix(read.delim(files[1], row.names = 1, check.names = FALSE))
  clinical <- read.delim(files[2], row.names = 1)
  both <- sapply(1:3, function(seed) {
    flags <- c("--clinical", files[2], "--time", columns[1], "--event", columns[2], "--seed", seed, "--as-is")
    ours <- jsonlite::fromJSON(system2("node", c("dist/node/cli.js", "risk", files[1], flags), stdout = TRUE))
    x <- apply(values[, ours$samples], 1, function(gene) replace(gene, is.na(gene), mean(gene, na.rm = TRUE)))
    y <- Surv(pmax(clinical[ours$samples, columns[1]], 1e-6), clinical[ours$samples, columns[2]])
    scores <- numeric(nrow(x))
    for (fold in unique(ours$folds)) {
      out <- ours$folds == fold
      fit <- glmnet::cv.glmnet(x[!out, ], y[!out], family = "cox", foldid = ours$innerFolds[fold, !out], nlambda = 25, lambda.min.ratio = 0.1)
      scores[out] <- predict(fit, x[out, ], s = "lambda.min")
    }
    c(ours$concordance, concordance(y ~ scores + strata(ours$folds), reverse = TRUE)$concordance)
  })
  cat(sprintf("| %s | %.3f | %.3f | %s |\n", name, mean(both[1, ]), mean(both[2, ]), toString(sprintf("%+.3f", both[1, ] - both[2, ]))))
}
