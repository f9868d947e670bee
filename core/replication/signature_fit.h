#pragma once

#include "base/bitset.h"
#include "base/progress.h"
#include "replication/model.h"

// Finds genes, weights and a threshold that draw a group.
namespace exprism {

struct SignatureSettings {
  int mostGenes = 100;
  /// Of the discriminant, added to the diagonal of its genes' correlation matrix.
  double ridge = 3;
  /// Markers that draw a group this well are not improved on.
  double goodFidelity = 0.8;
  /// What the discriminant must gain over them, as it suffers more from missing genes.
  double leastGain = 0.03;
  int folds = 5;
};

/// It refers to the cohort, which must outlive it. Safe on any thread.
class SignatureFitter {
 public:
  SignatureFitter(const Cohort& cohort, Progress& progress, const SignatureSettings& settings = {});

  /// `genes` are the rows of the group's own genes, if it has any. Nothing if no gene follows the group.
  [[nodiscard]] std::optional<FrozenSignature> fit(const Bitset& group, const Indices& genes) const;
  /// Of every gene with membership. A missing value counts as the gene's mean.
  [[nodiscard]] std::vector<float> correlationsWith(const Bitset& group) const;

 private:
  /// Markers are weighted by their correlation with membership. That cannot draw a group which lies between others,
  /// as luminal B does; a discriminant adds the genes that explain what the markers miss, and weighs all together.
  enum class Method : std::uint8_t { Markers, Discriminant };
  struct Weights {
    Indices rows;
    std::vector<double> weights;
    std::vector<double> correlations;
  };

  [[nodiscard]] Weights train(const Bitset& group, const Indices& genes, const Indices& samples, Method method) const;
  void addComplements(Weights& markers, std::span<const float> membership, const Indices& samples) const;
  void weighTogether(Weights& genes, const Indices& samples) const;
  [[nodiscard]] double heldOutFidelity(const Bitset& group, const Indices& genes, Method method) const;
  [[nodiscard]] std::vector<float> scoresBy(const Weights& genes) const;
  [[nodiscard]] float correlation(int row, std::span<const float> contrast) const;

  const Cohort& cohort_;
  SignatureSettings settings_;
  Matrix<float> standardised_;
  Indices sampleOrder_;
  Progress& progress_;
};

}  // namespace exprism
