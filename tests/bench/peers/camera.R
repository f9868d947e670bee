source("bench.R")
suppressMessages(library(edgeR))
values <- cpm(calcNormFactors(DGEList(read_matrix(files$expression))), log = TRUE)
design <- model.matrix(~arm, read.delim(files$clinical))
sets <- lapply(strsplit(readLines(files$sets), "\t"), `[`, -(1:2))
report(function() {
  # One match of all the members is far quicker than limma's ids2indices.
  rows <- match(unlist(sets), rownames(values))
  index <- split(rows[!is.na(rows)], rep(seq_along(sets), lengths(sets))[!is.na(rows)])
  camera(values, index[lengths(index) >= 5 & lengths(index) <= 500], design)
}, function(table) c(sum(table$FDR < 0.05), log(table$PValue[1:25])))
