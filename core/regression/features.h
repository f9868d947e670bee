#pragma once

#include "base/summary.h"
#include "regression/model_terms.h"

// The many variables that a screen tests, or a risk model chooses from.
namespace exprism {

enum class FeatureSource : std::uint8_t { Genes, Variables };
constexpr auto namesOf(FeatureSource) { return std::array{"genes", "variables"}; }

struct FeatureOptions {
  std::optional<FeatureSource> among;
  Names only;

  void describe(OptionSheet& sheet);
};

class Features {
 public:
  /// Refuses if there are none.
  Features(const VariableFinder& finder, const FeatureOptions& options, Notes& notes);

  [[nodiscard]] int size() const { return sizeOf(names_); }
  [[nodiscard]] FeatureSource source() const { return source_; }
  [[nodiscard]] const std::string& name(int feature) const { return names_[feature]; }
  [[nodiscard]] VariableKind kind(int feature) const { return kinds_[feature]; }
  /// The table's rows that were measured, ascending.
  [[nodiscard]] Indices measuredRows(Notes& notes) const;
  /// Centred values at the given rows, with 0 where one is missing. Returns the moments of those present.
  Moments centred(int feature, std::span<const int> rows, std::span<double> values) const;
  /// Those of the given rows, by position, that have a value.
  [[nodiscard]] Indices known(int feature, std::span<const int> rows) const;

 private:
  void takeGenes(const VariableFinder& finder, const Names& only, Notes& notes);
  void takeVariables(const VariableFinder& finder, const Names& only);

  FeatureSource source_;
  Names names_;
  std::vector<VariableKind> kinds_;
  Handle<Matrix<float>> matrix_;
  /// Where in the matrix each feature is, and each row of the table.
  Indices matrixRows_;
  Indices matrixColumns_;
};

}  // namespace exprism
