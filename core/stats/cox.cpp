#include "stats/cox.h"

#include <cmath>

#include "base/simd.h"

namespace exprism {

CoxLikelihood::CoxLikelihood(const FollowUp& followUp, Ties ties, const std::vector<Indices>& strata)
    : subjects_(followUp.size()) {
  for (const Indices& members : strata.empty() ? std::vector<Indices>(1, allIndices(subjects_)) : strata) {
    Stratum& stratum = strata_.emplace_back(Stratum{members});
    for (const auto& [begin, end, events] : distinctTimes(followUp.select(members))) {
      if (events == 0) continue;
      std::partition(stratum.order.begin() + begin, stratum.order.begin() + end,
                     [&](int subject) { return followUp.events[subject] != 0; });
      for (int k = 0; k < events; ++k) {
        stratum.riskSets.push_back({begin, begin + events, ties == Ties::Efron ? 1 - 1.0 * k / events : 1});
        failing_.push_back(stratum.order[begin + k]);
      }
    }
  }
}

template <class Value>
std::vector<double> CoxLikelihood::sumsOverRiskSets(Value valueOf) const {
  std::vector<double> sums(failing_.size());
  const auto onwards = std::make_unique_for_overwrite<double[]>(subjects_ + 1);
  double* next = sums.data();
  for (const auto& [order, riskSets] : strata_) {
    double sum = onwards[order.size()] = 0;
    for (int i = sizeOf(order) - 1; i >= 0; --i) onwards[i] = sum += valueOf(order[i]);
    for (const auto& [begin, survivors, share] : riskSets) {
      *next++ = share * onwards[begin] + (1 - share) * onwards[survivors];
    }
  }
  return sums;
}

LikelihoodAt CoxLikelihood::at(std::span<const double> predictor) const {
  LikelihoodAt result{.risks = std::vector<double>(subjects_)};
  std::ranges::transform(predictor, result.risks.begin(), [](double value) { return std::exp(value); });
  result.totals = sumsOverRiskSets([risks = result.risks.data()](int subject) { return risks[subject]; });
  result.weights = expected(result);
  result.residuals.resize(subjects_);
  std::ranges::transform(result.weights, result.residuals.begin(), std::negate());
  for (int event = 0; event < sizeOf(failing_); ++event) {
    result.log += predictor[failing_[event]] - std::log(result.totals[event]);
    ++result.residuals[failing_[event]];
  }
  return result;
}

std::vector<double> CoxLikelihood::expected(const LikelihoodAt& at, std::span<const double> eventWeights) const {
  std::vector<double> expected(subjects_);
  int event = 0;
  for (const auto& [order, riskSets] : strata_) {
    std::vector<double> increments(order.size() + 1);
    for (const auto& [begin, survivors, share] : riskSets) {
      const double increment = (eventWeights.empty() ? 1 : eventWeights[event]) / at.totals[event];
      increments[begin] += share * increment;
      increments[survivors] += (1 - share) * increment;
      ++event;
    }
    double hazard = 0;
    for (int i = 0; i < sizeOf(order); ++i) expected[order[i]] = at.risks[order[i]] * (hazard += increments[i]);
  }
  return expected;
}

std::vector<double> CoxLikelihood::means(const LikelihoodAt& at, std::span<const double> term) const {
  std::vector<double> means =
      sumsOverRiskSets([risks = at.risks.data(), term](int subject) { return risks[subject] * term[subject]; });
  std::ranges::transform(means, at.totals, means.begin(), std::divides());
  return means;
}

CoxModel::CoxModel(const FollowUp& followUp, Matrix<double> terms, Ties ties, Progress& progress,
                   const std::vector<Indices>& strata)
    : Regression(std::make_shared<CoxLikelihood>(followUp, ties, strata), std::move(terms), progress),
      followUp_(followUp) {}

std::vector<ChiSquaredTest> CoxModel::testProportionality(const std::vector<Indices>& termSets) const {
  const auto& partial = static_cast<const CoxLikelihood&>(likelihood());
  // Time is measured as the share who had failed just before, centred on its mean over events.
  std::vector<double> failedBefore(followUp_.size());
  double survival = 1;
  for (const auto& [begin, end, events] : distinctTimes(followUp_)) {
    std::fill(failedBefore.begin() + begin, failedBefore.begin() + end, 1 - survival);
    survival *= 1 - 1.0 * events / (followUp_.size() - begin);
  }
  std::vector<double> clock = pick(failedBefore, partial.failing());
  const double centre = std::reduce(clock.begin(), clock.end()) / sizeOf(clock);
  for (double& time : clock) time -= centre;

  std::vector<double> residuals = partial.expected(fitted().at, clock);
  const Matrix<double> linear = informationWith(residuals, fitted().means, clock);
  for (double& residual : residuals) residual = -residual;
  for (int event = 0; event < sizeOf(clock); ++event) residuals[partial.failing()[event]] += clock[event];
  const std::vector<double> score = scoreWith(residuals);
  for (double& time : clock) time *= time;
  const Matrix<double> quadratic = informationWith(partial.expected(fitted().at, clock), fitted().means, clock);

  std::vector<ChiSquaredTest> tests;
  tests.reserve(termSets.size());
  for (Indices terms : termSets) {
    std::erase_if(terms, [this](int term) { return estimability(term) != Estimability::Finite; });
    // The information about the drifts that is left once the constant effects are estimated.
    Matrix<double> information = quadratic.select(terms, terms);
    for (int a = 0; a < sizeOf(terms); ++a) {
      const std::vector<double> explained = solver().solve(linear.row(terms[a]));
      for (int b = 0; b < sizeOf(terms); ++b) {
        information(a, b) -= simd::dot(linear.row(terms[b]).data(), explained.data(), sizeOf(explained));
      }
    }
    const SymmetricSolver drift(std::move(information));
    tests.push_back(chiSquaredTest(drift.quadraticForm(pick(score, terms)), drift.rank()));
  }
  return tests;
}

std::optional<RatioEstimate> hazardAgainstRest(const FollowUp& followUp, std::span<const int> members,
                                               double confidence, Progress& progress) {
  Matrix<double> indicator(1, followUp.size());
  for (const int member : members) indicator(0, member) = 1;
  return CoxModel(followUp, std::move(indicator), Ties::Efron, progress).ratio(0, confidence);
}

}  // namespace exprism
