source("bench.R")
suppressMessages(library(edgeR))
counts <- read_matrix(files$expression)
design <- model.matrix(~ patient + arm, read.delim(files$clinical))
report(function() {
  libraries <- calcNormFactors(DGEList(counts))
  topTable(eBayes(lmFit(voom(libraries, design), design)), "armb", Inf, sort.by = "p")
}, function(table) c(sum(table$adj.P.Val <= 0.05), table$t[1:1000]))
