#pragma once

#include <optional>
#include <string>

#include "base/data.h"
#include "base/options.h"
#include "discover/decompose/model.h"

namespace exprism {

/// A cohort, and exactly one source of components.
struct DecomposeInputs {
  Handle<Cohort> cohort;
  /// A ready matrix, with one component in each column.
  std::optional<Handle<Cohort>> components;
  std::optional<Handle<GeneSets>> geneSets;
  /// An experiment whose class means become the components.
  std::optional<Handle<Cohort>> perturbations;
  std::optional<Handle<Table>> classes;
};

/// Which components are built, and how the data are made comparable with them.
struct ComponentOptions {
  std::optional<Normalisation> normalise;
  Names only;
  int topGenes = 70;
  std::optional<std::string> classColumn;
  int minGenes = 1;

  void describe(OptionSheet& sheet);
};

enum class PenaltyRule : std::uint8_t { Paper, Bic };
constexpr auto namesOf(PenaltyRule) { return std::array{"paper", "bic"}; }

/// At most one may be set.
struct PenaltyOptions {
  std::optional<int> nonZero;
  std::optional<double> lambda;
  std::optional<double> mu;
  std::optional<PenaltyRule> rule;

  void describe(OptionSheet& sheet, bool besideVariant);
  [[nodiscard]] int given() const {
    return nonZero.has_value() + lambda.has_value() + mu.has_value() + rule.has_value();
  }
};

struct FitOptions {
  Variant variant = Variant::L;
  PenaltyOptions penalty;
  ComponentOptions components;

  void describe(OptionSheet& sheet);
};

/// By the label that beats chance, or in one of the ways that go by the weights alone.
enum class Grouping : std::uint8_t { Label, Weights, Pattern, Single, Largest, Component };
constexpr auto namesOf(Grouping) { return std::array{"label", "weights", "pattern", "single", "largest", "component"}; }

enum class ReferenceUnits : std::uint8_t { Shared, Different };
constexpr auto namesOf(ReferenceUnits) { return std::array{"shared", "different"}; }

struct DecomposeOptions {
  FitOptions fit;
  Grouping grouping = Grouping::Label;
  std::optional<ReferenceUnits> units;
  bool estimates = true;
  bool weights = true;
  bool paths = false;

  void describe(OptionSheet& sheet);
};

}  // namespace exprism
