source("bench.R")
library(survival)
x <- t(read_matrix(files$expression))
d <- read.delim(files$clinical)
y <- Surv(d$os_days, d$os_event)
set.seed(1)
folds <- sample(rep_len(1:5, nrow(x)))
report(function() {
  scores <- numeric(nrow(x))
  for (fold in 1:5) {
    out <- folds == fold
    fit <- glmnet::cv.glmnet(x[!out, ], y[!out], family = "cox", nfolds = 5, nlambda = 50, lambda.min.ratio = 0.01)
    scores[out] <- predict(fit, x[out, ], s = "lambda.min")
  }
  scores
}, function(scores) concordance(y ~ scores + strata(folds), reverse = TRUE)$concordance)
