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
    # The same steps as Exprism takes, and only as far down as it goes here: the rest would take glmnet minutes.
    fit <- glmnet::cv.glmnet(x[!out, ], y[!out], family = "cox", nfolds = 5, nlambda = 25, lambda.min.ratio = 0.1, cox.ties = "breslow")
    scores[out] <- predict(fit, x[out, ], s = "lambda.min")
  }
  scores
}, function(scores) concordance(y ~ scores + strata(folds), reverse = TRUE)$concordance)
