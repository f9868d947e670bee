# Writes limma.json from simulated input. Needs limma, edgeR and jsonlite. Run from the root of the checkout.
suppressMessages(library(edgeR))
set.seed(3)
genes <- 120
clinical <- data.frame(
  arm = rep(c("a", "b"), 8), patient = paste0("P", rep(1:8, each = 2)), age = sample(35:80, 16),
  batch = sample(rep(c("x", "y", "z"), length.out = 16)), site = sample(rep(c("left", "right"), 8))
)
clinical$a <- clinical$arm == "a"
sets <- list(up = 1:12, down = 13:30, together = 41:60, mixed = c(1:3, 13:15, 90:99), one = 100)

signal <- matrix(rnorm(genes * 16, 0, sqrt(1 / rchisq(genes, 5))), genes) +
  matrix(rnorm(genes * 8, 0, 0.5), genes)[, rep(1:8, each = 2)] + outer(rnorm(genes, 0, 0.01), clinical$age - 60)
signal[sets$up, clinical$a] <- signal[sets$up, clinical$a] + 1.5
signal[sets$down, clinical$a] <- signal[sets$down, clinical$a] - 1
signal[sets$together, ] <- signal[sets$together, ] + rep(rnorm(16, 0, 0.6), each = 20)

# Multiples of 1/64 are exact in single precision, so both sides see the same numbers.
levels <- round(64 * (8 + signal)) / 64
gaps <- levels
gaps[sample(length(gaps), 150)] <- NA
counts <- matrix(rpois(genes * 16, 2^(runif(genes, 6, 12) + signal) * rep(runif(16, 0.5, 2), each = genes)), genes)
stopifnot(all(filterByExpr(DGEList(counts), group = rep(1, 16))))
libraries <- calcNormFactors(DGEList(counts))

case <- function(data, formula, ranked = TRUE) {
  design <- model.matrix(formula, clinical)
  y <- if (data == "counts") voom(libraries, design) else get(data)
  table <- topTable(eBayes(lmFit(y, design)), "aTRUE", Inf, sort.by = "none")
  byCamera <- function(correlation) {
    found <- camera(y, sets, design, inter.gene.cor = correlation, sort = FALSE)
    list(direction = tolower(found$Direction), p = found$PValue, q = found$FDR, correlation = found$Correlation)
  }
  list(
    data = data, terms = I(head(all.vars(formula), -1)),
    difference = table$logFC, mean = table$AveExpr, t = table$t, p = table$P.Value, q = table$adj.P.Val,
    fixed = if (ranked) byCamera(0.01), estimated = if (ranked) byCamera(NA)
  )
}
cases <- list(
  case("levels", ~a), case("levels", ~ age + batch + site + a), case("levels", ~ patient + site + a),
  suppressWarnings(case("gaps", ~ batch + age + a, FALSE)), suppressWarnings(case("gaps", ~ patient + a, FALSE)),
  case("counts", ~a), case("counts", ~ patient + a), case("counts", ~ batch + age + a)
)
jsonlite::write_json(
  list(clinical = as.list(clinical[1:5]), sets = lapply(sets, function(set) I(set - 1)),
       levels = levels, gaps = gaps, counts = counts, cases = cases),
  "tests/reference/markers/limma.json", digits = I(10), auto_unbox = TRUE, na = "null", null = "null"
)
