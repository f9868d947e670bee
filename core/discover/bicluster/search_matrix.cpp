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

/// Highest key first. Keys are sums, whose last digits depend on the order of their terms, so they are rounded.
Indices inOrderOf(const Indices& positions, std::vector<double> keys, const Names& names) {
  constexpr int keptBits = 34;
  for (double& key : keys) {
    int exponent = 0;
    const double fraction = std::frexp(key, &exponent);
    key = std::ldexp(std::round(std::ldexp(fraction, keptBits)), exponent - keptBits);
  }
  Indices order = positions;
  std::ranges::sort(order, [&](int a, int b) { return keys[a] != keys[b] ? keys[a] > keys[b] : names[a] < names[b]; });
  return order;
}

Indices chooseGenes(const Cohort& cohort, const std::vector<Moments>& moments, int most, Notes& notes) {
  std::vector<double> variances;
  variances.reserve(moments.size());
  for (const Moments& gene : moments) variances.push_back(gene.variance > 0 ? gene.variance : 0);
  Indices genes = inOrderOf(indicesWhere(sizeOf(variances), [&](int gene) { return variances[gene] > 0; }), variances,
                            cohort.genes);
  if (const int flat = sizeOf(variances) - sizeOf(genes); flat > 0) {
    notes.push_back(message("Left out ", counted(flat, "gene"), " with no variation."));
  }
  if (sizeOf(genes) <= most) return genes;
  notes.push_back(
      message("Searched the ", withCommas(most), " most variable of ", counted(sizeOf(genes), "gene"), "."));
  genes.resize(most);
  return genes;
}

Indices chooseSamples(const Cohort& cohort, const std::vector<Moments>& moments, const Indices& genes, Notes& notes) {
  constexpr int genesForOrder = 200;
  const Indices samples = indicesWhere(sizeOf(cohort.samples), [&](int sample) {
    return std::ranges::any_of(genes, [&](int gene) { return !std::isnan(cohort.values()(gene, sample)); });
  });
  if (const int empty = sizeOf(cohort.samples) - sizeOf(samples); empty > 0) {
    notes.push_back(message("Left out ", counted(empty, "sample"), " with no values."));
  }
  std::vector<double> distances(cohort.samples.size());
  for (const int gene : genes | std::views::take(genesForOrder)) {
    for (const int sample : samples) {
      const double deviation = cohort.values()(gene, sample) - moments[gene].mean;
      if (!std::isnan(deviation)) distances[sample] += deviation * deviation;
    }
  }
  return inOrderOf(samples, std::move(distances), cohort.samples);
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

Group blankGroupOf(const SearchMatrix& matrix) {
  return {.population = pick(matrix.samples, orderOf(matrix.samples)),
          .universe = pick(matrix.genes, orderOf(matrix.genes))};
}

Indices columnsInOrderOf(const Cohort& cohort, const SearchMatrix& matrix) {
  const NameIndex index(matrix.samples);
  Indices columns;
  for (const auto& sample : cohort.samples) {
    if (const int column = index.find(sample); column != NameIndex::absent) columns.push_back(column);
  }
  return columns;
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
           " can be searched. Lower \"Genes searched\", or leave it unset.");
  }
  Notes notes;
  std::vector<Moments> moments(cohort.genes.size());
  parallelRows(progress, sizeOf(moments), sizeOf(cohort.samples),
               [&](int gene) { moments[gene] = momentsOf(cohort.values().row(gene)); });
  const Indices genes = chooseGenes(cohort, moments, mostGenes, notes);
  const Indices samples = chooseSamples(cohort, moments, genes, notes);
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
