// Affinity propagation and ISA step by step, on inputs small enough to watch.
#include <cmath>

#include "api/command.h"
#include "cluster/affinity.h"
#include "discover/bicluster/isa_search.h"

namespace exprism {
namespace {

struct AffinityStepInputs {
  /// The coordinates of each point.
  std::vector<std::vector<float>> points;
};

struct AffinityStepOptions {
  std::optional<double> preference;
  double damping = AffinityLimits().damping;
  int rounds = 100;

  void describe(OptionSheet& sheet) {
    sheet.add("preference", preference, "Preference", "Higher gives more clusters; by default the median similarity.")
        .between(-1e30, 0);
    sheet.add("damping", damping, "Damping", "The share of each message kept from the round before.").between(0, 0.999);
    sheet.add("rounds", rounds, "Rounds", "How many rounds to record.").between(1, 300);
  }
};

struct AffinityRound {
  /// [point][candidate]
  Matrix<float> responsibilities;
  Matrix<float> availabilities;
  /// For each point, the candidate with the largest sum of the two messages.
  Indices favourites;
  Indices exemplars;
};

struct AffinitySteps {
  double preference = 0;
  std::vector<AffinityRound> rounds;
};

Matrix<float> matrixOf(const std::vector<std::vector<float>>& points) {
  if (points.size() < 2 || points.size() > 100) refuse("Give 2 to 100 points.");
  Matrix<float> matrix(sizeOf(points), sizeOf(points[0]));
  for (int i = 0; i < matrix.rows(); ++i) {
    if (points[i].empty() || sizeOf(points[i]) != matrix.columns()) refuse("Every point needs the same coordinates.");
    if (std::ranges::any_of(points[i], [](float x) { return std::abs(x) > 1e12F; }))
      refuse("Point ", i, " is too far out.");
    std::ranges::copy(points[i], &matrix(i, 0));
  }
  return matrix;
}

AffinityRound snapshotOf(const AffinityMessages& messages, int count) {
  AffinityRound round{{count, count}, {count, count}, Indices(count), messages.exemplars()};
  for (int point = 0; point < count; ++point) {
    for (int k = 0; k < count; ++k) {
      round.responsibilities(point, k) = static_cast<float>(messages.responsibility(point, k));
      round.availabilities(point, k) = static_cast<float>(messages.availability(point, k));
    }
    round.favourites[point] = std::ranges::max(std::views::iota(0, count), {}, [&](int k) {
      return round.responsibilities(point, k) + round.availabilities(point, k);
    });
  }
  return round;
}

AffinitySteps affinitySteps(const AffinityStepInputs& inputs, const AffinityStepOptions& options, Progress& progress) {
  const Similarities similarities(matrixOf(inputs.points), 1, progress);
  AffinitySteps result{options.preference.value_or(similarities.median())};
  AffinityMessages messages(similarities, result.preference, options.damping);
  for (int round = 0; round < options.rounds; ++round) {
    messages.step(progress);
    result.rounds.push_back(snapshotOf(messages, similarities.size()));
  }
  return result;
}

const Command affinityStepsCommand(Role::Support, "affinitySteps",
                                   "Records the messages of affinity propagation among a few points.", affinitySteps);

struct IsaStepInputs {
  Handle<Cohort> cohort;
  /// Samples.
  Names seed;
};

struct IsaStepOptions {
  BothSides<double> thresholds{1.6, 1.6};
  std::optional<double> share;

  void describe(OptionSheet& sheet) {
    sheet.add("geneThreshold", thresholds.genes, "Gene threshold", "In standard deviations above the mean score.")
        .between(0, 10);
    sheet.add("sampleThreshold", thresholds.samples, "Sample threshold", "In standard deviations above the mean score.")
        .between(0, 10);
    sheet
        .add("share", share, "Cluster's share",
             "Replaces the sample threshold with AP-ISA's for a cluster of this size.")
        .between(0, 1);
  }
};

struct IsaStep {
  MatrixSide side = MatrixSide::Genes;
  /// For each gene or sample of the cohort, in its order.
  std::vector<float> scores;
  float cut = 0;
  Names kept;
};

struct IsaSteps {
  /// Genes and samples in turn.
  std::vector<IsaStep> steps;
  double sampleThreshold = 0;
  bool converged = false;
};

IsaSteps isaSteps(const IsaStepInputs& inputs, const IsaStepOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  if (std::min(cohort.genes.size(), cohort.samples.size()) < 2 || cohort.values().cells().size() > 1'000'000) {
    refuse("Recording steps needs at least 2 genes and 2 samples, and at most a million values.");
  }
  Signature signature = Signature::of(NameIndex(cohort.samples).findAll(inputs.seed));
  if (signature.members.empty()) refuse("The seed must name at least one sample of the cohort.");
  const IsaMatrix matrix(cohort.values(), progress);
  BothSides<double> thresholds = options.thresholds;
  if (options.share) thresholds.samples = thresholdForShare(*options.share);
  // A first run tells how many steps there are to record.
  IsaModule module{.signatures = {.samples = signature}, .thresholds = thresholds};
  iterateIsa(matrix, {&module, 1}, {.seeded = MatrixSide::Samples}, progress);

  IsaSteps result{.sampleThreshold = thresholds.samples, .converged = module.converged};
  for (int step = 0; step < 2 * module.steps; ++step) {
    const MatrixSide side = step % 2 == 0 ? MatrixSide::Genes : MatrixSide::Samples;
    const std::vector<float> scores = matrix.score(side, signature, progress);
    keepExtremes(scores, thresholds[side], ScoreDirection::Up, signature);
    result.steps.push_back({side, scores, limitsOf(scores, thresholds[side], ScoreDirection::Up).high,
                            pick(side == MatrixSide::Genes ? cohort.genes : cohort.samples, signature.members)});
  }
  return result;
}

const Command isaStepsCommand(Role::Support, "isaSteps", "Records every step of ISA from one seed of samples.",
                              isaSteps);

}  // namespace
}  // namespace exprism
