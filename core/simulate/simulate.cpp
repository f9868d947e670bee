#include "simulate/simulate.h"

#include "base/parallel.h"
#include "base/random.h"
#include "simulate/patients.h"

namespace exprism {
namespace {

using namespace simulated;
using Kind = Programme::Kind;

constexpr std::int64_t mostCells = 300'000'000;

/// Normal deviates drawn from a pool, ten times as fast as making each one.
class Noise {
 public:
  Noise() : pool_(poolSize) {
    Random random(0);
    for (int i = 0; i < poolSize; i += 2) {
      pool_[i] = static_cast<float>(random.normal());
      pool_[i + 1] = -pool_[i];
    }
  }

  void add(std::span<float> values, double deviation, Random random) const {
    for (float& value : values) value += static_cast<float>(deviation) * pool_[random.below(poolSize)];
  }

 private:
  static constexpr int poolSize = 16'384;
  std::vector<float> pool_;
};

/// Four decimals, so that the example's files read back to the very same numbers.
void roundOff(std::span<float> values) {
  for (float& value : values) value = std::nearbyint(value * 1e4F) / 1e4F;
}

class Simulator {
 public:
  Simulator(const SimulateOptions& options, Progress& progress)
      : options_(options),
        progress_(progress),
        genes_(genesOfModel(options.genes)),
        patients_(drawPatients(options.samples, options.mix, options.seed)) {}

  Simulation run() {
    progress_.stage("Simulating", options_.genes);
    Simulation result;
    result.clinical = hold(clinicalTableOf(patients_, options_.seed));
    result.cohort = hold(Cohort{geneNames(allIndices(options_.genes)), patients_.names,
                                hold(measure(patients_.activities, patients_.batches, Assay::Tumours)), Scale::Log,
                                result.clinical});
    addMethylation(result);
    addPerturbations(result);
    result.centroids = hold(centroids());
    result.truth = truth();
    result.notes = {"These data are simulated: no patient stands behind them."};
    return result;
  }

 private:
  enum class Assay : std::uint8_t { Tumours, Cultures, Methylation };

  [[nodiscard]] Random streamOf(Assay assay, int row) const {
    return Random(options_.seed, (static_cast<std::uint64_t>(assay) << 32) + row);
  }

  [[nodiscard]] Names geneNames(const Indices& rows) const {
    Names names;
    for (const int row : rows) names.push_back(genes_[row].name);
    return names;
  }

  /// The genes whose first programme passes the test, with at least the given weight in it.
  template <class Test>
  [[nodiscard]] Indices genesLedBy(Test&& test, float leastWeight = 0) const {
    return indicesWhere(sizeOf(genes_), [&](int row) {
      const auto& loadings = genes_[row].loadings;
      return !loadings.empty() && !genes_[row].name.starts_with("SIM") && test(programmes()[loadings[0].programme]) &&
             loadings[0].weight >= leastWeight;
    });
  }

  static void addSignal(const Gene& gene, const Matrix<float>& activities, std::span<float> row) {
    for (const auto [programme, weight] : gene.loadings) {
      const float* activity = activities.row(programme).data();
      for (std::size_t j = 0; j < row.size(); ++j) row[j] += weight * activity[j];
    }
  }

  Matrix<float> measure(const Matrix<float>& activities, const std::vector<float>& batches, Assay assay) {
    auto values = Matrix<float>::uninitialised(sizeOf(genes_), activities.columns());
    parallelRows(progress_, values.rows(), values.columns(), [&](int index) {
      const Gene& gene = genes_[index];
      const auto row = values.row(index);
      std::ranges::transform(batches, row.data(), [&](float batch) { return gene.baseline + batch * gene.batchShift; });
      addSignal(gene, activities, row);
      noise_.add(row, options_.noise * gene.noise, streamOf(assay, index));
      roundOff(row);
      if (assay == Assay::Tumours) progress_.advance();
    });
    return values;
  }

  /// Three probes for each marker and context gene. Promoters lose methylation as expression rises; bodies gain it.
  void addMethylation(Simulation& result) {
    struct Region {
      const char* name;
      float logit;
      float slope;
    };
    static constexpr std::array<Region, 6> regions{{{"TSS200", -1.2F, -0.7F},
                                                    {"TSS1500", -0.5F, -0.5F},
                                                    {"5'UTR", -0.8F, -0.4F},
                                                    {"1stExon", -1.2F, -0.5F},
                                                    {"Body", 0.9F, 0.3F},
                                                    {"3'UTR", 1.4F, 0}}};
    const Indices covered = genesLedBy([](const Programme& programme) { return programme.kind != Kind::Pathway; });
    const auto geneOf = [&](int probe) { return covered[probe / 3]; };
    const auto regionOf = [&](int probe) { return regions[probe % 3 * 2 + probe / 3 % 2]; };

    Matrix<float> beta(3 * sizeOf(covered), options_.samples);
    parallelRows(progress_, beta.rows(), beta.columns(), [&](int probe) {
      const auto row = beta.row(probe);
      const auto expression = result.cohort->values().row(geneOf(probe));
      const Region region = regionOf(probe);
      noise_.add(row, 0.4, streamOf(Assay::Methylation, probe));
      for (int j = 0; j < beta.columns(); ++j) {
        const float logit = row[j] + region.logit + region.slope * (expression[j] - genes_[geneOf(probe)].baseline);
        row[j] = 1 / (1 + std::exp(-logit));
      }
      roundOff(row);
    });

    Table manifest{{}, {{"UCSC_RefGene_Name"}, {"UCSC_RefGene_Group"}}};
    for (int probe = 0; probe < beta.rows(); ++probe) {
      // Past the numbers of Illumina's own probes.
      manifest.ids.push_back(message("cg", 99'000'001 + probe));
      manifest.columns[0].text.push_back(genes_[geneOf(probe)].name);
      manifest.columns[1].text.emplace_back(regionOf(probe).name);
    }
    result.methylation = hold(Cohort{manifest.ids, patients_.names, hold(std::move(beta)), Scale::Linear});
    result.manifest = hold(std::move(manifest));
  }

  void addPerturbations(Simulation& result) {
    constexpr std::array names{"Control", "EGFR", "Estrogen", "Hypoxia", "JAK-STAT", "PI3K", "TGFb"};
    constexpr int replicates = 8;
    Table classes{{}, {{"perturbation"}}};
    Matrix<float> activities(sizeOf(programmes()), sizeOf(names) * replicates);
    for (int culture = 0; culture < activities.columns(); ++culture) {
      const char* name = names[culture / replicates];
      classes.ids.push_back(message(name, "_", culture % replicates + 1));
      classes.columns[0].text.emplace_back(name);
      if (culture >= replicates) activities(programmeNamed(name), culture) = 1.5;
    }
    Matrix<float> values = measure(activities, std::vector<float>(activities.columns()), Assay::Cultures);
    result.perturbations = hold(Cohort{result.cohort->genes, classes.ids, hold(std::move(values))});
    result.classes = hold(std::move(classes));
  }

  /// Each subtype's expected values of the strongest markers, less those of a cohort with the default mix.
  [[nodiscard]] Cohort centroids() const {
    const std::vector<double> mix = SimulateOptions().mix;
    Matrix<float> activities(sizeOf(programmes()), subtypeCount);
    for (int index = 0; const Programme& programme : programmes()) {
      const double centre = std::inner_product(mix.begin(), mix.end(), programme.level.begin(), 0.0);
      const double unit = programme.kind == Kind::Context ? contextLevel : 1;
      std::ranges::transform(programme.level, activities.row(index++).data(),
                             [&](double level) { return static_cast<float>(unit * (level - centre)); });
    }
    const auto isIntrinsic = [](const Programme& programme) {
      return programme.kind == Kind::Markers ? programme.name != "Stroma" : programme.name == "HER2 amplicon";
    };
    const Indices markers = genesLedBy(isIntrinsic, 1.08F);
    Matrix<float> values(sizeOf(markers), subtypeCount);
    for (int i = 0; i < values.rows(); ++i) addSignal(genes_[markers[i]], activities, values.row(i));
    roundOff(values.cells());
    return {geneNames(markers), {subtypeNames.begin(), subtypeNames.end()}, hold(std::move(values))};
  }

  template <class Test>
  [[nodiscard]] Group groupOf(std::string_view name, std::string_view programme, Test&& holdsPatient) const {
    return {std::string(name), pick(patients_.names, indicesWhere(options_.samples, holdsPatient)),
            geneNames(genesLedBy([&](const Programme& each) { return each.name == programme; }))};
  }

  [[nodiscard]] SimulatedTruth truth() const {
    constexpr std::array markersOf{"Basal", "HER2-enriched", "Luminal A", "Luminal B", "Myoepithelial"};
    SimulatedTruth truth;
    for (int subtype = 0; subtype < subtypeCount; ++subtype) {
      truth.subtypes.push_back(groupOf(subtypeNames[subtype], markersOf[subtype],
                                       [&](int patient) { return patients_.subtypes[patient] == subtype; }));
    }
    Indices pathways;
    for (int index = 0; index < sizeOf(programmes()); ++index) {
      const Programme& programme = programmes()[index];
      if (programme.kind == Kind::Context) {
        truth.contexts.push_back(
            groupOf(programme.name, programme.name, [&](int patient) { return patients_.hasContext(index, patient); }));
      } else if (programme.kind == Kind::Pathway) {
        pathways.push_back(index);
        truth.pathways.emplace_back(programme.name);
      }
    }
    truth.activities = patients_.activities.selectRows(pathways).transposed();
    return truth;
  }

  const SimulateOptions& options_;
  Progress& progress_;
  std::vector<Gene> genes_;
  Patients patients_;
  Noise noise_;
};

}  // namespace

Simulation simulate(const SimulateOptions& options, Progress& progress) {
  if (sizeOf(options.mix) != subtypeCount || std::ranges::max(options.mix) <= 0)
    refuse("\"Subtype mix\" needs five shares, not all zero: Basal, Her2, LumA, LumB and Normal.");
  if (static_cast<std::int64_t>(options.genes) * options.samples > mostCells) {
    refuse("A cohort holds at most ", withCommas(mostCells), " values: with ", counted(options.genes, "gene"),
           ", that is ", counted(mostCells / options.genes, "sample"), ".");
  }
  return Simulator(options, progress).run();
}

}  // namespace exprism
