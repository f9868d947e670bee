#include "discover/findings/naming.h"

#include <cmath>
#include <map>
#include <set>

#include "base/bitset.h"
#include "base/error.h"
#include "discover/findings/vocabulary.h"
#include "io/gene_directory.h"
#include "io/text.h"
#include "prepare/gene_match.h"
#include "stats/hypergeometric.h"

namespace exprism {
namespace {

/// A gene set that can give a name, as rows of the cohort.
struct NamedSet {
  std::string topic;
  TopicKind kind;
  std::string set;
  std::string_view collection;
  Indices rows;
  /// An amplicon's driver, or why the topic may be an artefact.
  std::string remark;
  /// The genes that are low where the topic is high.
  Indices opposite;
};

constexpr std::string_view hallmarkCollection = "MSigDB Hallmark";

/// Of the tumour's own biology, and marked by a short list of genes.
bool isProgramme(TopicKind kind) {
  using enum TopicKind;
  return kind == Programme || kind == Microenvironment || kind == Amplicon;
}

bool needsLargeShare(const NamedSet& set) { return set.collection == hallmarkCollection || !isProgramme(set.kind); }

/// Neighbouring paralogues (IFNA7, IFNA10, IFNA17) share probes and reads, and say nothing of their region.
int geneFamiliesIn(const Names& genes) {
  std::set<std::string> stems;
  for (const std::string& gene : genes) stems.insert(gene.substr(0, gene.find_first_of("0123456789")));
  return sizeOf(stems);
}

Names symbolsOf(const Topic& topic, bool opposite = false) {
  Names symbols;
  for (const std::string_view symbol : splitAt(topic.genes, ' ')) {
    if (symbol.starts_with('-') == opposite) symbols.emplace_back(symbol.substr(opposite ? 1 : 0));
  }
  return symbols;
}

/// Each band, and each arm as the union of its bands. The Y chromosome is left to the topic of sex.
void addRegions(const GeneSets& bands, const GeneIndex& index, std::vector<NamedSet>& sets) {
  constexpr std::string_view collection = "Genomic position";
  std::map<std::string, Indices> arms;
  for (const GeneSet& band : bands.sets) {
    const std::size_t arm = band.name.find_first_of("pq");
    if (!band.name.starts_with("chr") || band.name.starts_with("chrY") || arm == std::string::npos) continue;
    sets.push_back({band.name.substr(3), TopicKind::Region, band.name, collection, index.findAll(band.genes)});
    std::ranges::copy(sets.back().rows, std::back_inserter(arms[band.name.substr(0, arm + 1)]));
  }
  for (auto& [arm, rows] : arms) {
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    sets.push_back({arm.substr(3), TopicKind::Region, arm, collection, std::move(rows)});
  }
}

std::vector<NamedSet> namedSetsOf(const GeneIndex& index, const NamingSets& given) {
  std::vector<NamedSet> sets;
  for (const Topic& topic : vocabulary()) {
    const Names genes = symbolsOf(topic);
    const std::string label(topic.label);
    sets.push_back({label, topic.kind, label, "Vocabulary (model-labelled)", index.findAll(genes),
                    topic.kind == TopicKind::Amplicon ? genes.front() : std::string(topic.caution),
                    index.findAll(symbolsOf(topic, true))});
  }
  if (given.cellMarkers) {
    for (const GeneSet& set : (*given.cellMarkers)->sets) {
      sets.push_back({std::string(topicOfCells(set.name)), TopicKind::Microenvironment, set.name,
                      "Cell markers (model-labelled)", index.findAll(set.genes)});
    }
  }
  if (given.hallmarkSets) {
    for (const GeneSet& set : (*given.hallmarkSets)->sets) {
      if (const Topic* topic = hallmarkTopic(set.name)) {
        sets.push_back(
            {std::string(topic->label), topic->kind, set.name, hallmarkCollection, index.findAll(set.genes)});
      }
    }
  }
  if (given.positionalSets) addRegions(**given.positionalSets, index, sets);
  return sets;
}

std::string shownGene(const Cohort& cohort, const std::string& gene) {
  const bool isId = isDigits(gene) || gene.starts_with("ENS") || gene.find('|') != std::string::npos;
  if (!cohort.directory || !isId) return gene;
  const auto names = cohort.directory->namesOf(gene);
  return names.empty() ? gene : std::string(names.front());
}

/// `shareHigh` is the share of the samples on the side where the set's genes are high.
void putInWords(const NamedSet& set, double shareHigh, const NamingRules& rules, NameEvidence& evidence) {
  const char* direction = evidence.high ? "high" : "low";
  evidence.name = message(set.topic, " ", direction);
  switch (set.kind) {
    case TopicKind::Programme: break;
    case TopicKind::Microenvironment: evidence.kind = FindingKind::Microenvironment; break;
    case TopicKind::Amplicon:
    case TopicKind::Region:
      evidence.kind = FindingKind::Region;
      evidence.name = set.kind == TopicKind::Amplicon && evidence.high
                          ? message(set.topic, " amplicon (", set.remark, ")")
                          : message(set.topic, " genes ", direction);
      break;
    case TopicKind::Tissue:
      if (shareHigh >= rules.neighbourShare) break;
      evidence.kind = FindingKind::Artefact;
      evidence.caution = message("A few samples are rich in genes of another tissue (", lowerCase(set.topic),
                                 "). Unless those tumours arise from it, it was caught in the biopsy.");
      break;
    case TopicKind::Sex: evidence.name = message("Sex (Y genes ", direction, ")"); [[fallthrough]];
    case TopicKind::Technical:
      evidence.kind = FindingKind::Artefact;
      evidence.caution = set.remark;
      break;
  }
}

/// Tests one group's first genes against any number of sets.
class LeadGeneTest {
 public:
  LeadGeneTest(const Group& group, const GeneIndex& index, const Bitset& universe, const NamingRules& rules)
      : universe_(universe), universeSize_(universe.count()), rules_(rules), rankOf_(universe.size(), unranked) {
    const NameIndex down(group.down);
    for (const std::string& gene : group.genes) {
      const int row = index.find(gene);
      if (row == GeneIndex::absent || !universe.test(row) || rankOf_[row] != unranked) continue;
      rankOf_[row] = sizeOf(rows);
      rows.push_back(row);
      high.push_back(down.find(gene) == NameIndex::absent);
      if (sizeOf(rows) == rules.depths.back()) break;
    }
  }

  struct Overlap {
    Indices ranks;
    int depth = 0;
    double logP = 0;
  };

  /// The most surprising overlap in one direction that is large enough to speak for the group; else an empty one.
  [[nodiscard]] Overlap bestOverlap(const NamedSet& set, bool direction, const Hypergeometric& chance) const {
    int size = 0;
    Indices ranks;
    const auto gather = [&](const Indices& members, bool wanted) {
      for (const int row : members) {
        size += universe_.test(row) ? 1 : 0;
        if (rankOf_[row] != unranked && high[rankOf_[row]] == wanted) ranks.push_back(rankOf_[row]);
      }
    };
    gather(set.rows, direction);
    // Lacking the opposite genes is not enough to have a topic.
    if (sizeOf(ranks) < rules_.fewestShared) return {};
    gather(set.opposite, !direction);
    std::ranges::sort(ranks);
    const double leastShare = needsLargeShare(set) ? rules_.leastShareIfBroad : rules_.leastShare;
    Overlap best;
    for (const int wanted : rules_.depths) {
      const int depth = std::min(wanted, sizeOf(rows));
      const auto shared = static_cast<int>(std::ranges::lower_bound(ranks, depth) - ranks.begin());
      if (shared < rules_.fewestShared || shared < leastShare * depth) continue;
      const int drawn =
          set.opposite.empty() ? static_cast<int>(std::count(high.begin(), high.begin() + depth, direction)) : depth;
      const double logP = chance.logAtLeast(shared, drawn, size, universeSize_);
      if (logP < best.logP) best = {Indices(ranks.begin(), ranks.begin() + shared), depth, logP};
    }
    return best;
  }

  /// The first genes, and whether each is higher in the group.
  Indices rows;
  std::vector<bool> high;

 private:
  static constexpr int unranked = -1;

  const Bitset& universe_;
  int universeSize_;
  const NamingRules& rules_;
  Indices rankOf_;
};

std::vector<NameEvidence> evidenceFor(const Group& group, const LeadGeneTest& test, const std::vector<NamedSet>& sets,
                                      const Cohort& cohort, const Hypergeometric& chance, const NamingRules& rules) {
  const double logTests = std::log(2.0 * sizeOf(sets) * sizeOf(rules.depths));
  const int population = sizeOf(group.population.empty() ? cohort.samples : group.population.names());
  const double share = static_cast<double>(sizeOf(group.samples)) / std::max(1, population);
  std::vector<NameEvidence> found;
  std::vector<double> logP;
  for (const NamedSet& set : sets) {
    for (const bool high : {true, false}) {
      const LeadGeneTest::Overlap overlap = test.bestOverlap(set, high, chance);
      if (overlap.logP + logTests > std::log(rules.significance)) continue;
      NameEvidence evidence{.topic = set.topic,
                            .set = set.set,
                            .collection = std::string(set.collection),
                            .high = high,
                            .depth = overlap.depth,
                            .p = std::exp(overlap.logP + logTests)};
      for (const int rank : overlap.ranks) evidence.genes.push_back(shownGene(cohort, cohort.genes[test.rows[rank]]));
      if (set.kind == TopicKind::Region && geneFamiliesIn(evidence.genes) < rules.fewestShared) continue;
      putInWords(set, high ? share : 1 - share, rules, evidence);
      // A band that holds a known amplicon takes the amplicon's name, whichever of the two sets fits better.
      const auto sameTopic = [&](const NameEvidence& other) { return other.topic == set.topic && other.high == high; };
      const auto earlier = std::ranges::find_if(found, sameTopic);
      if (earlier == found.end()) {
        found.push_back(std::move(evidence));
        logP.push_back(overlap.logP);
      } else if (double& best = logP[earlier - found.begin()]; overlap.logP < best) {
        best = overlap.logP;
        evidence.name = earlier->name;
        *earlier = std::move(evidence);
      }
    }
  }
  return pick(found, orderOf(logP));
}

}  // namespace

bool knowsGenesOf(const Cohort& cohort) {
  constexpr int fewestKnown = 30;
  const GeneIndex index(cohort);
  int known = 0;
  for (const Topic& topic : vocabulary()) known += sizeOf(index.findAll(symbolsOf(topic)));
  return known >= fewestKnown;
}

Indices programmeGenesAmong(const Names& genes, const Cohort& cohort) {
  Names symbols;
  for (const Topic& topic : vocabulary()) {
    if (!isProgramme(topic.kind)) continue;
    for (const bool opposite : {false, true})
      std::ranges::move(symbolsOf(topic, opposite), std::back_inserter(symbols));
  }
  return GeneIndex(genes, cohort.directory).findAll(symbols);
}

void nameAfter(Naming& naming, const NameEvidence& evidence) {
  naming.name = evidence.name;
  naming.kind = evidence.kind;
  naming.topic = evidence.topic;
  naming.caution = evidence.caution;
}

std::string leadGenesInWords(const Naming& naming) {
  constexpr int mostNamed = 3;
  std::string words;
  for (int i = 0, named = 0; i < sizeOf(naming.leadGenes) && named < mostNamed; ++i) {
    if (naming.leadHigh[i] == naming.leadHigh.front()) words += (named++ > 0 ? ", " : "") + naming.leadGenes[i];
  }
  return words.empty() ? words : words + (naming.leadHigh.front() ? " high" : " low");
}

std::vector<Naming> nameGroups(const Cohort& cohort, const std::vector<Group>& groups, const NamingSets& sets,
                               Progress& progress, const NamingRules& rules) {
  const GeneIndex index(cohort);
  const std::vector<NamedSet> named = namedSetsOf(index, sets);
  const Hypergeometric chance(sizeOf(cohort.genes));
  std::map<const Names*, Bitset> universes;
  std::vector<Naming> namings;
  namings.reserve(groups.size());
  for (const Group& group : groups) {
    progress.check();
    const auto [universe, isNew] = universes.try_emplace(&group.universe.names());
    if (isNew) {
      universe->second = Bitset(sizeOf(cohort.genes), group.universe.empty() ? allIndices(sizeOf(cohort.genes))
                                                                             : index.findAll(group.universe.names()));
    }
    const LeadGeneTest test(group, index, universe->second, rules);
    Naming& naming = namings.emplace_back();
    for (int rank = 0; rank < sizeOf(test.rows); ++rank) {
      if (std::ranges::count(naming.leadHigh, bool{test.high[rank]}) == rules.leadGenes) continue;
      naming.leadGenes.push_back(shownGene(cohort, cohort.genes[test.rows[rank]]));
      naming.leadHigh.push_back(test.high[rank]);
    }
    naming.name = test.rows.empty() ? group.name : leadGenesInWords(naming);
    naming.evidence = evidenceFor(group, test, named, cohort, chance, rules);
    if (!naming.evidence.empty()) nameAfter(naming, naming.evidence.front());
  }
  return namings;
}

}  // namespace exprism
