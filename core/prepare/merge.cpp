#include "prepare/merge.h"

#include <map>

#include "base/parallel.h"
#include "base/summary.h"
#include "io/barcodes.h"
#include "io/columns.h"
#include "io/limits.h"
#include "io/sniff/gene_names.h"
#include "io/text.h"
#include "prepare/gene_match.h"
#include "prepare/probes.h"
#include "prepare/provenance.h"

namespace exprism {
namespace {

using Cohorts = std::vector<Handle<Cohort>>;

/// The user's map if it has the cohort's probes, else its own, else that of another file of the same platform.
std::optional<Handle<Table>> probeMapFor(const MergeInputs& inputs, int cohort) {
  const Names& rows = inputs.cohorts[cohort]->genes;
  const auto fits = [&](const std::optional<Handle<Table>>& map) {
    return map && std::ranges::count(genesOfProbes(rows, **map), "") < sizeOf(rows);
  };
  const auto own = cohort < sizeOf(inputs.ownProbeMaps) ? inputs.ownProbeMaps[cohort] : std::nullopt;
  if (own) return fits(inputs.probeMap) ? inputs.probeMap : own;
  // Arrays of every kind number their features from 1.
  if (inputs.probeMap || shareOfNames(rows, isDigits) > 0.5) return inputs.probeMap;
  const auto other = std::ranges::find_if(inputs.ownProbeMaps, fits);
  return other == inputs.ownProbeMaps.end() ? std::nullopt : *other;
}

/// The cohorts with genes in their rows, and on one scale if logarithms may be taken.
Cohorts comparableCohorts(const MergeInputs& inputs, const PrepareOptions& options, Notes& notes, Progress& progress) {
  const Scale scale = inputs.cohorts[0]->scale;
  const bool alike =
      std::ranges::all_of(inputs.cohorts, [scale](const auto& cohort) { return cohort->scale == scale; });
  // Plain CPM divides by the total of all genes, and probes are chosen by the variance of their logarithms.
  const bool mapped =
      inputs.probeMap || std::ranges::any_of(inputs.ownProbeMaps, [](const auto& map) { return map.has_value(); });
  const bool together = alike && !mapped && (scale != Scale::Counts || options.counts == CountMethod::Tmm);
  const PrepareOptions alone{.log = options.log && !together,
                             .counts = options.counts,
                             .smallestGroup = options.smallestGroup,
                             .normals = Normals::Keep,
                             .probes = options.probes,
                             .probeCorrelation = options.probeCorrelation,
                             .keepIds = true};
  Cohorts cohorts;
  cohorts.reserve(inputs.cohorts.size());
  for (int i = 0; i < sizeOf(inputs.cohorts); ++i) {
    const Prepared part = prepare({inputs.cohorts[i], inputs.directory, probeMapFor(inputs, i)}, alone, progress);
    cohorts.push_back(part.cohort);
    for (const std::string& note : part.notes) notes.push_back(message(inputs.labels[i], ": ", note));
  }
  return cohorts;
}

/// For each cohort, the rows of the genes that all have.
std::vector<Indices> sharedRows(const Cohorts& cohorts) {
  const GeneIndex index(*cohorts[0]);
  std::vector<Indices> rows;
  for (const auto& cohort : cohorts) {
    const GeneMatch match = index.match(cohort->genes);
    Indices& own = rows.emplace_back(cohorts[0]->genes.size(), GeneIndex::absent);
    for (int i = 0; i < sizeOf(match.rows); ++i) own[match.rows[i]] = match.others[i];
  }
  const Indices shared = indicesWhere(sizeOf(rows[0]), [&](int gene) {
    return std::ranges::none_of(rows, [gene](const Indices& own) { return own[gene] == GeneIndex::absent; });
  });
  for (Indices& own : rows) own = pick(own, shared);
  return rows;
}

struct Origin {
  int cohort = 0;
  int sample = 0;
  std::string name;
};

/// A sample is a repeat if an earlier cohort has the same values, or the same name and either an accession for a
/// name or nearly the same values. Other namesakes, such as S1 in two studies, are told apart by the cohort's label.
std::vector<Origin> distinctSamples(const Cohorts& cohorts, const std::vector<Indices>& rows, const Names& labels,
                                    Notes& notes, Progress& progress) {
  const auto profileOf = [&](const Origin& origin) {
    return cohorts[origin.cohort]->values().select(rows[origin.cohort], Indices{origin.sample});
  };
  constexpr int fewestGenesToCompare = 10;
  std::vector<Origin> kept;
  std::unordered_map<std::string, int> byName;
  std::unordered_map<std::size_t, int> byValues;
  Names repeats;
  Names renamed;
  for (int cohort = 0; cohort < sizeOf(cohorts); ++cohort) {
    for (int sample = 0; sample < sizeOf(cohorts[cohort]->samples); ++sample) {
      progress.check();
      Origin origin{cohort, sample, cohorts[cohort]->samples[sample]};
      const Matrix<float> profile = profileOf(origin);
      // By rank, since a few high genes make any two samples correlate on a linear scale.
      const auto correlation = [&](int other) { return spearman(profile.cells(), profileOf(kept[other]).cells()); };
      const auto isSameProfile = [&](int other) {
        return profile.rows() >= fewestGenesToCompare && correlation(other) > 0.995;
      };
      const std::string_view bytes(reinterpret_cast<const char*>(profile.data()), profile.cells().size_bytes());
      const std::size_t hash = std::hash<std::string_view>()(bytes);
      const auto twin = byValues.find(hash);
      const auto namesake = byName.find(origin.name);
      const bool isAccession = origin.name.starts_with("GSM") || barcodeIn(origin.name);
      if ((twin != byValues.end() && kept[twin->second].cohort != cohort && profile.rows() >= fewestGenesToCompare &&
           correlation(twin->second) > 0.999999) ||
          (namesake != byName.end() && (isAccession || isSameProfile(namesake->second)))) {
        repeats.push_back(origin.name);
        continue;
      }
      if (namesake != byName.end()) {
        while (byName.contains(origin.name)) origin.name += message(" (", labels[cohort], ")");
        renamed.push_back(origin.name);
      }
      byName.emplace(origin.name, sizeOf(kept));
      byValues.emplace(hash, sizeOf(kept));
      kept.push_back(std::move(origin));
    }
  }
  if (!repeats.empty()) {
    notes.push_back(message("Removed ", counted(sizeOf(repeats), "sample"),
                            " that an earlier cohort has too: ", listed(repeats), "."));
  }
  if (!renamed.empty())
    notes.push_back(message("Different samples of the same name were renamed: ", listed(renamed), "."));
  return kept;
}

Table stackedClinical(const Cohorts& cohorts, const std::vector<Origin>& origins, const Names& labels) {
  Table table;
  Column source{std::string(fileColumn)};
  std::map<std::string, Names> columns;
  for (const auto& [cohort, sample, name] : origins) {
    if (const auto& own = cohorts[cohort]->clinical) {
      for (const Column& column : own->columns) {
        columns.try_emplace(column.name, origins.size()).first->second[table.ids.size()] = column.text[sample];
      }
    }
    table.ids.push_back(name);
    source.text.push_back(labels[cohort]);
  }
  table.columns.push_back(std::move(source));
  for (auto& [name, text] : columns) addColumn(table, makeColumn(name, std::move(text)));
  identifyPatients(table);
  return table;
}

}  // namespace

Merged merge(const MergeInputs& inputs, const PrepareOptions& options, Progress& progress) {
  const Names& labels = inputs.labels;
  if (labels.empty() || labels.size() != inputs.cohorts.size())
    refuse("Merging needs cohorts, and one label for each.");
  Notes notes;
  const Cohorts cohorts = comparableCohorts(inputs, options, notes, progress);
  const Cohort& first = *cohorts[0];
  const auto isLogLike = [](const Cohort& cohort) {
    return cohort.scale == Scale::Log || cohort.scale == Scale::ZScore;
  };
  Cohort merged{.scale = first.scale, .directory = first.directory};
  for (int i = 1; i < sizeOf(cohorts); ++i) {
    if (isLogLike(*cohorts[i]) != isLogLike(first)) {
      refuse(labels[0], " and ", labels[i], " cannot be merged as they stand: only one of them is in logarithms.");
    }
    if (cohorts[i]->scale != first.scale) merged.scale = isLogLike(first) ? Scale::Log : Scale::Linear;
  }
  const auto rows = sharedRows(cohorts);
  if (rows[0].empty()) {
    refuse("The cohorts have no gene in common. ", labels[0], " has genes like ", listed(first.genes, 3), "; ",
           labels.back(), " like ", listed(cohorts.back()->genes, 3), ".");
  }
  progress.stage("Merging");
  const auto origins = distinctSamples(cohorts, rows, labels, notes, progress);
  requireWithinCellLimit(sizeOf(rows[0]), sizeOf(origins));
  auto values = Matrix<float>::uninitialised(sizeOf(rows[0]), sizeOf(origins));
  parallelRows(progress, values.rows(), values.columns(), [&](int gene) {
    std::ranges::transform(origins, values.row(gene).data(), [&](const Origin& origin) {
      return cohorts[origin.cohort]->values()(rows[origin.cohort][gene], origin.sample);
    });
  });
  merged.genes = pick(first.genes, rows[0]);
  merged.clinical = hold(stackedClinical(cohorts, origins, labels));
  merged.samples = merged.clinical->ids;
  merged.matrix = hold(std::move(values));
  Provenance provenance{merged.matrix};
  provenance.ownNames.reserve(origins.size());
  for (const Origin& origin : origins) provenance.ownNames.push_back(cohorts[origin.cohort]->samples[origin.sample]);
  merged.provenance = hold(std::move(provenance));
  notes.insert(notes.begin(), message("Merged ", counted(sizeOf(cohorts), "cohort"), " on the ",
                                      counted(sizeOf(merged.genes), "gene"), " they share."));
  return {hold(std::move(merged)), notes};
}

}  // namespace exprism
