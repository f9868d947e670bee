source("bench.R")
library(survival)
x <- read_matrix(files$expression)
d <- read.delim(files$clinical)
y <- Surv(d$os_days, d$os_event)
report(function() {
  apply(x, 1, function(gene) {
    fit <- coxph(y ~ d$age + gene)
    c(coef(fit)[[2]] * sd(gene), fit$loglik[2])
  })
}, function(fits) unname(fits[1, order(-fits[2, ])[1:100]]))
