#include "discover/subtype/main_contrast.h"

#include <cmath>

#include "base/simd.h"
#include "base/summary.h"
#include "cluster/svd.h"
#include "io/text.h"

namespace exprism {
namespace {

constexpr int leadingGeneCount = 20;

/// Each gene's slope on ESR1 across the classes.
std::vector<double> receptorDirection(const Matrix<double>& classes, int receptor) {
  const Matrix<double> byGene = classes.transposed();
  const double centre = momentsOf(byGene.row(receptor)).mean;
  std::vector<double> direction(classes.columns());
  for (int k = 0; k < classes.rows(); ++k) {
    simd::addScaled(direction.data(), classes.row(k).data(), classes(k, receptor) - centre, sizeOf(direction));
  }
  return direction;
}

std::pair<int, int> furthestClasses(const Matrix<double>& classes) {
  std::pair furthest(0, 1);
  double largest = 0;
  for (int a = 0; a < classes.rows(); ++a) {
    for (int b = a + 1; b < classes.rows(); ++b) {
      double distance = 0;
      for (int gene = 0; gene < classes.columns(); ++gene) distance += std::pow(classes(a, gene) - classes(b, gene), 2);
      if (distance > largest) furthest = {a, b};
      largest = std::max(largest, distance);
    }
  }
  return furthest;
}

}  // namespace

void centreRows(Matrix<double>& matrix) {
  for (int row = 0; row < matrix.rows(); ++row) {
    const double mean = momentsOf(std::span<const double>(matrix.row(row))).mean;
    for (double& value : matrix.row(row)) value = std::isnan(value) ? 0 : value - mean;
  }
}

Matrix<double> residualsByGene(const Matrix<double>& samples) {
  Matrix<double> byGene = samples.transposed();
  centreRows(byGene);
  Matrix<double> bySample = byGene.transposed();
  centreRows(bySample);
  return bySample.transposed();
}

Matrix<double> axesAmongClasses(const Centroids& centroids, Progress& progress) {
  const Matrix<float> contrasts = residualsByGene(centroids.values).transposed().cast<float>();
  return truncatedSvd(contrasts, std::min(contrasts.rows() - 1, contrasts.columns()), progress).right;
}

MainContrast::MainContrast(const Matrix<double>& samples, const Centroids& centroids)
    : residuals_(residualsByGene(samples)) {
  if (centroids.receptor) {
    direction_ = receptorDirection(centroids.values, *centroids.receptor);
    name_ = "ER-positive and ER-negative";
  } else {
    const auto [a, b] = furthestClasses(centroids.values);
    for (int gene = 0; gene < samples.columns(); ++gene)
      direction_.push_back(centroids.values(a, gene) - centroids.values(b, gene));
    name_ = message(centroids.classes[a], " and ", centroids.classes[b]);
  }
  // With the samples' means removed, only a gene's departure from the mean direction can show.
  const double mean = momentsOf(direction_).mean;
  for (double& entry : direction_) entry -= mean;
  leadingGenes_ = orderOf(direction_, [](double a, double b) { return std::abs(a) > std::abs(b); });
  leadingGenes_.resize(std::min(leadingGeneCount, sizeOf(leadingGenes_)));
}

Sides MainContrast::split() const {
  const int count = residuals_.columns();
  std::vector<double> scores(count);
  for (const int gene : leadingGenes_)
    simd::addScaled(scores.data(), residuals_.row(gene).data(), direction_[gene], count);
  const Indices order = orderOf(scores);
  int cut = 0;
  double best = 0;
  double sum = 0;
  for (int below = 1; below < count; ++below) {
    // The scores sum to zero, so this is proportional to the variance between the two sides.
    sum += scores[order[below - 1]];
    const double between = sum * sum / below / (count - below);
    if (between > best) cut = below;
    best = std::max(best, between);
  }
  return {{order.begin() + cut, order.end()}, {order.begin(), order.begin() + cut}};
}

SplitEvidence MainContrast::evidenceFor(const Sides& sides) const {
  if (sides.minority() < 2) return {};
  std::vector<double> differences;
  std::vector<double> effects;
  for (int gene = 0; gene < residuals_.rows(); ++gene) {
    const Moments high = momentsOf(pick(residuals_.row(gene), sides.high));
    const Moments low = momentsOf(pick(residuals_.row(gene), sides.low));
    const double pooled =
        (high.variance * (high.count - 1) + low.variance * (low.count - 1)) / (high.count + low.count - 2);
    differences.push_back(high.mean - low.mean);
    effects.push_back(std::copysign(1.0, direction_[gene]) * differences.back() / std::sqrt(pooled + 1e-12));
  }
  return {pearson(differences, direction_), momentsOf(pick(effects, leadingGenes_)).mean};
}

std::optional<Sides> sidesOfReceptorColumn(const Column& column) {
  Sides sides;
  for (int row = 0; row < sizeOf(column.text); ++row) {
    const std::string& text = column.text[row];
    std::string letters = squashed(text);
    if (letters.starts_with("er")) letters.erase(0, 2);
    if (isAnyOf(letters, {"pos", "positive", "p", "1", "yes", "true"}) || (letters.empty() && text.ends_with('+')))
      sides.high.push_back(row);
    if (isAnyOf(letters, {"neg", "negative", "n", "0", "no", "false"}) || (letters.empty() && text.ends_with('-')))
      sides.low.push_back(row);
  }
  if (2 * (sides.high.size() + sides.low.size()) < column.text.size()) return std::nullopt;
  return sides;
}

const Column* findReceptorColumn(const Table& table) {
  const auto found = std::ranges::find_if(table.columns, [](const Column& column) {
    return hasAnyOf(wordsOf(column.name), {"er", "erstatus", "estrogen", "oestrogen"}) && sidesOfReceptorColumn(column);
  });
  return found == table.columns.end() ? nullptr : &*found;
}

}  // namespace exprism
