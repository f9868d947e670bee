#pragma once

#include "regression/model_terms.h"
#include "regression/random_signatures.h"

// What Cox and logistic regression have in common: the choice of terms, and the questions put to the fitted model.
namespace exprism {

struct ModelOptions {
  std::optional<std::string> by;
  std::optional<Cut> cut;
  std::vector<double> cutAt;
  CovariateOptions adjust;
  Names interactions;
  Names references;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

/// What the variables of interest add to the others, on the same patients.
struct AddedValue {
  /// The groups or the variable in `by`; else the covariates that are not clinical columns; else all covariates.
  Names variables;
  Names over;
  /// The likelihood-ratio test between the two models.
  ChiSquaredTest test;
  /// The test's p, unless events are few and shuffling the variables among the patients gives a larger one.
  double p = 1;
  bool shuffled = false;
  /// Of the model without them.
  ChiSquaredTest testWithout;
  double concordanceWithout = 0.5;
};

/// One term of a fitted model, but for its ratio, which a Cox model and a logistic one name differently.
struct TermSummary {
  static constexpr bool flattened = true;

  /// Undefined for a measurement, whose ratio is for each unit.
  std::optional<std::string> level;
  int n = 0;
  /// Deaths, relapses or responses.
  int events = 0;
  Estimability estimability = Estimability::Finite;
  /// Of a measurement: its standard deviation, and the ratio for a rise of that much.
  std::optional<double> sd;
  std::optional<RatioEstimate> perSd;
};

struct SubgroupEffect {
  /// Undefined for a measurement, whose ratio is for each standard deviation of the whole cohort.
  std::optional<std::string> level;
  std::optional<RatioEstimate> ratio;
};

struct Subgroup {
  std::string name;
  int n = 0;
  int events = 0;
  /// From the same model, fitted within the subgroup.
  std::vector<SubgroupEffect> effects;
};

/// Whether the effect of the first variable of interest depends on another variable.
struct Interaction {
  std::string variable;
  std::string modifier;
  /// The likelihood-ratio test of their product terms.
  ChiSquaredTest test;
  /// The test's p, unless shuffling the subgroups among the patients gives a larger one.
  double p = 1;
  std::vector<Subgroup> subgroups;
};

class OutcomeModel {
 public:
  using OutcomeReader = std::function<ModelOutcome(const Table&, std::span<const int> eligible)>;

  /// Takes the patients who have every variable. It refers to its arguments, which must outlive it.
  OutcomeModel(const GroupsAndVariables& inputs, const ModelOptions& options, const Names& strata,
               const OutcomeReader& read, Notes& notes, Progress& progress);

  [[nodiscard]] const ModelOutcome& outcome() const { return outcome_; }
  [[nodiscard]] const std::vector<ModelVariable>& variables() const { return variables_; }
  /// The first variable of interest.
  [[nodiscard]] const ModelVariable& lead() const { return variables_[tested_[0]]; }
  [[nodiscard]] const std::vector<Indices>& strata() const { return strata_; }
  [[nodiscard]] const Names& strataNames() const { return strataNames_; }
  [[nodiscard]] Matrix<double> terms() const { return termsOf(variables_, allIndices(outcome_.size())); }

  // These take the regression on all the terms.

  /// Refuses a model in which nothing varies, and notes terms without an estimate and a shortage of events.
  void check(const Regression& fit) const;
  [[nodiscard]] double concordance(const Regression& fit) const;
  [[nodiscard]] AddedValue addedValue(const Regression& fit) const;
  [[nodiscard]] std::vector<Interaction> interactions(double confidence) const;
  /// For the first signature of interest, if there is one.
  [[nodiscard]] std::optional<RandomSignatures> againstRandom() const;

  /// As records whose terms are {TermSummary, ratio}.
  template <class Described>
  [[nodiscard]] std::vector<Described> describe(const Regression& fit, double confidence) const {
    std::vector<Described> described;
    described.reserve(variables_.size());
    int index = 0;
    for (const ModelVariable& variable : variables_) {
      described.push_back({variable.name, variable.reference});
      for (const ModelTerm& term : variable.terms) {
        const auto sd = term.level ? std::nullopt : std::optional(spreadOf(term));
        described.back().terms.push_back({{term.level, term.n, term.events, fit.estimability(index), sd,
                                           sd ? fit.ratio(index, confidence, *sd) : std::nullopt},
                                          fit.ratio(index, confidence)});
        ++index;
      }
    }
    return described;
  }

 private:
  static double spreadOf(const ModelTerm& term);
  [[nodiscard]] std::vector<ModelVariable> variablesBut(std::span<const int> left) const;
  /// On some of the subjects, who keep their strata.
  [[nodiscard]] Regression fitOf(std::span<const ModelVariable> variables, const Indices& subjects,
                                 std::span<const double> start = {}) const;
  /// The test's p or, if that is larger, the share of shuffles for which `statisticAfter` reaches its statistic.
  [[nodiscard]] double checkedByShuffling(const ChiSquaredTest& test, const Indices& subjects,
                                          const std::function<double(const Indices& order)>& statisticAfter) const;
  [[nodiscard]] Interaction interactionWith(const VariableColumn& modifier, double confidence) const;
  [[nodiscard]] Subgroup subgroupOf(std::string name, const Indices& subjects, double confidence) const;

  const ModelOptions& options_;
  Notes& notes_;
  Progress& progress_;
  VariableFinder finder_;
  std::vector<Predictor> predictors_;
  /// The positions of the variables of interest.
  Indices tested_;
  ModelOutcome outcome_;
  std::vector<ModelVariable> variables_;
  std::vector<Indices> strata_;
  Names strataNames_;
};

}  // namespace exprism
