#include "prepare/combat.h"

#include <Eigen/Cholesky>
#include <cmath>

#include "base/eigen.h"
#include "base/error.h"
#include "base/parallel.h"
#include "base/summary.h"
#include "io/repeats.h"

namespace exprism {
namespace {

using Term = std::vector<double>;

Term indicatorOf(const Indices& members, int samples) {
  Term term(samples);
  for (const int sample : members) term[sample] = 1;
  return term;
}

/// One term for a measurement, whose mean fills its gaps; else one for each level but the first, "missing" included.
std::vector<Term> termsOfCovariate(const Column& column) {
  constexpr std::size_t mostNumberedLevels = 6;
  if (column.isNumeric() && column.levels().size() > mostNumberedLevels) {
    const Moments moments = momentsOf(column.numbers);
    Term term = column.numbers;
    for (double& value : term) value = std::isnan(value) ? 0 : (value - moments.mean) / std::sqrt(moments.variance);
    return {term};
  }
  Names labels = column.text;
  std::ranges::replace(labels, std::string(), std::string("NA"));
  const std::vector<Indices> levels = rowsByName(labels);
  std::vector<Term> terms;
  terms.reserve(levels.size());
  for (const Indices& level : std::span(levels).subspan(1)) terms.push_back(indicatorOf(level, sizeOf(labels)));
  return terms;
}

/// Least squares on the terms, over the samples that have a value.
class TermFit {
 public:
  TermFit(const std::vector<Term>& terms, const Indices& samples) : terms_(terms), samples_(samples) {
    Eigen::MatrixXd products = Eigen::MatrixXd::Zero(sizeOf(terms), sizeOf(terms));
    for (int a = 0; a < sizeOf(terms); ++a) {
      for (int b = 0; b <= a; ++b) {
        for (const int sample : samples) products(a, b) += terms[a][sample] * terms[b][sample];
      }
    }
    factors_.compute(products);
  }

  [[nodiscard]] bool isDetermined() const { return factors_.vectorD().minCoeff() > 1e-8; }

  [[nodiscard]] Eigen::VectorXd coefficients(std::span<const float> values) const {
    Eigen::VectorXd sums(sizeOf(terms_));
    for (int k = 0; k < sizeOf(terms_); ++k) {
      double sum = 0;
      for (const int sample : samples_) sum += terms_[k][sample] * values[sample];
      sums[k] = sum;
    }
    return factors_.solve(sums);
  }

 private:
  const std::vector<Term>& terms_;
  const Indices& samples_;
  Eigen::LDLT<Eigen::MatrixXd> factors_;
};

/// A batch's effect on one standardised gene.
struct BatchShift {
  int count = 0;
  double mean = 0;
  double variance = 1;
};

/// One gene's model, without the batches.
struct StandardisedGene {
  double level = 0;
  std::vector<double> slopes;
  double deviation = 0;
  /// One for each batch; empty if the gene cannot be adjusted.
  std::vector<BatchShift> shifts;
};

class Combat {
 public:
  Combat(const std::vector<Indices>& batches, const std::vector<const Column*>& covariates, int samples)
      : batches_(batches),
        everyone_(allIndices(samples)),
        shiftsOnly_(std::ranges::any_of(batches, [](const Indices& batch) { return batch.size() == 1; })) {
    for (const Indices& batch : batches) terms_.push_back(indicatorOf(batch, samples));
    for (const Column* covariate : covariates) {
      for (Term& term : termsOfCovariate(*covariate)) terms_.push_back(std::move(term));
      if (sizeOf(terms_) >= samples || !TermFit(terms_, everyone_).isDetermined()) {
        refuse(covariate->name, " cannot be protected: the batches", covariates.size() > 1 ? " and other columns" : "",
               " determine it, so its effect cannot be told from theirs.");
      }
    }
  }

  int adjust(Matrix<float>& values, Progress& progress) const {
    const TermFit complete(terms_, everyone_);
    const bool anyMissing = std::ranges::any_of(values.cells(), [](float value) { return std::isnan(value); });
    std::vector<StandardisedGene> genes(values.rows());
    parallelRows(progress, values.rows(), values.columns(),
                 [&](int gene) { genes[gene] = standardised(values.row(gene), complete, anyMissing); });
    const Indices usable = indicesWhere(values.rows(), [&](int gene) { return !genes[gene].shifts.empty(); });
    if (usable.size() < 2) refuse("ComBat needs at least two genes that vary within every batch.");
    parallelFor(progress, sizeOf(batches_), [&](int batch) {
      std::vector<BatchShift> shifts;
      shifts.reserve(usable.size());
      for (const int gene : usable) shifts.push_back(genes[gene].shifts[batch]);
      shifts = shrunk(shifts);
      for (int i = 0; i < sizeOf(usable); ++i) genes[usable[i]].shifts[batch] = shifts[i];
    });
    parallelRows(progress, sizeOf(usable), values.columns(),
                 [&](int i) { removeShifts(values.row(usable[i]), genes[usable[i]]); });
    return values.rows() - sizeOf(usable);
  }

 private:
  [[nodiscard]] double expected(const StandardisedGene& gene, int sample) const {
    double value = gene.level;
    for (int k = 0; k < sizeOf(gene.slopes); ++k) value += gene.slopes[k] * terms_[batches_.size() + k][sample];
    return value;
  }

  [[nodiscard]] StandardisedGene standardised(std::span<const float> row, const TermFit& complete,
                                              bool anyMissing) const {
    for (const Indices& batch : batches_) {
      if (batch.size() > 1 && !(momentsOf(pick(row, batch)).variance > 0)) return {};
    }
    const Indices present = indicesWhere(sizeOf(row), [&](int sample) { return !std::isnan(row[sample]); });
    std::optional<TermFit> partial;
    const TermFit& fit = present.size() == row.size() ? complete : partial.emplace(terms_, present);
    if (!fit.isDetermined()) return {};
    const Eigen::VectorXd coefficients = fit.coefficients(row);
    const std::span<const double> all(coefficients.data(), terms_.size());
    StandardisedGene gene{.slopes = {all.begin() + sizeOf(batches_), all.end()}};
    for (int batch = 0; batch < sizeOf(batches_); ++batch)
      gene.level += all[batch] * sizeOf(batches_[batch]) / sizeOf(row);
    double squares = 0;
    for (const Indices& batch : batches_) {
      std::vector<double> residuals;
      residuals.reserve(batch.size());
      for (const int sample : batch) residuals.push_back(row[sample] - expected(gene, sample));
      const Moments moments = momentsOf(residuals);
      gene.shifts.push_back({moments.count, moments.mean, moments.variance});
      if (moments.count > 1) squares += moments.variance * (moments.count - 1);
    }
    // sva divides by one less if any value of the matrix is missing.
    gene.deviation = std::sqrt(squares / (sizeOf(present) - (anyMissing ? 1 : 0)));
    if (!(gene.deviation > 1e-9)) return {};
    for (BatchShift& shift : gene.shifts) {
      shift.mean /= gene.deviation;
      shift.variance /= gene.deviation * gene.deviation;
    }
    return gene;
  }

  /// Draws one batch's effects towards their mean over the genes: normal prior for shifts, inverse gamma for scales.
  [[nodiscard]] std::vector<BatchShift> shrunk(const std::vector<BatchShift>& observed) const {
    const auto momentsOver = [&](double BatchShift::* field) {
      std::vector<double> each(observed.size());
      std::ranges::transform(observed, each.begin(), field);
      return momentsOf(each);
    };
    const Moments means = momentsOver(&BatchShift::mean);
    const auto posteriorMean = [&](double mean, int count, double variance) {
      return (means.variance * count * mean + variance * means.mean) / (means.variance * count + variance);
    };
    std::vector<BatchShift> shifts = observed;
    if (shiftsOnly_) {
      for (BatchShift& shift : shifts) shift = {shift.count, posteriorMean(shift.mean, 1, 1), 1};
      return shifts;
    }
    const Moments variances = momentsOver(&BatchShift::variance);
    const double shape = 2 + variances.mean * variances.mean / std::max(variances.variance, 1e-12);
    const double scale = variances.mean * (shape - 1);
    constexpr double tolerance = 1e-4;
    constexpr int mostRounds = 1000;
    double change = 1;
    for (int round = 0; round < mostRounds && change > tolerance; ++round) {
      change = 0;
      for (int gene = 0; gene < sizeOf(shifts); ++gene) {
        const auto [count, ownMean, ownVariance] = observed[gene];
        BatchShift& shift = shifts[gene];
        const double mean = posteriorMean(ownMean, count, shift.variance);
        const double squares = (count - 1) * ownVariance + count * (ownMean - mean) * (ownMean - mean);
        const double variance = (squares / 2 + scale) / (count / 2.0 + shape - 1);
        // The signed divisor is sva's: stopping at the same round gives the same digits.
        change = std::max({change, std::abs(mean - shift.mean) / shift.mean, std::abs(variance / shift.variance - 1)});
        shift = {count, mean, variance};
      }
    }
    return shifts;
  }

  void removeShifts(std::span<float> row, const StandardisedGene& gene) const {
    for (int batch = 0; batch < sizeOf(batches_); ++batch) {
      const double shift = gene.shifts[batch].mean * gene.deviation;
      const double spread = std::sqrt(gene.shifts[batch].variance);
      for (const int sample : batches_[batch]) {
        const double centre = expected(gene, sample);
        row[sample] = static_cast<float>(centre + (row[sample] - centre - shift) / spread);
      }
    }
  }

  const std::vector<Indices>& batches_;
  Indices everyone_;
  bool shiftsOnly_;
  /// The batches' indicators, then the covariates.
  std::vector<Term> terms_;
};

}  // namespace

int combat(Matrix<float>& values, const std::vector<Indices>& batches, const std::vector<const Column*>& covariates,
           Progress& progress) {
  progress.stage("Correcting batches");
  return Combat(batches, covariates, values.columns()).adjust(values, progress);
}

}  // namespace exprism
