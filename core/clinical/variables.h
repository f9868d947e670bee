#pragma once

#include <variant>

#include "base/progress.h"
#include "base/variable.h"
#include "clinical/signature.h"

// The one way from a typed name to a value for each sample.
namespace exprism {

/// The inputs of a command that accepts variables.
struct VariableInputs {
  Handle<Table> clinical;
  std::optional<Handle<Cohort>> cohort;
  std::vector<VariableSet> variables;
};

/// The same, for a command that also takes groups.
struct GroupsAndVariables {
  Handle<Table> clinical;
  std::vector<Group> groups;
  std::optional<Handle<Cohort>> cohort;
  std::vector<VariableSet> variables;
};

/// A variable as one more column of the clinical table, row for row.
struct VariableColumn : Column {
  VariableKind kind = VariableKind::Column;
  /// The genes behind a gene or a signature.
  GeneSignature genes;

  /// Numbers that are quantities, not codes for categories.
  [[nodiscard]] bool isMeasured() const;
};

/// The option in which a name was typed, so that a question about the name can answer with that option.
struct TypedIn {
  std::string option;
  /// The option's whole value: a text, or a list of which `entry` holds the name.
  std::variant<std::string, Names> value;
  int entry = 0;
};

/// Finds a clinical column, a gene by any of its names, a signature, "PC1" and the like, or a given variable.
/// A kind before the name, as in "gene:AR" or "column:AR", settles which is meant; without one, a name that could be
/// two things is a question. It refers to the variable sets and the notes, which must outlive it.
class VariableFinder {
 public:
  /// Either the table or the cohort may be null; without a table the rows are the cohort's samples.
  VariableFinder(Handle<Table> clinical, Handle<Cohort> cohort, std::span<const VariableSet> sets, Notes& notes,
                 const Progress& progress);
  /// From any inputs that have `clinical`, an optional `cohort` and `variables`.
  template <class Inputs>
  VariableFinder(const Inputs& inputs, Notes& notes, const Progress& progress)
      : VariableFinder(inputs.clinical, inputs.cohort.value_or(nullptr), inputs.variables, notes, progress) {}

  [[nodiscard]] const Table& table() const { return *table_; }
  /// Null if there is no matrix.
  [[nodiscard]] const Cohort* cohort() const { return cohort_.get(); }
  [[nodiscard]] std::span<const VariableSet> sets() const { return sets_; }
  /// For each row of the table, its position among the samples, or NameIndex::absent.
  [[nodiscard]] Indices positionsAmong(const Names& samples) const;

  /// The variable that a text option names.
  [[nodiscard]] VariableColumn find(const std::string& name, const char* option) const;
  /// Those that a list option names.
  [[nodiscard]] std::vector<VariableColumn> findAll(const Names& names, const char* option) const;
  /// For a name that is only part of an option's value.
  [[nodiscard]] VariableColumn find(std::string_view name, const TypedIn& typed) const;

  /// Nothing if there is none of that kind and name.
  [[nodiscard]] std::optional<VariableColumn> lookUp(std::string_view name, VariableKind kind) const;

  /// The cohort's genes, unless the variable is a clinical column: the universe of groups that are cut from it.
  [[nodiscard]] Names genesBehind(const VariableColumn& column) const {
    return cohort_ && column.kind != VariableKind::Column ? cohort_->genes : Names();
  }
  /// The variable at the given rows, as results carry it.
  [[nodiscard]] Variable describe(const VariableColumn& column, std::span<const int> rows) const;

 private:
  [[nodiscard]] std::vector<VariableColumn> candidates(std::string_view name, std::optional<VariableKind> kind) const;
  [[nodiscard]] std::optional<VariableColumn> gene(std::string_view name) const;
  [[nodiscard]] std::optional<VariableColumn> signature(std::string_view text) const;
  [[nodiscard]] std::optional<VariableColumn> component(std::string_view name) const;
  [[nodiscard]] VariableColumn aligned(std::string name, VariableKind kind, const Names& samples,
                                       std::span<const double> values) const;
  [[noreturn]] void refuseUnknown(std::string_view name) const;

  Handle<Table> table_;
  Handle<Cohort> cohort_;
  std::span<const VariableSet> sets_;
  std::optional<GeneIndex> genes_;
  Notes& notes_;
  mutable Progress progress_;
};

}  // namespace exprism
