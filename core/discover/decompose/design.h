#pragma once

#include <functional>
#include <span>
#include <vector>

#include "discover/decompose/model.h"

namespace exprism {

/// Turns a cohort's samples into least-squares problems. It refers to the model and the cohort.
class Design {
 public:
  /// `copies` says how often each of the model's genes counts; once each if it is empty.
  Design(const BoundModel& bound, const Cohort& cohort, Progress& progress, Indices copies = {});

  [[nodiscard]] const Gram& gram() const { return gram_; }

  /// Calls visit(position in `samples`, problem) on all threads, and advances the progress by one for each.
  /// A sample is fitted on the genes that it has values for.
  void forEach(std::span<const int> samples, Progress& progress,
               const std::function<void(int, const SampleProblem&)>& visit) const;

 private:
  struct Block;

  void fill(Block& block, std::span<const int> samples) const;
  void addValues(Block& block, int gene, const float* values) const;
  /// Adds the gene's part to the lower triangle, in rows `first` up to `last`.
  void addGene(Matrix<double>& products, int gene, double times, int first, int last) const;
  [[nodiscard]] Gram gramWithout(const Indices& genes) const;

  const BoundModel& bound_;
  const Cohort& cohort_;
  Indices copies_;
  /// C gene by gene, without its zeros: each gene's entries run from its start to the next gene's.
  Indices starts_;
  Indices components_;
  std::vector<double> values_;
  Gram gram_;
};

}  // namespace exprism
