# The other side of ../limma.js, run in the folder that holds its files.
suppressMessages(library(edgeR))
counts <- as.matrix(read.delim("counts.tsv", header = FALSE, row.names = 1))
sets <- lapply(strsplit(readLines("sets.gmt"), "\t"), `[`, -(1:2))
arm <- rep(0:1, 100)
patient <- factor(rep(1:100, each = 2))

timed <- function(work) {
  seconds <- sum(system.time(answer <- work())[1:2])
  list(seconds = seconds, answer = answer)
}
paired <- timed(function() {
  libraries <<- calcNormFactors(DGEList(counts))
  design <- model.matrix(~ patient + arm)
  sum(topTable(eBayes(lmFit(voom(libraries, design), design)), "arm", Inf)$adj.P.Val <= 0.05)
})
levels <- cpm(libraries, log = TRUE)
ranked <- timed(function() {
  index <- ids2indices(sets, rownames(levels))
  sum(camera(levels, index[lengths(index) >= 5 & lengths(index) <= 500], cbind(1, arm))$FDR < 0.05)
})
cat(jsonlite::toJSON(list(voom = paired, camera = ranked), auto_unbox = TRUE))
