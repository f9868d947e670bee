#include "survival/cox_regression.h"

#include <cmath>

namespace exprism {
namespace {

constexpr int mostTerms = 200;

/// A variable's description and, for each of its terms, every subject's value.
struct Design {
  std::vector<CoxVariable> variables;
  std::vector<std::vector<double>> values;
};

/// Named among the references, as "pos" or "ER=pos", or else the first.
int referenceOf(const std::string& variable, const Names& levels, Names& references) {
  for (int level = 0; level < sizeOf(levels); ++level) {
    const auto used = std::erase_if(references, [&](const std::string& wanted) {
      return lowerCase(wanted) == lowerCase(levels[level]) ||
             lowerCase(wanted) == lowerCase(variable + '=' + levels[level]);
    });
    if (used > 0) return level;
  }
  return 0;
}

void addLevels(Design& design, const std::string& name, const Membership& levels, const FollowUp& followUp,
               Names& references) {
  const Indices occupied = indicesWhere(levels.size(), [&](int level) { return !levels.members[level].empty(); });
  if (sizeOf(design.values) + sizeOf(occupied) > mostTerms) {
    refuse(name, " has ", counted(sizeOf(occupied), "level"), ", and a model may have at most ", mostTerms, " terms.");
  }
  const bool partition =
      sizeOf(occupied) > 1 && std::ranges::all_of(levels.depths(followUp.size()), [](int depth) { return depth == 1; });
  const int reference = partition ? occupied[referenceOf(name, pick(levels.names, occupied), references)] : -1;
  CoxVariable& variable = design.variables.emplace_back(CoxVariable{.name = name});
  for (const int level : occupied) {
    const Indices& members = levels.members[level];
    const int events = followUp.select(members).eventCount();
    if (level == reference) {
      variable.reference = CoxBaseline{levels.names[level], sizeOf(members), events};
      continue;
    }
    variable.terms.push_back({levels.names[level], sizeOf(members), events});
    auto& indicator = design.values.emplace_back(followUp.size());
    for (const int member : members) indicator[member] = 1;
  }
}

Indices completeRows(Indices rows, const std::vector<const Column*>& covariates, Notes& notes) {
  for (const Column* column : covariates) {
    const auto dropped = std::erase_if(rows, [&](int row) {
      return column->text[row].empty() || (column->isNumeric() && !std::isfinite(column->numbers[row]));
    });
    if (dropped > 0) {
      notes.push_back(
          message("Left out ", counted(static_cast<int>(dropped), "sample"), " with no value of ", column->name, "."));
    }
  }
  if (rows.empty()) refuse("No sample has a value for every covariate.");
  return rows;
}

void noteDoubts(CoxResult& result, int termCount) {
  Names redundant;
  Names infinite;
  Names drifting;
  for (const CoxVariable& variable : result.variables) {
    if (variable.proportionality.p < 0.05) drifting.push_back(variable.name);
    for (const CoxTerm& term : variable.terms) {
      const std::string name = term.level ? message(variable.name, ' ', *term.level) : variable.name;
      if (term.estimability == Estimability::Redundant) redundant.push_back(name);
      if (term.estimability == Estimability::Infinite) infinite.push_back(name);
    }
  }
  const auto note = [&](const char* before, const Names& names, const char* after) {
    if (!names.empty()) result.notes.push_back(before + listed(names) + after);
  };
  note("No hazard ratio for ", redundant, ": constant, or determined by earlier terms.");
  note("No finite hazard ratio for ", infinite, ", as happens when a level or its reference has no events.");
  note("The effect of ", drifting, " seems to change with time, so a single hazard ratio is only an average.");
  if (result.events < 10 * termCount) {
    result.notes.push_back(message("With ", counted(result.events, "event"), " for ", counted(termCount, "term"),
                                   ", under ten for each, the estimates may be unstable."));
  }
  if (!result.converged) result.notes.emplace_back("The fit did not converge.");
}

}  // namespace

void CoxOptions::describe(OptionSheet& sheet) {
  addGroupColumnOption(sheet, by);
  sheet.add("covariates", covariates, "Covariates", "Clinical columns to adjust for; numbers count as measurements.")
      .column();
  outcome.describe(sheet);
  sheet
      .add("references", references, "Reference levels",
           "Levels to compare with, such as ER=pos; the first by default.")
      .advanced();
  sheet.add("ties", ties, "Tied times", "How events at the same time are treated.").advanced();
}

CoxResult regressHazard(const GroupedInputs& inputs, const CoxOptions& options, Progress& progress) {
  CoxResult result{.confidence = options.outcome.confidence};
  const Membership groups = membershipOf(inputs, options.by, result.notes);
  const Table& table = *inputs.clinical;
  if (groups.size() == 0 && options.covariates.empty()) refuse("A Cox model needs groups or at least one covariate.");
  result.endpoint = chooseEndpoints(table, options.outcome.time, options.outcome.event)[0];
  std::vector<const Column*> covariates;
  for (const std::string& name : options.covariates) {
    covariates.push_back(&table.column(name));
    if (covariates.back()->name == result.endpoint.time || covariates.back()->name == result.endpoint.event) {
      refuse(name, " is the outcome, so it cannot be a covariate.");
    }
  }
  const Outcome outcome = readOutcome(table, result.endpoint, options.outcome,
                                      completeRows(groups.population, covariates, result.notes), result.notes);
  const FollowUp& followUp = outcome.followUp;
  result.eventValues = outcome.eventValues;
  result.n = followUp.size();
  result.events = followUp.eventCount();
  if (result.events == 0) refuse("There are no events in ", result.endpoint.event, ", so no hazard can be estimated.");

  Design design;
  Names references = options.references;
  if (groups.size() > 0) {
    addLevels(design, options.by ? table.column(*options.by).name : "Group", groups.among(outcome.rows), followUp,
              references);
  }
  for (const Column* column : covariates) {
    if (column->isNumeric()) {
      design.variables.push_back({.name = column->name, .terms = {{.n = result.n, .events = result.events}}});
      design.values.push_back(pick(column->numbers, outcome.rows));
    } else {
      addLevels(design, column->name, membershipBy(*column, result.notes).among(outcome.rows), followUp, references);
    }
  }
  if (!references.empty()) refuse("The model has no level \"", references[0], "\" to take as a reference.");
  const int termCount = sizeOf(design.values);
  if (termCount == 0) refuse("No patient with follow-up is in any group.");
  auto terms = Matrix<double>::uninitialised(termCount, result.n);
  for (int term = 0; term < termCount; ++term) std::ranges::copy(design.values[term], terms.row(term).data());

  progress.stage("Fitting the Cox model");
  const CoxModel model(followUp, std::move(terms), options.ties, progress);
  result.variables = std::move(design.variables);
  std::vector<Indices> termSets;
  int next = 0;
  for (CoxVariable& variable : result.variables) {
    Indices& set = termSets.emplace_back();
    for (CoxTerm& term : variable.terms) {
      term.estimability = model.estimability(next);
      term.hazard = model.hazardRatio(next, result.confidence);
      set.push_back(next++);
    }
  }
  termSets.push_back(allIndices(termCount));
  const std::vector<ChiSquaredTest> drifts = model.testProportionality(termSets);
  for (int i = 0; i < sizeOf(result.variables); ++i) result.variables[i].proportionality = drifts[i];
  result.proportionality = drifts.back();
  result.likelihoodRatio = model.likelihoodRatioTest();
  result.wald = model.waldTest();
  result.score = model.scoreTest();
  result.concordance = model.concordance();
  result.converged = model.converged();
  noteDoubts(result, termCount);
  return result;
}

}  // namespace exprism
