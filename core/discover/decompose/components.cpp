#include "discover/decompose/components.h"

#include "base/parallel.h"
#include "discover/decompose/normalise.h"
#include "prepare/gene_match.h"

namespace exprism {
namespace {

/// The Gram matrix then takes 512 MB.
constexpr int mostComponents = 8000;

/// "Apoptosis" from the description "hallmark: Apoptosis", for the prefix "hallmark:".
std::string tagOf(const GeneSet& set, std::string_view prefix) {
  if (!lowerCase(set.description).starts_with(prefix)) return {};
  const auto start = set.description.find_first_not_of(' ', prefix.size());
  return start == std::string::npos ? std::string() : set.description.substr(start);
}

struct SetRows {
  /// Ascending, without repeats.
  Indices rows;
  Names absent;
};

SetRows rowsOfSet(const GeneSet& set, const GeneIndex& index) {
  SetRows found;
  for (const auto& gene : set.genes) {
    const int row = index.find(gene);
    if (row == GeneIndex::absent) found.absent.push_back(gene);
    if (row != GeneIndex::absent) found.rows.push_back(row);
  }
  std::sort(found.rows.begin(), found.rows.end());
  found.rows.erase(std::unique(found.rows.begin(), found.rows.end()), found.rows.end());
  return found;
}

}  // namespace

Indices chosenComponents(const Names& names, const Names& only) {
  if (only.empty()) return allIndices(sizeOf(names));
  const NameIndex index(names);
  for (const auto& name : only) {
    if (index.find(name) == NameIndex::absent)
      refuse("There is no component \"", name, "\". There are ", listed(names, 15), ".");
  }
  return index.findAll(only);
}

BoundModel modelOnRows(const Cohort& cohort, Indices rows, const Names& offered, int components) {
  if (rows.empty()) {
    refuse("None of the components' genes (", listed(offered, 3), ") is among the cohort's (", listed(cohort.genes, 3),
           ") with values to use. Both files must name genes the same way: for probes, add a probe map.");
  }
  if (components > mostComponents) {
    refuse(
        "There are ", withCommas(components), " components, and at most ", withCommas(mostComponents),
        " can be fitted together. Keep fewer with \"Only these components\" or, for gene sets, \"Smallest gene set\".");
  }
  BoundModel bound{.rows = std::move(rows), .genesOffered = sizeOf(offered)};
  bound.model.genes = pick(cohort.genes, bound.rows);
  bound.model.centres.assign(bound.rows.size(), 0);
  bound.model.spreads.assign(bound.rows.size(), 1);
  return bound;
}

void setComponents(FrozenDecomposition& model, const Names& names, const Matrix<double>& values) {
  model.components.assign(names.size(), {});
  for (int j = 0; j < sizeOf(names); ++j) model.components[j].name = names[j];
  for (int gene = 0; gene < values.rows(); ++gene) {
    for (int j = 0; j < values.columns(); ++j) {
      if (values(gene, j) == 0) continue;
      model.components[j].genes.push_back(gene);
      model.components[j].values.push_back(values(gene, j));
    }
  }
}

BoundModel modelFromGeneSets(const Cohort& cohort, const GeneSets& sets, const ComponentOptions& options, Notes& notes,
                             Progress& progress) {
  Names names;
  for (const auto& set : sets.sets) names.push_back(set.name);
  const GeneIndex index(cohort);
  std::vector<ComponentProfile> profiles;
  Indices genesListed;
  Names lineages;
  Names tooSmall;
  Names absent;
  Indices rows;
  Indices positions(cohort.genes.size(), GeneIndex::absent);
  const Indices chosen = chosenComponents(names, options.only);
  std::vector<SetRows> matched(chosen.size());
  parallelFor(progress, sizeOf(chosen), [&](int k) { matched[k] = rowsOfSet(sets.sets[chosen[k]], index); });
  for (int k = 0; k < sizeOf(chosen); ++k) {
    const GeneSet& set = sets.sets[chosen[k]];
    auto& [members, lacking] = matched[k];
    std::ranges::move(lacking, std::back_inserter(absent));
    if (sizeOf(members) < options.minGenes) {
      tooSmall.push_back(set.name);
      continue;
    }
    for (int& member : members) {
      if (positions[member] == GeneIndex::absent) {
        positions[member] = sizeOf(rows);
        rows.push_back(member);
      }
      member = positions[member];
    }
    profiles.push_back({set.name, tagOf(set, "hallmark:"), members, std::vector<double>(members.size(), 1)});
    genesListed.push_back(sizeOf(set.genes));
    lineages.push_back(tagOf(set, "non-tumour:"));
  }
  if (profiles.empty() && options.minGenes > 1) {
    refuse("No gene set has ", options.minGenes,
           " genes in the cohort. Lower \"Smallest gene set\", or check that both files name genes the same way.");
  }
  if (!tooSmall.empty()) {
    notes.push_back(message("Left out ", counted(sizeOf(tooSmall), "gene set"), " with ",
                            options.minGenes == 1 ? "no gene" : message("fewer than ", options.minGenes, " genes"),
                            " in the cohort: ", listed(tooSmall, 3), "."));
  }

  const NameIndex firstMention(absent);
  const Names offered =
      pick(absent, indicesWhere(sizeOf(absent), [&](int i) { return firstMention.find(absent[i]) == i; }));
  BoundModel bound = modelOnRows(cohort, std::move(rows), offered, sizeOf(profiles));
  bound.genesOffered += sizeOf(bound.rows);
  bound.model.components = std::move(profiles);
  bound.genesListed = std::move(genesListed);
  bound.lineages = std::move(lineages);
  normalise(bound, cohort, options.normalise.value_or(centringFor(cohort)), notes, progress);
  return bound;
}

BoundModel buildModel(const DecomposeInputs& inputs, const ComponentOptions& options, Notes& notes,
                      Progress& progress) {
  if (inputs.components.has_value() + inputs.geneSets.has_value() + inputs.perturbations.has_value() != 1) {
    refuse("Give one source of components: a matrix of components, gene sets, or perturbations with their classes.");
  }
  progress.stage("Building the components");
  if (inputs.components) return modelFromMatrix(*inputs.cohort, **inputs.components, options, notes, progress);
  if (inputs.geneSets) return modelFromGeneSets(*inputs.cohort, **inputs.geneSets, options, notes, progress);
  return modelFromPerturbations(inputs, options, notes, progress).bound;
}

Penalty choosePenalty(const PenaltyOptions& options, const DecomposeInputs& inputs, int genes) {
  if (options.given() > 1) refuse("Set only one of \"Non-zero weights\", \"Lambda\", \"Mu\" and \"Penalty rule\".");
  if (options.nonZero) return {PenaltyKind::NonZero, static_cast<double>(*options.nonZero)};
  if (options.lambda) return {PenaltyKind::Lambda, *options.lambda};
  if (options.mu) return {PenaltyKind::Mu, *options.mu};
  const PenaltyRule rule = options.rule.value_or(inputs.perturbations ? PenaltyRule::Paper : PenaltyRule::Bic);
  return rule == PenaltyRule::Paper ? Penalty{PenaltyKind::Lambda, genes * 15 / 100.0} : Penalty{PenaltyKind::Bic};
}

}  // namespace exprism
