#include "regression/model_terms.h"

#include <cmath>

#include "io/text.h"

namespace exprism {
namespace {

constexpr int mostTerms = 200;

int referenceOf(const std::string& variable, const Names& levels, Names& unused) {
  for (int level = 0; level < sizeOf(levels); ++level) {
    const auto used = std::erase_if(unused, [&](const std::string& wanted) {
      return lowerCase(wanted) == lowerCase(levels[level]) ||
             lowerCase(wanted) == lowerCase(variable + '=' + levels[level]);
    });
    if (used > 0) return level;
  }
  return 0;
}

ModelVariable categoryOf(const Predictor& predictor, const ModelOutcome& outcome, int room, Names& references) {
  const Membership levels = predictor.levels.among(outcome.rows);
  const Indices occupied = indicesWhere(levels.size(), [&](int level) { return !levels.members[level].empty(); });
  if (occupied.empty()) refuse("No patient with a known outcome is in any group.");
  if (sizeOf(occupied) > room) {
    refuse(predictor.name, " has ", counted(sizeOf(occupied), "level"), ", and a model may have at most ", mostTerms,
           " terms.");
  }
  const bool partition =
      sizeOf(occupied) > 1 && std::ranges::all_of(levels.depths(outcome.size()), [](int depth) { return depth == 1; });
  const int reference =
      partition ? occupied[referenceOf(predictor.name, pick(levels.names, occupied), references)] : -1;
  ModelVariable variable{predictor.name};
  for (const int level : occupied) {
    const Indices& members = levels.members[level];
    const int events = outcome.followUp.select(members).eventCount();
    if (level == reference) {
      variable.reference = ReferenceLevel{levels.names[level], sizeOf(members), events};
      continue;
    }
    variable.terms.push_back({levels.names[level], sizeOf(members), events, std::vector<double>(outcome.size())});
    for (const int member : members) variable.terms.back().values[member] = 1;
  }
  return variable;
}

}  // namespace

Predictor measuredPredictor(const VariableColumn& column) {
  Indices known = indicesWhere(sizeOf(column.numbers), [&](int row) { return std::isfinite(column.numbers[row]); });
  return {column.name, column.kind, column.numbers, {.population = std::move(known)}, column.genes};
}

Predictor groupedPredictor(const VariableColumn& column, Membership levels) {
  return {.name = column.name, .kind = column.kind, .levels = std::move(levels)};
}

void CovariateOptions::describe(OptionSheet& sheet) {
  sheet.add("covariates", covariates, "Covariates", "Variables to adjust for; numbers count as measurements.").column();
  sheet.add("categories", categories, "As categories", "Covariates whose numbers are codes, such as grade.").column();
}

std::vector<Predictor> CovariateOptions::find(const VariableFinder& finder) const {
  std::vector<VariableColumn> columns = finder.findAll(covariates, "covariates");
  std::vector<bool> coded(columns.size());
  for (VariableColumn& category : finder.findAll(categories, "categories")) {
    const auto found = std::ranges::find_if(columns, [&](const VariableColumn& column) {
      return column.name == category.name && column.kind == category.kind;
    });
    if (found != columns.end()) {
      coded[found - columns.begin()] = true;
    } else {
      columns.push_back(std::move(category));
      coded.push_back(true);
    }
  }
  std::vector<Predictor> predictors;
  predictors.reserve(columns.size());
  for (int i = 0; i < sizeOf(columns); ++i) {
    const VariableColumn& column = columns[i];
    predictors.push_back(column.isNumeric() && !coded[i] ? measuredPredictor(column)
                                                         : groupedPredictor(column, levelsOrHalves(column)));
  }
  return predictors;
}

Indices completeRows(Indices rows, std::span<const Predictor> predictors, Notes& notes) {
  for (const Predictor& predictor : predictors) {
    Indices kept;
    std::ranges::set_intersection(rows, predictor.levels.population, std::back_inserter(kept));
    if (const int dropped = sizeOf(rows) - sizeOf(kept); dropped > 0) {
      notes.push_back(message("Left out ", counted(dropped, "sample"), " with no value of ", predictor.name, "."));
    }
    rows = std::move(kept);
  }
  if (rows.empty()) refuse("No sample has a value for every variable of the model.");
  return rows;
}

std::vector<ModelVariable> modelVariablesOf(std::span<const Predictor> predictors, const ModelOutcome& outcome,
                                            const Names& references) {
  Names unused = references;
  std::vector<ModelVariable> variables;
  variables.reserve(predictors.size());
  int room = mostTerms;
  for (const Predictor& predictor : predictors) {
    if (predictor.kind == VariableKind::Column && outcome.isReadFrom(predictor.name)) {
      refuse(predictor.name, " is the outcome, so it cannot be a covariate.");
    }
    if (room == 0) refuse("A model may have at most ", mostTerms, " terms.");
    if (predictor.numbers.empty()) {
      variables.push_back(categoryOf(predictor, outcome, room, unused));
    } else {
      variables.push_back({predictor.name});
      variables.back().terms.push_back(
          {std::nullopt, outcome.size(), outcome.followUp.eventCount(), pick(predictor.numbers, outcome.rows)});
    }
    room -= sizeOf(variables.back().terms);
  }
  if (!unused.empty()) refuse("The model has no level ", inQuotes(unused[0]), " to take as a reference.");
  return variables;
}

Matrix<double> termsOf(std::span<const ModelVariable> variables, std::span<const int> subjects) {
  int count = 0;
  for (const ModelVariable& variable : variables) count += sizeOf(variable.terms);
  auto terms = Matrix<double>::uninitialised(count, sizeOf(subjects));
  double* next = terms.data();
  for (const ModelVariable& variable : variables) {
    for (const ModelTerm& term : variable.terms) {
      for (const int subject : subjects) *next++ = term.values[subject];
    }
  }
  return terms;
}

}  // namespace exprism
