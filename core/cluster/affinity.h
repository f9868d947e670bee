#pragma once

#include <array>
#include <limits>
#include <vector>

#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"

// Affinity propagation (Frey and Dueck 2007), with the conventions of R's apcluster.
namespace exprism {

/// Minus the squared distance between each two points, with noise in the last bits to break ties.
class Similarities {
 public:
  /// One point a row.
  Similarities(Matrix<float> points, int seed, Progress& progress);

  [[nodiscard]] int size() const { return values_.rows(); }
  /// Padded to whole vectors. The diagonal and the padding are too low ever to be chosen.
  [[nodiscard]] std::span<const float> row(int point) const { return values_.row(point); }
  [[nodiscard]] double median() const;
  /// Then only the noise would decide the clusters.
  [[nodiscard]] bool areAllEqual() const;

  struct Range {
    double low;
    double high;
  };
  /// The preferences that give about one cluster, and one cluster for each point.
  [[nodiscard]] Range preferenceRange() const;

 private:
  Matrix<float> values_;
};

/// The messages between points, advanced one round at a time. It refers to the similarities, which must outlive it.
///
/// Availabilities are never positive, so a candidate less similar than a point's second-best offer cannot be among its
/// best two. Until it first could be, the pair is idle: its messages affect no others, and follow from one number for
/// the point and one for the candidate. Only the other pairs are stored, which are usually a few in a hundred.
class AffinityMessages {
 public:
  AffinityMessages(const Similarities& similarities, double preference, double damping);

  void step(Progress& progress);

  /// How well `candidate` would serve `point`, against the point's other choices.
  [[nodiscard]] double responsibility(int point, int candidate) const;
  /// How much support `candidate` has from the other points.
  [[nodiscard]] double availability(int point, int candidate) const;
  [[nodiscard]] Indices exemplars() const;

 private:
  /// The pairs of one point with four candidates. A spare place has the point itself, and the lowest similarity.
  struct Links {
    static constexpr int size = 4;
    std::array<int, size> candidates;
    std::array<float, size> similarities;
    std::array<float, size> responsibilities;
    /// One round behind, so that a round is a single pass over memory.
    std::array<float, size> availabilities;
  };

  struct Row {
    std::vector<Links> links;
    int count = 0;
    /// The highest similarity among its idle pairs.
    float closestIdle = std::numeric_limits<float>::infinity();
    /// The point's best offer, damped as its messages are.
    float dampedBest = 0;
  };

  struct Messages {
    float responsibility;
    float availability;
  };

  void stepRow(int point, float* support);
  /// Stores the point's idle pairs that are at least so similar.
  void wake(int point, float least);
  [[nodiscard]] Messages idleMessages(int point, int candidate) const;
  [[nodiscard]] Messages messagesOf(int point, int candidate) const;

  const Similarities& similarities_;
  float preference_;
  float damping_;
  /// The constant 1, damped as the messages are.
  float dampedOne_ = 0;
  std::vector<Row> rows_;
  std::vector<float> idleAvailability_;
  std::vector<float> ownResponsibility_;
  std::vector<float> ownAvailability_;
  /// Each candidate's own responsibility plus the positive ones that it received.
  std::vector<float> evidence_;
  Matrix<float> blockSupport_;
};

struct AffinityLimits {
  double damping = 0.9;
  int steadyRounds = 100;
  int maxRounds = 1000;
};

struct AffinityClustering {
  /// Ascending. Empty if none emerged.
  Indices exemplars;
  /// For each point, a position in `exemplars`.
  Indices clusterOf;
  double preference = 0;
  int rounds = 0;
  bool converged = false;
};

AffinityClustering propagateAffinity(const Similarities& similarities, double preference, const AffinityLimits& limits,
                                     Progress& progress);

/// Bisects the preference until the number of clusters is within 10% of that wanted. Returns the last try.
AffinityClustering searchAffinity(const Similarities& similarities, int clusters, const AffinityLimits& limits,
                                  Progress& progress);

}  // namespace exprism
