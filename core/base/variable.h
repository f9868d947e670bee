#pragma once

#include "base/data.h"

namespace exprism {

enum class VariableKind : std::uint8_t { Column, Gene, Signature, Component, Activity, Fraction, Score };
constexpr auto namesOf(VariableKind) {
  return std::array{"column", "gene", "signature", "component", "activity", "fraction", "score"};
}

/// One value for each sample. It has either levels and text, or numbers.
struct Variable {
  std::string name;
  Names levels;
  /// Empty where missing.
  Names text;
  std::vector<std::optional<double>> numbers;
  SharedNames samples;
  VariableKind kind = VariableKind::Column;
};

/// Numbers that one analysis computed for each sample, and that others can test by name.
struct VariableSet {
  VariableKind kind = VariableKind::Score;
  Names samples;
  Names names;
  /// values[sample][name]. A sample without values is not listed.
  std::vector<std::vector<double>> values;
};

}  // namespace exprism
