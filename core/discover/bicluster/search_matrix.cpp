#include "discover/bicluster/search_matrix.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"

namespace exprism {
namespace {

/// Searches keep up to four copies of the matrix.
constexpr int mostCells = 100'000'000;
/// Squares are summed in single precision.
constexpr float largestValue = 1e12F;
constexpr int fewest = 3;

Indices inOrderOfName(const Indices& positions, const Names& names) {
  return pick(positions, orderOf(pick(names, positions)));
}

Indices chooseGenes(const Cohort& cohort, int most, Notes& notes, Progress& progress) {
  const std::vector<double> variances = rowVariances(cohort.values(), progress);
  Indices genes =
      inOrderOfName(indicesWhere(sizeOf(variances), [&](int gene) { return variances[gene] > 0; }), cohort.genes);
  if (const int flat = sizeOf(variances) - sizeOf(genes); flat > 0) {
    notes.push_back(message("Left out ", counted(flat, "gene"), " with no variation."));
  }
  if (sizeOf(genes) <= most) return genes;
  notes.push_back(
      message("Searched the ", withCommas(most), " most variable of ", counted(sizeOf(genes), "gene"), "."));
  Indices top = orderOf(pick(variances, genes), std::greater<>());
  top.resize(most);
  std::ranges::sort(top);
  return pick(genes, top);
}

Indices chooseSamples(const Cohort& cohort, const Indices& genes, Notes& notes) {
  const Indices samples = indicesWhere(sizeOf(cohort.samples), [&](int sample) {
    return std::ranges::any_of(genes, [&](int gene) { return !std::isnan(cohort.values()(gene, sample)); });
  });
  if (const int empty = sizeOf(cohort.samples) - sizeOf(samples); empty > 0) {
    notes.push_back(message("Left out ", counted(empty, "sample"), " with no values."));
  }
  return inOrderOfName(samples, cohort.samples);
}

/// Returns how many values were missing.
int scaleGene(std::span<float> values, GeneScaling scaling) {
  const auto absent = static_cast<int>(std::ranges::count_if(values, [](float value) { return std::isnan(value); }));
  if (scaling == GeneScaling::ZScore) {
    standardise(values);
  } else if (scaling == GeneScaling::Centre || absent > 0) {
    const auto median = static_cast<float>(quantileOf(values, 0.5));
    const float origin = scaling == GeneScaling::Centre ? median : 0;
    for (float& value : values) value = (std::isnan(value) ? median : value) - origin;
  }
  return absent;
}

}  // namespace

void describeScaling(OptionSheet& sheet, GeneScaling& scaling) {
  sheet.add("normalise", scaling, "Scale genes", "Subtracts each gene's median, makes z-scores, or does neither.")
      .advanced();
}

int genesWithin(int cells, const Cohort& cohort) {
  constexpr int always = 2000;
  const int samples = std::max(1, sizeOf(cohort.samples));
  return std::min(std::max(always, cells / samples), mostCells / samples);
}

SearchMatrix searchMatrixOf(const Cohort& cohort, int mostGenes, GeneScaling scaling, Progress& progress) {
  progress.stage("Choosing genes");
  if (sizeOf(cohort.samples) < fewest) {
    refuse("This analysis needs at least ", fewest, " samples, and there ", cohort.samples.size() == 1 ? "is " : "are ",
           cohort.samples.size(), ".");
  }
  if (const int fitting = genesWithin(mostCells, cohort); std::min(mostGenes, sizeOf(cohort.genes)) > fitting) {
    refuse("With ", counted(sizeOf(cohort.samples), "sample"), ", at most ", counted(fitting, "gene"),
           " can be searched. Lower \"searchGenes\", or leave it unset.");
  }
  Notes notes;
  const Indices genes = chooseGenes(cohort, mostGenes, notes, progress);
  const Indices samples = chooseSamples(cohort, genes, notes);
  if (sizeOf(genes) < fewest || sizeOf(samples) < fewest) {
    refuse("This analysis needs at least ", fewest, " genes that vary across ", fewest, " or more samples, and found ",
           counted(sizeOf(genes), "such gene"),
           genes.empty() ? "" : message(" across ", counted(sizeOf(samples), "sample")), ".");
  }

  auto values = Matrix<float>::uninitialised(sizeOf(genes), sizeOf(samples));
  Indices absent(genes.size());
  parallelRows(progress, values.rows(), values.columns(), [&](int row) {
    const float* source = &cohort.values()(genes[row], 0);
    std::ranges::transform(samples, &values(row, 0), [source](int sample) { return source[sample]; });
    if (std::ranges::any_of(values.row(row), [](float value) { return std::abs(value) > largestValue; })) {
      refuse("The gene ", cohort.genes[genes[row]], " has a value beyond ", largestValue, ". Take logarithms first.");
    }
    absent[row] = scaleGene(values.row(row), scaling);
  });
  if (const int total = std::accumulate(absent.begin(), absent.end(), 0); total > 0) {
    notes.push_back(message("Filled ", counted(total, "missing value"), " with the gene's ",
                            scaling == GeneScaling::ZScore ? "mean." : "median."));
  }
  return {pick(cohort.genes, genes), pick(cohort.samples, samples), std::move(values), std::move(notes)};
}

}  // namespace exprism
