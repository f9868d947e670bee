#include "discover/subtype/centroids.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "prepare/gene_match.h"

namespace exprism {
namespace {

constexpr int fewestGenes = 4;
constexpr int fewestInClass = 2;
constexpr int mostClasses = 200;

bool isPresent(double value) { return !std::isnan(value); }

void requireClassCount(int count, std::string_view source) {
  if (count < 2 || count > mostClasses) {
    refuse(source, " must have between 2 and ", mostClasses, " classes, not ", withCommas(count), ".");
  }
}

/// Completes centroids whose values are given with genes in rows.
void finish(Centroids& centroids, Matrix<double> byGene, const Cohort& cohort) {
  std::vector<double> means;
  std::vector<double> variances;
  for (int gene = 0; gene < byGene.rows(); ++gene) {
    const Moments moments = momentsOf(std::span<const double>(byGene.row(gene)));
    means.push_back(moments.mean);
    variances.push_back(moments.variance);
  }
  // Plain class means mostly show which genes are abundant, and would resemble every centred sample alike.
  centroids.relativeToClasses |= momentsOf(means).variance > 2 * momentsOf(variances).mean;
  if (centroids.relativeToClasses) {
    for (int gene = 0; gene < byGene.rows(); ++gene) {
      for (double& value : byGene.row(gene)) value -= means[gene];
    }
    centroids.origin = means;
  }
  const auto receptor = std::ranges::find(centroids.rows, GeneIndex(cohort).find("ESR1")) - centroids.rows.begin();
  if (receptor < byGene.rows() && variances[receptor] >= quantileOf(variances, 0.75)) centroids.receptor = receptor;
  centroids.values = byGene.transposed();
}

/// By gene name, so that the order of the rows in either file changes nothing.
GeneMatch sharedGenes(const Cohort& source, const Cohort& cohort) {
  const GeneMatch match = GeneIndex(cohort).match(source.genes);
  const Indices order = orderOf(pick(source.genes, match.others));
  return {pick(match.rows, order), pick(match.others, order)};
}

/// Leaves out a gene without a value in every class or without any in the cohort.
bool isUsable(std::span<const double> inClasses, const Cohort& cohort, int row) {
  return std::ranges::all_of(inClasses, isPresent) && std::ranges::any_of(cohort.values().row(row), isPresent);
}

/// For one gene, each class's mean, and its distance from the mean of the other classes in pooled standard deviations.
void summariseClasses(std::span<const float> values, const std::vector<Indices>& members, std::span<double> means,
                      std::span<double> separations) {
  double squares = 0;
  int count = 0;
  for (int k = 0; k < sizeOf(members); ++k) {
    const Moments moments = momentsOf(pick(values, members[k]));
    means[k] = moments.mean;
    if (moments.count > 1) squares += moments.variance * (moments.count - 1);
    count += moments.count;
  }
  const double centre = momentsOf(std::span<const double>(means)).mean;
  // The small constant keeps genes that hardly vary at all from coming first.
  const double spread = std::sqrt(squares / std::max(1, count - sizeOf(members))) + 0.05;
  for (int k = 0; k < sizeOf(members); ++k) separations[k] = std::abs(means[k] - centre) / spread;
}

}  // namespace

Centroids matchCentroids(const Cohort& file, const Cohort& cohort, Notes& notes) {
  requireClassCount(sizeOf(file.samples), "A centroid file, which has one column for each class,");
  const Matrix<double> values = file.values().cast<double>();
  const GeneMatch match = sharedGenes(file, cohort);
  Centroids centroids{.classes = file.samples};
  Indices kept;
  std::vector<bool> used(file.genes.size());
  for (int i = 0; i < sizeOf(match.rows); ++i) {
    if (!isUsable(values.row(match.others[i]), cohort, match.rows[i])) continue;
    centroids.rows.push_back(match.rows[i]);
    used[kept.emplace_back(match.others[i])] = true;
  }
  centroids.missingGenes = pick(file.genes, indicesWhere(sizeOf(used), [&](int gene) { return !used[gene]; }));
  const int needed = std::max(fewestGenes, (sizeOf(file.genes) + 1) / 2);
  if (sizeOf(kept) < needed) {
    refuse("Only ", sizeOf(kept), " of the centroids' ", counted(sizeOf(file.genes), "gene"), " (",
           listed(file.genes, 3), ") are in the cohort (", listed(cohort.genes, 3), "); at least ", needed,
           " are needed.");
  }
  if (!centroids.missingGenes.empty()) {
    notes.push_back(message("Used ", sizeOf(kept), " of the centroids' ", sizeOf(file.genes), " genes; missing are ",
                            listed(centroids.missingGenes, 12), "."));
  }
  finish(centroids, values.selectRows(kept), cohort);
  if (centroids.relativeToClasses)
    notes.emplace_back("The centroids were not centred, so each gene's mean over the classes was subtracted.");
  return centroids;
}

Centroids trainCentroids(const Cohort& training, const Names& labels, const Cohort& cohort, int genesPerClass,
                         Notes& notes, Progress& progress) {
  Centroids centroids{.relativeToClasses = true};
  const Names levels = Column{.text = labels}.levels();
  requireClassCount(sizeOf(levels), "The training labels");
  std::vector<Indices> members;
  for (const std::string& level : levels) {
    Indices samples = indicesWhere(sizeOf(labels), [&](int sample) { return labels[sample] == level; });
    if (sizeOf(samples) < fewestInClass) {
      notes.push_back(message("Left out the class ", level, ", which has only one training sample."));
      continue;
    }
    centroids.classes.push_back(level);
    members.push_back(std::move(samples));
  }
  requireClassCount(sizeOf(members), "Counting those with two samples or more, the training labels");

  const GeneMatch match = sharedGenes(training, cohort);
  Matrix<double> means(sizeOf(match.rows), sizeOf(members));
  Matrix<double> separations(means.rows(), means.columns());
  parallelRows(progress, means.rows(), sizeOf(labels), [&](int gene) {
    summariseClasses(training.values().row(match.others[gene]), members, means.row(gene), separations.row(gene));
  });
  Indices usable =
      indicesWhere(means.rows(), [&](int gene) { return isUsable(means.row(gene), cohort, match.rows[gene]); });
  if (sizeOf(usable) < fewestGenes) {
    refuse("The training cohort (", listed(training.genes, 3), ") and the cohort (", listed(cohort.genes, 3),
           ") share only ", counted(sizeOf(usable), "usable gene"), "; at least ", fewestGenes, " are needed.");
  }
  std::vector<bool> chosen(means.rows());
  for (int k = 0; k < means.columns(); ++k) {
    std::ranges::sort(usable, {}, [&](int gene) { return std::pair(-separations(gene, k), gene); });
    for (const int gene : usable | std::views::take(genesPerClass)) chosen[gene] = true;
  }
  const Indices kept = indicesWhere(means.rows(), [&](int gene) { return chosen[gene]; });
  centroids.rows = pick(match.rows, kept);
  finish(centroids, means.selectRows(kept), cohort);
  notes.push_back(message("Trained ", counted(means.columns(), "centroid"), " over ", counted(sizeOf(kept), "gene"),
                          " on ", counted(sizeOf(labels) - std::ranges::count(labels, ""), "labelled sample"), "."));
  return centroids;
}

Matrix<double> correlateWithCentroids(const Matrix<double>& samples, std::span<const double> centres,
                                      const Centroids& centroids, Progress& progress) {
  const int genes = samples.columns();
  const int classes = centroids.values.rows();
  std::vector<std::vector<double>> classRanks;
  classRanks.reserve(classes);
  for (int k = 0; k < classes; ++k) classRanks.push_back(ranksOf(centroids.values.row(k)));
  Matrix<double> correlations(samples.rows(), classes, missing);
  parallelRows(progress, samples.rows(), genes * classes, [&](int sample) {
    const Indices present = indicesWhere(genes, [&](int gene) { return isPresent(samples(sample, gene)); });
    if (sizeOf(present) < std::max(fewestGenes, (genes + 1) / 2) || momentsOf(samples.row(sample)).variance == 0)
      return;
    std::vector<double> centred;
    for (const int gene : present) centred.push_back(samples(sample, gene) - centres[gene]);
    const std::vector<double> ranks = ranksOf(centred);
    for (int k = 0; k < classes; ++k) {
      correlations(sample, k) = sizeOf(present) == genes ? pearson(ranks, classRanks[k])
                                                         : pearson(ranks, ranksOf(pick(classRanks[k], present)));
    }
  });
  return correlations;
}

std::optional<int> closestClass(const Matrix<double>& correlations, int sample) {
  const auto row = correlations.row(sample);
  if (std::isnan(row[0])) return {};
  return std::ranges::max_element(row) - row.begin();
}

std::vector<Indices> classMembers(const Matrix<double>& correlations) {
  std::vector<Indices> members(correlations.columns());
  for (int sample = 0; sample < correlations.rows(); ++sample) {
    if (const auto closest = closestClass(correlations, sample)) members[*closest].push_back(sample);
  }
  return members;
}

}  // namespace exprism
