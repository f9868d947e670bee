#include "discover/decompose/classes.h"

#include "discover/decompose/components.h"

namespace exprism {
namespace {

const Column& classColumnOf(const Table& table, const std::optional<std::string>& name) {
  if (name) return table.column(*name);
  for (const char* usual : {"perturbation", "class", "cell_type"}) {
    if (const Column* column = table.find(usual)) return *column;
  }
  const Indices repeating = indicesWhere(sizeOf(table.columns), [&](int column) {
    const int levels = sizeOf(table.columns[column].levels());
    return levels > 1 && levels < sizeOf(table.ids);
  });
  if (repeating.size() == 1) return table.columns[repeating.front()];
  if (table.columns.size() == 1) return table.columns.front();
  Names names;
  for (const Column& column : table.columns) names.push_back(column.name);
  refuse("Say with \"Class column\" (for a reference, \"Types\") which column names the classes: ", listed(names), ".");
}

}  // namespace

SampleClasses classesOf(const Cohort& experiment, const Handle<Table>& table,
                        const std::optional<std::string>& columnName, const Names& only, Notes& notes) {
  if (!table || table->columns.empty())
    refuse("Perturbations and pure samples need a table of classes, with a row for each sample.");
  const Column& column = classColumnOf(*table, columnName);
  const NameIndex rows(table->ids);
  Column own{.name = column.name};
  for (const auto& sample : experiment.samples) {
    const int row = rows.find(sample);
    own.text.push_back(row == NameIndex::absent ? std::string() : column.text[row]);
  }
  if (const auto unlabelled = std::ranges::count(own.text, std::string()); unlabelled > 0) {
    notes.push_back(message("Left out ", counted(unlabelled, "sample"), " of the experiment with no class."));
  }
  const Names levels = own.levels();
  SampleClasses classes{pick(levels, chosenComponents(levels, only))};
  const NameIndex index(classes.names);
  classes.samples = indicesWhere(sizeOf(own.text), [&](int i) { return index.find(own.text[i]) != NameIndex::absent; });
  for (const int sample : classes.samples) classes.labels.push_back(index.find(own.text[sample]));
  if (sizeOf(classes.names) < 2 || sizeOf(classes.samples) < 3) {
    refuse("An experiment needs at least 3 samples in 2 or more classes. The column \"", column.name, "\" puts ",
           counted(sizeOf(classes.samples), "sample"), " of ", listed(experiment.samples, 3), " into ",
           counted(sizeOf(classes.names), "class", "classes"), ".");
  }
  return classes;
}

SampleClasses classesOf(const DecomposeInputs& inputs, const ComponentOptions& options, Notes& notes) {
  const Cohort& experiment = **inputs.perturbations;
  return classesOf(experiment, inputs.classes.value_or(experiment.clinical), options.classColumn, options.only, notes);
}

}  // namespace exprism
