#include "regression/outcome_model.h"

#include <cmath>
#include <map>

#include "base/random.h"
#include "base/summary.h"
#include "stats/concordance.h"
#include "stats/shuffling.h"

namespace exprism {
namespace {

/// With fewer events than this for each term, estimates are unstable and the chi-squared test finds too much.
constexpr int eventsPerTerm = 10;
constexpr std::size_t mostProductTerms = 100;

Predictor leadingPredictor(const VariableColumn& column, const ModelOptions& options) {
  if (!options.cutAt.empty()) return groupedPredictor(column, membershipByCuts(column, options.cutAt));
  if (!needsCutting(column)) return groupedPredictor(column, levelsOrHalves(column));
  if (!options.cut) return measuredPredictor(column);
  if (options.cut == Cut::Best) {
    refuse("A model cannot allow for a search for the best cut. Keep ", column.name,
           " as a number, or cut it at set points.");
  }
  return groupedPredictor(column, membershipByCuts(column, equalCuts(column, partsOf(*options.cut))));
}

/// One stratum for each combination of levels that occurs.
std::vector<Indices> strataOf(std::span<const Predictor> factors, const Indices& rows) {
  if (factors.empty()) return {};
  std::vector<Indices> levelsOf(rows.size());
  for (const Predictor& factor : factors) {
    const Membership levels = factor.levels.among(rows);
    for (int level = 0; level < levels.size(); ++level) {
      for (const int subject : levels.members[level]) levelsOf[subject].push_back(level);
    }
  }
  std::map<Indices, Indices> combinations;
  for (int subject = 0; subject < sizeOf(rows); ++subject) combinations[levelsOf[subject]].push_back(subject);
  std::vector<Indices> strata;
  strata.reserve(combinations.size());
  for (auto& [levels, subjects] : combinations) strata.push_back(std::move(subjects));
  return strata;
}

Names namesOfVariables(std::span<const ModelVariable> variables) {
  Names names(variables.size());
  std::ranges::transform(variables, names.begin(), &ModelVariable::name);
  return names;
}

ModelVariable reordered(ModelVariable variable, const Indices& order) {
  for (ModelTerm& term : variable.terms) term.values = pick(term.values, order);
  return variable;
}

ModelVariable productOf(const ModelVariable& first, const ModelVariable& second) {
  ModelVariable product;
  for (const ModelTerm& a : first.terms) {
    for (const ModelTerm& b : second.terms) {
      std::vector<double>& values = product.terms.emplace_back(a).values;
      std::ranges::transform(a.values, b.values, values.begin(), std::multiplies());
    }
  }
  return product;
}

}  // namespace

void ModelOptions::describe(OptionSheet& sheet) {
  sheet.add("by", by, "Variable", "The variable to test, in place of groups: a column, a gene, a signature or a score.")
      .column();
  adjust.describe(sheet);
  sheet
      .add("interactions", interactions, "Subgroups by",
           "Tests whether the effect depends on these, such as a treatment.")
      .column();
  sheet.add("cut", cut, "Cut", "Turns the tested number into groups; it stays a number if left out.").advanced();
  sheet.add("cutAt", cutAt, "Cut at", "Values at which to cut the tested number.").advanced();
  sheet
      .add("references", references, "Reference levels",
           "Levels to compare with, such as ER=pos; the first by default.")
      .advanced();
  sheet.addSeed(seed);
}

OutcomeModel::OutcomeModel(const GroupsAndVariables& inputs, const ModelOptions& options, const Names& strata,
                           const OutcomeReader& read, Notes& notes, Progress& progress)
    : options_(options), notes_(notes), progress_(progress), finder_(inputs, notes, progress) {
  const Table& table = finder_.table();
  Indices rows = allIndices(sizeOf(table.ids));
  if (options.by) {
    predictors_.push_back(leadingPredictor(finder_.find(*options.by, "by"), options));
  } else if (!inputs.groups.empty()) {
    predictors_.push_back(
        {.name = "Group", .levels = membershipIn(table.ids, inputs.groups, "the clinical table", notes).shared(notes)});
    rows = predictors_[0].levels.population;
    if (rows.empty()) refuse("The groups were drawn from different samples, so no one model can hold them all.");
  }
  const bool hasLead = !predictors_.empty();
  std::ranges::move(options.adjust.find(finder_), std::back_inserter(predictors_));
  if (predictors_.empty()) refuse("A model needs groups, a variable or at least one covariate.");
  tested_ = hasLead
                ? Indices{0}
                : indicesWhere(sizeOf(predictors_), [&](int i) { return predictors_[i].kind != VariableKind::Column; });
  if (tested_.empty()) tested_ = allIndices(sizeOf(predictors_));

  std::vector<Predictor> factors;
  for (const VariableColumn& column : finder_.findAll(strata, "strata")) {
    factors.push_back(groupedPredictor(column, levelsOrHalves(column)));
    strataNames_.push_back(column.name);
  }
  outcome_ = read(table, completeRows(completeRows(std::move(rows), predictors_, notes), factors, notes));
  outcome_.requireEvents(1, "A model");
  variables_ = modelVariablesOf(predictors_, outcome_, options.references);
  strata_ = strataOf(factors, outcome_.rows);
}

double OutcomeModel::spreadOf(const ModelTerm& term) {
  const double variance = momentsOf(term.values).variance;
  return variance > 0 ? std::sqrt(variance) : 0;
}

void OutcomeModel::check(const Regression& fit) const {
  if (fit.scoreTest().degrees == 0) {
    refuse("There is nothing to test: ", listed(namesOfVariables(variables_)), " cannot tell apart the ",
           counted(outcome_.size(), "patient"), " analysed", strata_.empty() ? "." : " within their strata.");
  }
  Names redundant;
  Names infinite;
  int count = 0;
  for (const ModelVariable& variable : variables_) {
    for (const ModelTerm& term : variable.terms) {
      const Estimability estimability = fit.estimability(count++);
      if (estimability == Estimability::Finite) continue;
      (estimability == Estimability::Redundant ? redundant : infinite)
          .push_back(term.level ? message(variable.name, ' ', *term.level) : variable.name);
    }
  }
  const char* ratio = outcome_.response ? "odds ratio" : "hazard ratio";
  if (!redundant.empty()) {
    notes_.push_back(message("No ", ratio, " for ", listed(redundant), ": constant, or determined by earlier terms."));
  }
  if (!infinite.empty()) {
    notes_.push_back(message("No finite ", ratio, " for ", listed(infinite),
                             ", as happens when a level or its reference has no events."));
  }
  if (outcome_.limitingEvents() < eventsPerTerm * count) {
    notes_.push_back(message("With ", counted(outcome_.limitingEvents(), "event"), " for ", counted(count, "term"),
                             ", under ten for each, the estimates may be unstable."));
  }
  if (!fit.converged()) notes_.emplace_back("The fit did not converge.");
}

double OutcomeModel::concordance(const Regression& fit) const {
  return concordanceOf(outcome_.followUp, fit.linearPredictor(), strata_);
}

std::vector<ModelVariable> OutcomeModel::variablesBut(std::span<const int> left) const {
  return pick(variables_, complementOf(left, sizeOf(variables_)));
}

Regression OutcomeModel::fitOf(std::span<const ModelVariable> variables, const Indices& subjects,
                               std::span<const double> start) const {
  const Membership strata = Membership{.members = strata_}.among(subjects);
  return {outcome_.select(subjects).likelihood(strata.members), termsOf(variables, subjects), progress_, start};
}

AddedValue OutcomeModel::addedValue(const Regression& fit) const {
  const std::vector<ModelVariable> others = variablesBut(tested_);
  AddedValue added{namesOfVariables(pick(variables_, tested_)), namesOfVariables(others)};
  const Regression without = fitOf(others, allIndices(outcome_.size()));
  added.test = fit.likelihoodRatioTest(without);
  added.testWithout = without.likelihoodRatioTest();
  if (!others.empty()) added.concordanceWithout = concordance(without);
  added.p = added.test.p;
  const auto isSmall = [&](const ModelTerm& term) {
    return 1.0 * outcome_.limitingEvents() * std::min(term.n, outcome_.size() - term.n) / outcome_.size() < 5 &&
           term.level;
  };
  const bool sparse =
      outcome_.limitingEvents() < eventsPerTerm * fit.scoreTest().degrees || std::ranges::any_of(lead().terms, isSmall);
  if (!sparse) return added;
  const Indices everyone = allIndices(outcome_.size());
  added.p = checkedByShuffling(added.test, everyone, [&](const Indices& order) {
    std::vector<ModelVariable> shuffled = others;
    shuffled.reserve(variables_.size());
    for (const int variable : tested_) shuffled.push_back(reordered(variables_[variable], order));
    return fitOf(shuffled, everyone, without.coefficients()).likelihoodRatioTest(without).chiSquared;
  });
  added.shuffled = added.p > added.test.p;
  return added;
}

double OutcomeModel::checkedByShuffling(const ChiSquaredTest& test, const Indices& subjects,
                                        const std::function<double(const Indices&)>& statisticAfter) const {
  // Shuffling is slow, and changes the verdict only on a p that is small but not tiny.
  if (test.p >= 0.05 || test.p < 1e-5) return test.p;
  progress_.stage("Shuffling");
  Random random(options_.seed);
  const int draws = sizeOf(subjects) > 2000 ? 99 : 499;
  const double p = sequentialP(25, draws, progress_, [&] {
    Indices order = allIndices(outcome_.size());
    Indices moved = subjects;
    random.shuffle(moved);
    for (int i = 0; i < sizeOf(subjects); ++i) order[subjects[i]] = moved[i];
    return statisticAfter(order) >= test.chiSquared * (1 - 1e-6);
  });
  // If no shuffle did as well, they say nothing against a smaller p.
  return p > 1.5 / (draws + 1) ? std::max(p, test.p) : test.p;
}

std::optional<RandomSignatures> OutcomeModel::againstRandom() const {
  for (const int variable : tested_) {
    const GeneSignature& genes = predictors_[variable].genes;
    if (sizeOf(genes.rows) < 2) continue;
    const Regression without = fitOf(variablesBut(std::array{variable}), allIndices(outcome_.size()));
    return compareWithRandom(genes, finder_, outcome_.rows, without, options_.seed, progress_);
  }
  return std::nullopt;
}

std::vector<Interaction> OutcomeModel::interactions(double confidence) const {
  std::vector<Interaction> found;
  found.reserve(options_.interactions.size());
  for (const VariableColumn& modifier : finder_.findAll(options_.interactions, "interactions")) {
    found.push_back(interactionWith(modifier, confidence));
  }
  return found;
}

Interaction OutcomeModel::interactionWith(const VariableColumn& modifier, double confidence) const {
  if (modifier.name == lead().name && modifier.kind == predictors_[tested_[0]].kind) {
    refuse(modifier.name, " is the variable being tested, so it cannot also make the subgroups.");
  }
  const Predictor factor = groupedPredictor(modifier, levelsOrHalves(modifier));
  const Membership levels = factor.levels.among(outcome_.rows);
  Interaction interaction{lead().name, modifier.name};
  for (int level = 0; level < levels.size(); ++level) {
    if (levels.members[level].empty()) continue;
    interaction.subgroups.push_back(subgroupOf(levels.names[level], levels.members[level], confidence));
  }
  if (sizeOf(interaction.subgroups) < 2 || outcome_.select(levels.population).limitingEvents() == 0) {
    refuse("Among the patients analysed, ", modifier.name, " gives no two subgroups with events to compare.");
  }
  const ModelVariable subgroups = modelVariablesOf({&factor, 1}, outcome_)[0];
  if (lead().terms.size() * subgroups.terms.size() > mostProductTerms) {
    refuse(lead().name, " and ", modifier.name, " have too many levels to cross.");
  }
  const auto testWith = [&](const ModelVariable& parting) {
    std::vector<ModelVariable> variables = variables_;
    variables.push_back(parting);
    const Regression additive = fitOf(variables, levels.population);
    variables.push_back(productOf(lead(), parting));
    return fitOf(variables, levels.population, additive.coefficients()).likelihoodRatioTest(additive);
  };
  interaction.test = testWith(subgroups);
  // A strong effect that is not quite linear makes subgroups differ more often than chi-squared allows.
  interaction.p = checkedByShuffling(interaction.test, levels.population, [&](const Indices& order) {
    return testWith(reordered(subgroups, order)).chiSquared;
  });
  return interaction;
}

Subgroup OutcomeModel::subgroupOf(std::string name, const Indices& subjects, double confidence) const {
  const ModelOutcome own = outcome_.select(subjects);
  Subgroup subgroup{std::move(name), own.size(), own.followUp.eventCount()};
  // The tested terms come last, so that they get no estimate where a covariate determines them.
  std::vector<ModelVariable> variables = variablesBut(std::array{tested_[0]});
  int index = termsOf(variables, {}).rows();
  variables.push_back(lead());
  const auto isReference = [&](int subject) {
    return std::ranges::all_of(lead().terms, [&](const ModelTerm& term) { return term.values[subject] == 0; });
  };
  std::optional<Regression> fit;
  if (own.limitingEvents() > 0 && (!lead().reference || std::ranges::any_of(subjects, isReference))) {
    fit = fitOf(variables, subjects);
  }
  for (const ModelTerm& term : lead().terms) {
    subgroup.effects.push_back(
        {term.level, fit ? fit->ratio(index++, confidence, term.level ? 1 : spreadOf(term)) : std::nullopt});
  }
  return subgroup;
}

}  // namespace exprism
