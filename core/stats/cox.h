#pragma once

#include "stats/regression.h"
#include "stats/survival.h"

namespace exprism {

enum class Ties : std::uint8_t { Efron, Breslow };
constexpr auto namesOf(Ties) { return std::array{"efron", "breslow"}; }

/// Cox's partial likelihood. It has one mean for each event: that of the subjects then at risk.
class CoxLikelihood : public Likelihood {
 public:
  /// Subjects are at risk only within their own stratum. Without strata there is one.
  CoxLikelihood(const FollowUp& followUp, Ties ties, const std::vector<Indices>& strata = {});

  [[nodiscard]] int subjects() const override { return subjects_; }
  [[nodiscard]] LikelihoodAt at(std::span<const double> predictor) const override;
  [[nodiscard]] std::vector<double> means(const LikelihoodAt& at, std::span<const double> term) const override;

  /// The subject of each event.
  [[nodiscard]] const Indices& failing() const { return failing_; }
  /// Each subject's expected events, counting each event by its weight; by 1 if none are given.
  [[nodiscard]] std::vector<double> expected(const LikelihoodAt& at, std::span<const double> eventWeights = {}) const;

 private:
  /// An event's risk set, as positions in its stratum's order: all from `survivors` on, and those from `begin` up to
  /// there, who fail with it, in the share that Efron's method leaves at risk.
  struct RiskSet {
    int begin;
    int survivors;
    double share;
  };
  struct Stratum {
    /// By time; at one time, events first.
    Indices order;
    std::vector<RiskSet> riskSets;
  };

  template <class Value>
  [[nodiscard]] std::vector<double> sumsOverRiskSets(Value valueOf) const;

  int subjects_;
  std::vector<Stratum> strata_;
  Indices failing_;
};

/// Cox's proportional-hazards regression, as R's coxph. The follow-up must outlive it.
class CoxModel : public Regression {
 public:
  CoxModel(const FollowUp& followUp, Matrix<double> terms, Ties ties, Progress& progress,
           const std::vector<Indices>& strata = {});

  /// For each set of terms, the score test that their effects drift with Kaplan-Meier time, as R's cox.zph.
  [[nodiscard]] std::vector<ChiSquaredTest> testProportionality(const std::vector<Indices>& termSets) const;

 private:
  const FollowUp& followUp_;
};

/// The hazard of the members, given by position, against that of the other subjects.
std::optional<RatioEstimate> hazardAgainstRest(const FollowUp& followUp, std::span<const int> members,
                                               double confidence, Progress& progress);

}  // namespace exprism
