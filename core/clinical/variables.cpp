#include "clinical/variables.h"

#include <charconv>
#include <cmath>

#include "base/options.h"
#include "base/question.h"
#include "base/summary.h"
#include "clinical/tracks.h"
#include "cluster/svd.h"
#include "io/numbers.h"
#include "io/text.h"
#include "prepare/join.h"
#include "prepare/sample_match.h"

namespace exprism {
namespace {

/// As the quality report's defaults, so that "PC1" is the component drawn there.
constexpr int componentGenes = 2000;
constexpr int componentsFound = 10;

constexpr std::array kindsInWords{"clinical column", "gene",     "signature", "principal component",
                                  "activity",        "fraction", "score"};

/// "gene:AR" gives the kind and "AR".
std::pair<std::optional<VariableKind>, std::string_view> splitKind(std::string_view name) {
  const Names kinds = allNamesOf<VariableKind>();
  for (int kind = 0; kind < sizeOf(kinds); ++kind) {
    if (name.starts_with(kinds[kind] + ':')) {
      return {static_cast<VariableKind>(kind), trimmed(name.substr(kinds[kind].size() + 1))};
    }
  }
  return {std::nullopt, name};
}

/// By exact name, else ignoring case.
int positionOfName(const Names& names, std::string_view name) {
  auto found = std::ranges::find(names, name);
  if (found == names.end()) found = std::ranges::find(names, lowerCase(name), lowerCase);
  return found == names.end() ? NameIndex::absent : static_cast<int>(found - names.begin());
}

std::string previewOf(const VariableColumn& column) {
  if (!column.isMeasured()) return listed(column.levels());
  return message("Numbers from ", quantileOf(column.numbers, 0), " to ", quantileOf(column.numbers, 1));
}

[[noreturn]] void askWhichIsMeant(std::string_view name, const std::vector<VariableColumn>& found,
                                  const TypedIn& typed) {
  std::vector<Answer> answers;
  answers.reserve(found.size());
  for (const VariableColumn& column : found) {
    Answer answer{message("The ", kindsInWords[static_cast<int>(column.kind)], ' ', column.name), previewOf(column)};
    auto value = typed.value;
    std::string& text = value.index() == 0 ? std::get<0>(value) : std::get<1>(value)[typed.entry];
    text.insert(text.find(name), nameOf(column.kind) + ':');
    std::visit([&](const auto& held) { answer.options[typed.option] = held; }, value);
    answers.push_back(std::move(answer));
  }
  ask(message(inQuotes(name), " names more than one variable. Which is meant?"), std::move(answers));
}

}  // namespace

bool VariableColumn::isMeasured() const { return kind != VariableKind::Column || isMeasurement(*this); }

VariableFinder::VariableFinder(Handle<Table> clinical, Handle<Cohort> cohort, std::span<const VariableSet> sets,
                               Notes& notes, const Progress& progress)
    : table_(std::move(clinical)),
      cohort_(std::move(cohort)),
      sets_(sets),
      notes_(notes),
      progress_(progress.nested()) {
  if (!table_ && !cohort_) refuse("This analysis needs a clinical table.");
  if (!table_) table_ = clinicalOf(*cohort_);
  if (cohort_) genes_.emplace(*cohort_);
  for (const VariableSet& set : sets_) {
    const auto fits = [&](const std::vector<double>& row) { return row.size() == set.names.size(); };
    if (set.values.size() != set.samples.size() || !std::ranges::all_of(set.values, fits)) {
      refuse("A set of variables must have one value for each of its samples and names.");
    }
  }
}

Indices VariableFinder::positionsAmong(const Names& samples) const {
  if (samples == table_->ids) return allIndices(sizeOf(samples));
  SampleMatch match = matchSamples(table_->ids, samples);
  if (!match.collision.empty()) refuse(match.collision);
  return std::move(match.rows);
}

VariableColumn VariableFinder::aligned(std::string name, VariableKind kind, const Names& samples,
                                       std::span<const double> values) const {
  VariableColumn column{{std::move(name)}, kind};
  column.numbers.reserve(table_->ids.size());
  column.text.reserve(table_->ids.size());
  for (const int position : positionsAmong(samples)) {
    const bool known = position != NameIndex::absent && std::isfinite(values[position]);
    column.numbers.push_back(known ? values[position] : missing);
    std::array<char, 32> digits;
    column.text.emplace_back(
        digits.data(),
        known ? std::to_chars(digits.data(), digits.data() + digits.size(), values[position]).ptr : digits.data());
  }
  return column;
}

std::optional<VariableColumn> VariableFinder::gene(std::string_view name) const {
  const int row = genes_ ? genes_->find(name) : GeneIndex::absent;
  if (row == GeneIndex::absent) return std::nullopt;
  // As written, so that a typed cut of 5.1 keeps a value of 5.1 on its own side.
  std::vector<double> values(cohort_->samples.size());
  std::ranges::transform(cohort_->values().row(row), values.begin(),
                         [](float value) { return std::isfinite(value) ? asWritten(value) : value; });
  VariableColumn column = aligned(cohort_->genes[row], VariableKind::Gene, cohort_->samples, values);
  column.genes = {column.name, {row}, {1}};
  return column;
}

std::optional<VariableColumn> VariableFinder::signature(std::string_view text) const {
  std::optional<GeneSignature> read = genes_ ? readSignature(text, *genes_, notes_) : std::nullopt;
  if (!read) return std::nullopt;
  VariableColumn column = aligned(read->name, VariableKind::Signature, cohort_->samples,
                                  signatureScores(cohort_->values(), read->rows, read->weights));
  column.genes = std::move(*read);
  return column;
}

std::optional<VariableColumn> VariableFinder::component(std::string_view name) const {
  if (!cohort_ || !lowerCase(name).starts_with("pc") || name.size() > 4 || !isDigits(name.substr(2))) {
    return std::nullopt;
  }
  const int number = std::stoi(std::string(name.substr(2)));
  const Matrix<float>& values = cohort_->values();
  const Pca pca = principalComponents(values.selectRows(mostVariableRows(values, componentGenes, progress_)),
                                      std::max(number, componentsFound), progress_);
  if (number < 1 || number > pca.scores.rows()) return std::nullopt;
  return aligned(message("PC", number), VariableKind::Component, cohort_->samples, pca.scores.row(number - 1));
}

std::vector<VariableColumn> VariableFinder::candidates(std::string_view name, std::optional<VariableKind> kind) const {
  std::vector<VariableColumn> found;
  const auto wants = [&](VariableKind other) {
    return kind.value_or(other) == other && std::ranges::count(found, other, &VariableColumn::kind) == 0;
  };
  const auto add = [&](std::optional<VariableColumn> column) {
    if (column) found.push_back(std::move(*column));
  };
  if (const Column* column = table_->find(name); column != nullptr && wants(VariableKind::Column)) add({{*column}});
  for (const VariableSet& set : sets_) {
    const int position = positionOfName(set.names, name);
    if (position == NameIndex::absent || !wants(set.kind)) continue;
    std::vector<double> values(set.samples.size());
    std::ranges::transform(set.values, values.begin(), [&](const auto& row) { return row[position]; });
    add(aligned(set.names[position], set.kind, set.samples, values));
  }
  // Only a gene that the matrix calls by this name rivals a column: ER and HER2 are aliases of genes too.
  // Nor does MET rival a column typed exactly as "met".
  if (cohort_ && wants(VariableKind::Gene)) {
    const int row = positionOfName(cohort_->genes, name);
    const bool spelt = std::ranges::count(found, name, &VariableColumn::name) > 0;
    if (row != NameIndex::absent && (cohort_->genes[row] == name || !spelt)) add(gene(cohort_->genes[row]));
  }
  // PC1 is an alias of genes too, and seldom meant as one.
  if (found.empty() && wants(VariableKind::Component)) add(component(name));
  if (found.empty() && wants(VariableKind::Gene)) add(gene(name));
  if (found.empty() && wants(VariableKind::Signature)) add(signature(name));
  return found;
}

void VariableFinder::refuseUnknown(std::string_view name) const {
  Names columns(table_->columns.size());
  std::ranges::transform(table_->columns, columns.begin(), &Column::name);
  const std::string known = columns.empty() ? "" : message(" The columns are ", listed(columns, 20), ".");
  if (!cohort_) refuse("There is no column ", inQuotes(name), ".", known, " A gene needs the expression matrix.");
  refuse(inQuotes(name), " is neither a clinical column nor a gene of this cohort.", known);
}

VariableColumn VariableFinder::find(std::string_view name, const TypedIn& typed) const {
  name = trimmed(name);
  const auto [kind, bare] =
      table_->find(name) != nullptr ? std::pair(std::optional<VariableKind>(), name) : splitKind(name);
  std::vector<VariableColumn> found = candidates(bare, kind);
  if (found.empty() && kind) refuse("There is no ", kindsInWords[static_cast<int>(*kind)], ' ', inQuotes(bare), ".");
  if (found.empty()) refuseUnknown(name);
  if (found.size() > 1) askWhichIsMeant(name, found, typed);
  return std::move(found[0]);
}

VariableColumn VariableFinder::find(const std::string& name, const char* option) const {
  return find(name, TypedIn{option, name});
}

std::vector<VariableColumn> VariableFinder::findAll(const Names& names, const char* option) const {
  std::vector<VariableColumn> columns;
  columns.reserve(names.size());
  for (int entry = 0; entry < sizeOf(names); ++entry) columns.push_back(find(names[entry], {option, names, entry}));
  return columns;
}

std::optional<VariableColumn> VariableFinder::lookUp(std::string_view name, VariableKind kind) const {
  std::vector<VariableColumn> found = candidates(name, kind);
  return found.empty() ? std::nullopt : std::optional(std::move(found[0]));
}

Variable VariableFinder::describe(const VariableColumn& column, std::span<const int> rows) const {
  Variable variable{.name = column.name, .samples = pick(table_->ids, rows), .kind = column.kind};
  if (!column.isMeasured()) {
    variable.levels = column.levels();
    variable.text = pick(column.text, rows);
    return variable;
  }
  variable.numbers.reserve(rows.size());
  for (const double value : pick(column.numbers, rows)) {
    variable.numbers.push_back(std::isnan(value) ? std::nullopt : std::optional(value));
  }
  return variable;
}

}  // namespace exprism
