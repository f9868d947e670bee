source("bench.R")
data <- read.delim(files$clinical)
site <- factor(data$site)
groups <- lapply(strsplit(readLines(files$groups), "\t"), `[`, -(1:2))
set.seed(1)
report(function() {
  sapply(groups, function(members) {
    counts <- table(data$sample %in% members, site)
    levels <- phyper(counts[2, ] - 1, colSums(counts), nrow(data) - colSums(counts), length(members), lower.tail = FALSE)
    c(log(min(levels)), fisher.test(counts, simulate.p.value = TRUE)$p.value)
  })
}, function(results) list(levels = results[1, ], tables = results[2, ]))
