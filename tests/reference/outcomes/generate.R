# Writes outcomes.json from simulated input. Needs survival, glmnet, pROC, maxstat and jsonlite; run it in this folder.
library(survival)
set.seed(7)
n <- 140
# Multiples of 1/64, which a float holds exactly.
genes <- round(64 * (matrix(rnorm(12 * n), 12) + 0.5 * rep(rnorm(n), each = 12))) / 64
rownames(genes) <- c("ESR1", "PGR", "MKI67", "AURKA", "HLA-A", "AR", paste0("G", 1:6))
d <- data.frame(
  age = round(rnorm(n, 60, 10)), grade = sample(1:3, n, TRUE), arm = sample(c("control", "drug"), n, TRUE),
  centre = sample(c("x", "y", "z"), n, TRUE)
)
risk <- 0.7 * genes["MKI67", ] - 0.5 * genes["ESR1", ] * (d$arm == "drug") + 0.03 * (d$age - 60) + 0.3 * d$grade
failure <- rexp(n, exp(risk) / 60)
censoring <- runif(n, 10, 90)
d$os_months <- ceiling(pmin(failure, censoring))
d$os_event <- as.integer(failure <= censoring)
d$recist <- ifelse(runif(n) < plogis(risk - 1), sample(c("CR", "PR"), n, TRUE), sample(c("SD", "PD"), n, TRUE))
clinical <- d
d <- cbind(d, t(genes))
d$y <- Surv(d$os_months, d$os_event)
d$responded <- d$recist %in% c("CR", "PR")
d$signature <- drop(scale(t(genes[c("MKI67", "AURKA", "HLA-A"), ])) %*% c(1, 2, -1)) / 4

estimates <- function(fit, rows = names(coef(fit)), step = 1) {
  lapply(rows, function(row) {
    b <- coef(fit)[[row]] * step
    se <- sqrt(vcov(fit)[row, row]) * step
    list(coefficient = b, standardError = se, lower = exp(b - qnorm(0.975) * se), p = 2 * pnorm(-abs(b / se)))
  })
}
nested <- function(small, large) {
  statistic <- 2 * (logLik(large)[1] - logLik(small)[1])
  degrees <- attr(logLik(large), "df") - attr(logLik(small), "df")
  list(chiSquared = statistic, degrees = degrees, p = pchisq(statistic, degrees, lower.tail = FALSE))
}
cox <- function(formula, data = d, ...) coxph(formula, data, model = TRUE, x = TRUE, ...)
logistic <- function(formula, data = d) glm(formula, binomial, data, control = list(epsilon = 1e-14))
curves <- function(x, probabilities) {
  groups <- cut(x, c(-Inf, quantile(x, probabilities), Inf))
  list(cuts = I(unname(quantile(x, probabilities))), logRank = list(chiSquared = survdiff(d$y ~ groups)$chisq))
}

best <- maxstat::maxstat.test(y ~ PGR, d, smethod = "LogRank", pmethod = "condMC", B = 99999)
full <- cox(y ~ MKI67 + age + factor(grade))
without <- cox(y ~ age + factor(grade))
stratified <- cox(y ~ MKI67 + age + strata(centre, arm))
response <- logistic(responded ~ MKI67 + age + arm)
area <- pROC::ci.auc(pROC::roc(d$responded, d$MKI67, direction = "<", quiet = TRUE))

screened <- function(fit, baseline) {
  lapply(setNames(nm = rownames(genes)), function(gene) {
    data <- cbind(d, x = genes[gene, ])
    list(p = nested(baseline, fit(data))$p, perSd = estimates(fit(data), "x", sd(data$x))[[1]])
  })
}
coxScreen <- screened(function(data) cox(y ~ age + x, data), cox(y ~ age))
logisticScreen <- screened(function(data) logistic(responded ~ age + x, data), logistic(responded ~ age))
coxScores <- sapply(rownames(genes), function(gene) {
  cox(y ~ age + x, cbind(d, x = genes[gene, ]), init = c(coef(cox(y ~ age)), 0), iter.max = 0)$score
})

# glmnet scales its penalty factors to a mean of 1, so with free terms its lambda is smaller than the penalty itself.
path <- function(y, family, alpha, free = character()) {
  x <- scale(cbind(as.matrix(d[free]), t(genes)))
  factors <- c(rep(0, length(free)), rep(1, nrow(genes)))
  fit <- function(...) glmnet::glmnet(x, y, family, alpha = alpha, penalty.factor = factors, thresh = 1e-20, maxit = 1e7, ...)
  start <- if (family == "cox") {
    residuals(if (length(free)) coxph(y ~ x[, free], ties = "breslow") else coxph(y ~ 1, ties = "breslow"))
  } else {
    residuals(glm(y ~ ., binomial, cbind(y, d[free]), control = list(epsilon = 1e-14)), "response")
  }
  penalties <- max(abs(crossprod(x[, rownames(genes)], start))) / sqrt(n * (n - 1)) / alpha * 0.01^((0:8) / 49)
  weights <- as.matrix(fit(lambda = penalties * mean(factors))$beta)[rownames(genes), ]
  list(penalties = penalties, weights = unname(apply(weights, 2, as.list)))
}

# Every way to choose 3 of 14, on Peto's form of the log-rank statistic.
small <- data.frame(time = c(1, 2, 2, 3, 5, 6, 6, 8, 9, 11, 12, 13, 15, 16), status = c(1, 1, 0, 1, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0))
peto <- function(members) {
  test <- survdiff(Surv(time, status) ~ I(seq_along(time) %in% members), small)
  sum((test$obs - test$exp)^2 / test$exp)
}
small$arm <- ifelse(seq_len(14) %in% c(1, 2, 6), "few", "many")

jsonlite::write_json(list(
  genes = rownames(genes), values = unname(genes), clinical = as.list(clinical), signature = d$signature,
  trend = list(perSd = estimates(cox(y ~ MKI67), step = sd(d$MKI67))[[1]], concordance = concordance(cox(y ~ MKI67))$concordance),
  cuts = list(median = curves(d$MKI67, 0.5), tertiles = curves(d$MKI67, 1:2 / 3), quartiles = curves(d$MKI67, 1:3 / 4)),
  bestCut = list(cut = unname(best$estimate), statistic = unname(best$statistic), p = best$p.value),
  exact = list(data = as.list(small), p = mean(combn(14, 3, peto) >= peto(c(1, 2, 6)) - 1e-9)),
  cox = list(
    terms = estimates(full), concordance = concordance(full)$concordance,
    added = list(test = nested(without, full), concordanceWithout = concordance(without)$concordance)
  ),
  stratified = list(
    terms = estimates(stratified), concordance = concordance(stratified)$concordance,
    proportionality = list(p = cox.zph(stratified)$table["GLOBAL", "p"])
  ),
  interaction = list(
    test = nested(cox(y ~ ESR1 + arm + age), cox(y ~ ESR1 * arm + age)),
    subgroups = lapply(c("control", "drug"), function(arm) {
      list(name = arm, effects = list(list(ratio = estimates(cox(y ~ ESR1 + age, d[d$arm == arm, ]), "ESR1", sd(d$ESR1))[[1]])))
    })
  ),
  response = list(
    terms = estimates(response, names(coef(response))[-1]),
    added = list(test = nested(logistic(responded ~ age + arm), response)),
    concordance = concordance(response)$concordance, roc = list(lower = area[1], auc = area[2], upper = area[3]),
    interactions = list(list(test = nested(response, logistic(responded ~ MKI67 * arm + age))))
  ),
  screen = list(cox = coxScreen, logistic = logisticScreen, scores = as.list(coxScores)),
  paths = list(
    lasso = path(d$y, "cox", 1), adjusted = path(d$y, "cox", 0.5, "age"),
    logistic = path(d$responded, "binomial", 1), adjustedLogistic = path(d$responded, "binomial", 0.5, "age")
  ),
  relations = list(
    spearman = unname(unlist(cor.test(d$ESR1, d$age, method = "spearman", exact = FALSE)[c("estimate", "p.value")])),
    pearson = cor(d$ESR1, d$age), wilcoxon = wilcox.test(ESR1 ~ arm, d)$p.value,
    kruskal = kruskal.test(age ~ centre, d)$p.value, chiSquared = chisq.test(d$grade, d$centre)$p.value,
    ages = unname(quantile(d$age[d$centre == "x"], c(0.05, 0.25, 0.5, 0.75, 0.95)))
  )
), "outcomes.json", digits = I(10), auto_unbox = TRUE)
