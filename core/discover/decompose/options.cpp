#include "discover/decompose/options.h"

namespace exprism {

void ComponentOptions::describe(OptionSheet& sheet) {
  sheet
      .add("normalise", normalise, "Normalisation",
           "How samples are made comparable with the components; chosen from the data unless set.")
      .advanced();
  sheet.add("only", only, "Only these components", "Names of the components, gene sets or classes to keep.").advanced();
  sheet
      .add("topGenes", topGenes, "Genes for each perturbation", "How many of each class's most telling genes are used.")
      .atLeast(1)
      .advanced();
  sheet.add("classColumn", classColumn, "Class column", "The column of the class table that names the perturbations.")
      .advanced();
  sheet.add("minGenes", minGenes, "Smallest gene set", "Gene sets with fewer genes in the cohort are left out.")
      .atLeast(1)
      .advanced();
}

void PenaltyOptions::describe(OptionSheet& sheet, bool besideVariant) {
  const auto forLasso = [besideVariant](Option& option) -> Option& {
    return besideVariant ? option.when("variant", {nameOf(Variant::L), nameOf(Variant::Signed)}) : option;
  };
  forLasso(sheet.add("nonZero", nonZero, "Non-zero weights", "Keep at most this many components in each sample."))
      .atLeast(1);
  forLasso(sheet.add("lambda", lambda, "Lambda", "The paper's penalty: lambda times the sum of the weights, squared."))
      .between(0, 1e100)
      .advanced();
  forLasso(sheet.add("mu", mu, "Mu", "The true lasso's penalty: mu times the sum of the weights."))
      .atLeast(0)
      .advanced();
  forLasso(
      sheet.add("penaltyRule", rule, "Penalty rule",
                "Lambda at 15% of the genes (usual for perturbations), or each sample's best BIC (usual otherwise)."))
      .advanced();
}

void FitOptions::describe(OptionSheet& sheet) {
  sheet.add("variant", variant, "Variant",
            "U: any weights. P: none negative. S: none negative, summing to 1. L: the lasso, which keeps a few, none "
            "negative. Signed: the lasso with either sign.");
  penalty.describe(sheet, true);
  components.describe(sheet);
}

void DecomposeOptions::describe(OptionSheet& sheet) {
  fit.describe(sheet);
  sheet.add("grouping", grouping, "Groups",
            "By the label that beats chance; or by the weights: in whichever way suits them, by their pattern, by a "
            "single non-zero one, by the largest, or one group for each component.");
  sheet
      .add("units", units, "Units of the reference",
           "Whether a reference of levels is in the cohort's units, which decides how \"other\" is measured; chosen "
           "from the data unless set.")
      .advanced();
  sheet.add("estimates", estimates, "Estimate activities or fractions", "Without them, groups go by the weights.")
      .advanced();
  sheet.add("weights", weights, "Fit weights", "Also fit the variant's weights, which is slow on thousands of sets.")
      .advanced();
  sheet.add("paths", paths, "Whole paths", "Also return every knot of every sample's lasso path.").advanced();
}

}  // namespace exprism
