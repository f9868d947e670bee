#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/indices.h"
#include "base/matrix.h"

// The three kinds of data that live in the module's memory, and the groups that methods find in them.
namespace exprism {

/// Callers outside the module hold such an object by a number. It never changes once made.
template <class T>
using Handle = std::shared_ptr<const T>;

template <class T>
Handle<T> hold(T value) {
  return std::make_shared<const T>(std::move(value));
}

struct Column {
  std::string name;
  /// As written, one for each row; empty where missing.
  Names text;
  /// Filled only if every value present is a number; NaN where missing.
  std::vector<double> numbers;

  [[nodiscard]] bool isNumeric() const { return !numbers.empty(); }
  /// The distinct values present: in numerical order if numeric, else in alphabetical order.
  [[nodiscard]] Names levels() const;
};

/// Clinical data, class labels, a probe map or a manifest.
struct Table {
  Names ids;
  std::vector<Column> columns;
  /// For each row, where known: the patient it came from, and whether it is a primary tumour.
  Names patients;
  std::vector<bool> primary;

  /// By exact name, else ignoring case; null if there is none.
  [[nodiscard]] const Column* find(std::string_view name) const;
  /// As find, but refuses with a list of the columns there are.
  [[nodiscard]] const Column& column(std::string_view name) const;
};

enum class Scale : std::uint8_t { Counts, Linear, Log, ZScore };
constexpr auto namesOf(Scale) { return std::array{"counts", "linear", "log", "z-score"}; }

class GeneDirectory;
struct Provenance;

/// Any named matrix: expression, components, centroids or beta values. Names are unique on each side.
struct Cohort {
  Names genes;
  Names samples;
  /// Genes in rows. Cohorts that differ only in names or clinical data share it.
  Handle<Matrix<float>> matrix;
  Scale scale = Scale::Log;
  /// One row for each sample, in the same order; null if there is none.
  Handle<Table> clinical;
  /// Lets its genes be found under their other names; null matches by spelling alone.
  Handle<GeneDirectory> directory;
  /// What merging and preparation made it from; null for a cohort as read.
  Handle<Provenance> provenance;

  [[nodiscard]] const Matrix<float>& values() const { return *matrix; }
};

struct GeneSet {
  std::string name;
  std::string description;
  Names genes;
};

struct GeneSets {
  std::vector<GeneSet> sets;
};

/// A list of names that many groups have in common, held once.
class SharedNames {
 public:
  SharedNames() = default;
  SharedNames(Names names) : names_(hold(std::move(names))) {}

  [[nodiscard]] bool empty() const { return names().empty(); }
  [[nodiscard]] const Names& names() const {
    static const Names none;
    return names_ ? *names_ : none;
  }

 private:
  Handle<Names> names_;
};

/// What every discovery method yields. Groups may overlap; genes may be empty.
struct Group {
  std::string name;
  Names samples;
  Names genes;
  /// Those of `genes` that are lower in the group than in the rest. The others are higher.
  Names down;
  /// The samples that could have been in it; its "rest" is the others among them. Empty if not known.
  SharedNames population;
  /// The genes that could have been among its genes. Empty if not known.
  SharedNames universe;
};

/// One group for each level of a column.
std::vector<Group> groupsByLevel(const Table& table, const Column& column);

/// ASCII only, as gene symbols and identifiers are.
std::string lowerCase(std::string_view text);

}  // namespace exprism
