#pragma once

#include <array>
#include <optional>

#include "base/data.h"
#include "base/progress.h"
#include "stats/distributions.h"
#include "stats/symmetric_solver.h"

// Maximum likelihood on a linear predictor, for Cox and logistic regression alike.
namespace exprism {

/// A log-likelihood and its derivatives with respect to each subject's linear predictor.
struct LikelihoodAt {
  double log = 0;
  /// The gradient: observed less expected events.
  std::vector<double> residuals;
  /// The negative Hessian is diag(weights), less the products of the `Likelihood::means`.
  std::vector<double> weights;
  /// exp(predictor)
  std::vector<double> risks;
  /// What each mean divides by.
  std::vector<double> totals;
  /// Of a logistic model; 0 otherwise.
  double intercept = 0;
};

/// One that adding a constant to every predictor leaves unchanged. Safe on any thread.
class Likelihood {
 public:
  virtual ~Likelihood() = default;

  [[nodiscard]] virtual int subjects() const = 0;
  [[nodiscard]] virtual LikelihoodAt at(std::span<const double> predictor) const = 0;
  /// Weighted means m of a term x, such that its information is sum(weights * x * x) - sum(m * m).
  [[nodiscard]] virtual std::vector<double> means(const LikelihoodAt& at, std::span<const double> term) const = 0;
};

/// Redundant: constant, or determined by earlier terms. Infinite: the likelihood rises without end, as when one
/// level has no events.
enum class Estimability : std::uint8_t { Finite, Redundant, Infinite };
constexpr auto namesOf(Estimability) { return std::array{"finite", "redundant", "infinite"}; }

/// A hazard or odds ratio, with Wald's interval and test.
struct RatioEstimate {
  double coefficient = 0;
  double standardError = 0;
  double ratio = 1;
  double lower = 1;
  double upper = 1;
  double z = 0;
  double p = 1;
};

class Regression {
 public:
  /// One row of complete values for each term, of which there may be none, and one column for each subject.
  /// `start` may hold the coefficients of a model of the first few terms, which saves most of the steps.
  Regression(Handle<Likelihood> likelihood, Matrix<double> terms, Progress& progress,
             std::span<const double> start = {});

  [[nodiscard]] bool converged() const { return converged_; }
  [[nodiscard]] Estimability estimability(int term) const { return estimability_[term]; }
  /// For a rise of `step` in the term. Nothing unless the term is finite.
  [[nodiscard]] std::optional<RatioEstimate> ratio(int term, double confidence = 0.95, double step = 1) const;
  /// For each unit of each term.
  [[nodiscard]] std::vector<double> coefficients() const;
  /// Centred on 0.
  [[nodiscard]] std::vector<double> linearPredictor() const { return predictorAt(coefficients_); }

  [[nodiscard]] ChiSquaredTest likelihoodRatioTest() const;
  /// Against a model of some of these terms, on the same subjects.
  [[nodiscard]] ChiSquaredTest likelihoodRatioTest(const Regression& smaller) const;
  [[nodiscard]] ChiSquaredTest waldTest() const;
  [[nodiscard]] ChiSquaredTest scoreTest() const { return scoreTest_; }
  /// The score test of one more term, as a signed z; nothing if the model's terms determine it. Safe on any thread.
  [[nodiscard]] std::optional<double> scoreOf(std::span<const double> term) const;

 protected:
  struct Derivatives {
    LikelihoodAt at;
    /// Of each term, in rows.
    Matrix<double> means;
    std::vector<double> score;
    Matrix<double> information;
  };

  /// The sum over subjects of weight * x * x', less that over the means of meanWeight * m * m'.
  [[nodiscard]] Matrix<double> informationWith(std::span<const double> weights, const Matrix<double>& means,
                                               std::span<const double> meanWeights) const;
  [[nodiscard]] std::vector<double> scoreWith(std::span<const double> residuals) const;
  [[nodiscard]] const Likelihood& likelihood() const { return *likelihood_; }
  [[nodiscard]] const Derivatives& fitted() const { return best_; }
  [[nodiscard]] const SymmetricSolver& solver() const { return solver_; }

 private:
  [[nodiscard]] std::vector<double> predictorAt(std::span<const double> coefficients) const;
  [[nodiscard]] Derivatives derivativesAt(LikelihoodAt at) const;
  void standardiseTerms();
  void setAsideRedundantTerms();
  void startFrom(std::span<const double> start);
  void maximise();

  Handle<Likelihood> likelihood_;
  mutable Progress progress_;
  /// Standardised; the coefficients and variances are on that scale.
  Matrix<double> terms_;
  std::vector<double> scales_;
  std::vector<double> coefficients_;
  std::vector<double> variances_;
  std::vector<Estimability> estimability_;
  Derivatives best_;
  SymmetricSolver solver_{Matrix<double>()};
  double nullLogLikelihood_ = 0;
  ChiSquaredTest scoreTest_;
  bool converged_ = false;
};

}  // namespace exprism
