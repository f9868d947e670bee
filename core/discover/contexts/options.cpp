#include "discover/contexts/options.h"

namespace exprism {

void ContextOptions::describe(OptionSheet& sheet) {
  sheet.add("foldChange", foldChange, "Fold change", "How far from its usual level a gene counts as high or low.")
      .between(1.01, 1000);
  sheet
      .add("conditioning", conditioning, "Conditioning",
           "The largest share of a driver's samples in which a passenger may fail to follow it.")
      .between(0, 0.49);
  sheet
      .add("crosstalk", crosstalk, "Crosstalk",
           "The largest share of the other samples in which a passenger may be in the same state.")
      .between(0, 1);
  sheet.add("minShare", minShare, "Smallest context", "The share of all samples that a context must hold.")
      .between(0, 1);
  sheet.add("minGenes", minGenes, "Fewest genes", "Two or three genes that move together are mostly paralogues.")
      .between(2, 1000)
      .advanced();

  const auto advanced = [&sheet](const char* name, auto& field, const char* label, const char* help) -> Option& {
    return sheet.add(name, field, label, help).advanced();
  };
  advanced("deviations", deviations, "Standard deviations", "Takes the place of the fold change on z-scores.")
      .between(0.01, 10);
  advanced("logBase", logBase, "Base of the logarithm", "Set it to 10 if the values are log10 ratios.").between(2, 10);
  advanced("reference", reference, "Usual level",
           "What each gene's change is measured from; zero suits ratios to a control.");
  advanced("minVariance", minVariance, "Least variance", "Leaves out genes whose log2 values vary less than this.")
      .atLeast(0);
  advanced("unchanged", unchanged, "Unchanged is a state",
           "Lets genes at their usual level be drivers and passengers too, as in the paper.");
  advanced("minDriverShare", minDriverShare, "Smallest driver",
           "The share of all samples that a driver must hold; by default that of the smallest context.")
      .between(0, 1);
  advanced("pairP", pairP, "Pair p-value", "A driver and a passenger must overlap with a p-value below this.")
      .between(1e-300, 1);
  advanced("fdr", fdr, "False discovery rate", "The share of the kept motifs that may be due to chance.").between(0, 1);
  advanced("permutations", permutations, "Permutations", "The most random sample sets that a motif is compared with.")
      .between(100, 1'000'000);
  advanced("inflation", inflation, "Inflation", "Higher values split the motifs into more and smaller contexts.")
      .between(1.1, 30);
  advanced("likelihood", likelihood, "Membership", "The weighted share of a context's motifs that a sample must be in.")
      .between(0.01, 1);
  advanced("specificity", specificity, "Specificity",
           "The paper's K, which sets how a motif's size affects its weight.")
      .between(1, 100);
  advanced("merge", merge, "Fold near-duplicates", "Folds a context into a better one that it nearly repeats.");
  advanced("most", most, "Most contexts", "How many of the best contexts are reported.").between(1, 2000);
  sheet.addSeed(seed);
}

}  // namespace exprism
