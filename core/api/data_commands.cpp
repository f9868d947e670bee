// Commands that move data in and out of the module as it stands.
#include <cmath>

#include "api/command.h"

namespace exprism {
namespace {

void requireDistinct(const Names& names, const char* what) {
  const NameIndex index(names);
  for (int i = 0; i < sizeOf(names); ++i) {
    if (index.find(names[i]) != i) refuse("The ", what, " \"", names[i], "\" occurs twice.");
  }
}

struct MakeCohortInputs {
  Names genes;
  Names samples;
  std::vector<std::vector<std::optional<float>>> values;
};

struct MakeCohortOptions {
  Scale scale = Scale::Log;

  void describe(OptionSheet& sheet) { sheet.add("scale", scale, "Scale", "What the numbers are."); }
};

struct MadeCohort {
  Handle<Cohort> cohort;
};

MadeCohort makeCohort(const MakeCohortInputs& inputs, const MakeCohortOptions& options, Progress&) {
  if (inputs.genes.empty() || inputs.samples.empty()) refuse("A cohort needs at least one gene and one sample.");
  requireDistinct(inputs.genes, "gene");
  requireDistinct(inputs.samples, "sample");
  if (inputs.values.size() != inputs.genes.size()) refuse("\"values\" must have one row for each gene.");
  Matrix<float> values(sizeOf(inputs.genes), sizeOf(inputs.samples));
  for (int gene = 0; gene < values.rows(); ++gene) {
    const auto& row = inputs.values[gene];
    if (row.size() != inputs.samples.size())
      refuse("The row of ", inputs.genes[gene], " must have one value for each sample.");
    std::ranges::transform(row, values.row(gene).data(), [](std::optional<float> value) {
      return value && std::isfinite(*value) ? *value : missing;
    });
  }
  return {hold(Cohort{inputs.genes, inputs.samples, hold(std::move(values)), options.scale})};
}

const Command makeCohortCommand(Role::Support, "makeCohort", "Makes a cohort from values[gene][sample].", makeCohort);

struct SliceInputs {
  Handle<Cohort> cohort;
  std::optional<Names> genes;
  std::optional<Names> samples;
};

struct Slice {
  Names genes;
  Names samples;
  Matrix<float> values;
};

Indices positionsOf(const std::optional<Names>& wanted, const Names& names) {
  if (!wanted) return allIndices(sizeOf(names));
  const NameIndex index(names);
  Indices positions;
  for (const auto& name : *wanted) {
    if (const int position = index.find(name); position != NameIndex::absent) positions.push_back(position);
  }
  return positions;
}

Slice slice(const SliceInputs& inputs, const NoOptions&, Progress&) {
  const Cohort& cohort = *inputs.cohort;
  const Indices genes = positionsOf(inputs.genes, cohort.genes);
  const Indices samples = positionsOf(inputs.samples, cohort.samples);
  return {pick(cohort.genes, genes), pick(cohort.samples, samples), cohort.values().select(genes, samples)};
}

const Command sliceCommand(Role::Support, "slice",
                           "Copies out the values of the named genes and samples that the cohort has; all by default.",
                           slice);

}  // namespace
}  // namespace exprism
