#pragma once

#include <array>

#include "base/data.h"
#include "base/progress.h"

namespace exprism {

enum class CellScaling : std::uint8_t { ZScore, Centred, None };
constexpr auto namesOf(CellScaling) { return std::array{"z-score", "centred", "none"}; }

/// From `from` up to but not including `to`, cut into so many nearly equal bins.
struct BinnedRange {
  int from = 0;
  int to = 0;
  int bins = 0;
};

/// Some genes and samples of a cohort, ordered and scaled, without a copy of the values.
class HeatmapCells {
 public:
  /// Each gene is scaled over the whole cohort.
  HeatmapCells(Handle<Matrix<float>> matrix, Indices genes, CellScaling scaling, Progress& progress);

  /// By position in the current order.
  void keepGenes(std::span<const int> positions);
  void keepSamples(std::span<const int> positions) { samples_ = pick(samples_, positions); }
  [[nodiscard]] const Indices& genes() const { return genes_; }
  [[nodiscard]] const Indices& samples() const { return samples_; }

  /// The mean of the values present in each bin. With as many bins as items, the values themselves.
  [[nodiscard]] Matrix<float> tile(BinnedRange rows, BinnedRange columns, Progress& progress) const;
  [[nodiscard]] Matrix<float> select(std::span<const int> rows, std::span<const int> columns, Progress& progress) const;

 private:
  struct Scaling {
    float centre = 0;
    float factor = 1;
  };

  Handle<Matrix<float>> matrix_;
  Indices genes_;
  Indices samples_;
  std::vector<Scaling> scalings_;
};

}  // namespace exprism
