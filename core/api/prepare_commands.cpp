// Commands that take files as read to a cohort that is ready for analysis, and that show what is in one.
#include <cmath>
#include <variant>

#include "api/command.h"
#include "base/parallel.h"
#include "io/formats/gene_sets.h"
#include "prepare/join.h"
#include "prepare/merge.h"
#include "prepare/prepare.h"

namespace exprism {
namespace {

struct JoinInputs {
  Handle<Cohort> cohort;
  std::vector<Handle<Table>> tables;
  /// The tables' file names, which may show which of several merged studies each belongs to.
  Names tableNames;
};

Joined runJoin(const JoinInputs& inputs, const JoinOptions& options, Progress&) {
  return join(*inputs.cohort, inputs.tables, options, inputs.tableNames);
}

const Command joinCommand(Role::Support, "join", "Joins clinical tables to a cohort, by sample or patient.", runJoin);

struct JoinTablesInputs {
  std::vector<Handle<Table>> tables;
};

JoinedTables runJoinTables(const JoinTablesInputs& inputs, const NoOptions&, Progress&) {
  return joinTables(inputs.tables);
}

const Command joinTablesCommand(Role::Support, "joinTables", "Joins tables of samples and of patients.", runJoinTables);

const Command mergeCommand(Role::Support, "merge", "Merges cohorts on the genes they share.", merge);

struct PoolInputs {
  std::vector<Handle<GeneSets>> collections;
};

struct PooledGeneSets {
  Handle<GeneSets> geneSets;
  Notes notes;
};

PooledGeneSets poolGeneSets(const PoolInputs& inputs, const NoOptions&, Progress&) {
  if (inputs.collections.size() == 1) return {inputs.collections[0]};
  GeneSets pooled;
  for (const auto& each : inputs.collections)
    pooled.sets.insert(pooled.sets.end(), each->sets.begin(), each->sets.end());
  Notes notes;
  makeNamesDistinct(pooled, notes);
  return {hold(std::move(pooled)), notes};
}

const Command poolCommand(Role::Support, "poolGeneSets", "Puts collections of gene sets together.", poolGeneSets);

const Command prepareCommand(Role::Support, "prepare", "Transforms, filters and centres a cohort.", prepare);

struct InspectInputs {
  Handle<Cohort> cohort;
};

struct InspectOptions {
  bool values = false;

  void describe(OptionSheet& sheet) { sheet.add("values", values, "Values", "Lists every value, gene by gene."); }
};

using Cell = std::optional<std::variant<double, std::string>>;

struct Inspection {
  Names genes;
  Names samples;
  Scale scale = Scale::Log;
  std::int64_t missingValues = 0;
  std::optional<Matrix<float>> values;
  std::map<std::string, std::vector<Cell>> clinical;
  Notes notes;
};

Inspection inspect(const InspectInputs& inputs, const InspectOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  Inspection result{cohort.genes, cohort.samples, cohort.scale};
  const Matrix<float>& values = cohort.values();
  Indices gaps(values.rows());
  parallelRows(progress, values.rows(), values.columns(), [&](int row) {
    gaps[row] = static_cast<int>(std::ranges::count_if(values.row(row), [](float value) { return std::isnan(value); }));
  });
  result.missingValues = std::reduce(gaps.begin(), gaps.end());
  if (options.values) result.values = values;
  const Handle<Table> clinical = clinicalOf(cohort);
  for (const Column& column : clinical->columns) {
    auto& cells = result.clinical[column.name];
    for (int row = 0; row < sizeOf(column.text); ++row) {
      const std::string& text = column.text[row];
      cells.push_back(text.empty() ? Cell() : column.isNumeric() ? Cell(column.numbers[row]) : Cell(text));
    }
  }
  return result;
}

const Command inspectCommand(Role::Analysis, "inspect", "Shows the genes, samples, values and clinical data as read.",
                             inspect);

struct ColumnsInputs {
  Handle<Table> table;
};

struct ColumnSummary {
  std::string name;
  bool numeric = false;
  int missing = 0;
  int levelCount = 0;
  /// The first hundred.
  Names levels;
};

struct TableSummary {
  int rows = 0;
  std::vector<ColumnSummary> columns;
};

TableSummary columns(const ColumnsInputs& inputs, const NoOptions&, Progress&) {
  TableSummary summary{sizeOf(inputs.table->ids)};
  for (const Column& column : inputs.table->columns) {
    Names levels = column.levels();
    const int levelCount = sizeOf(levels);
    levels.resize(std::min(levelCount, 100));
    summary.columns.push_back(
        {column.name, column.isNumeric(), static_cast<int>(std::ranges::count(column.text, "")), levelCount, levels});
  }
  return summary;
}

const Command columnsCommand(Role::Support, "columns", "Describes the columns of a table.", columns);

}  // namespace
}  // namespace exprism
