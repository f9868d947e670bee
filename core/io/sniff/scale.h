#pragma once

#include "io/contents.h"

// What the numbers of a genes-by-samples matrix are, from their range and spread.
namespace exprism {

struct ScaleGuess {
  FileScale scale = FileScale::Log;
  /// Set if the evidence does not settle it.
  std::optional<FileScale> rival;
  /// Of logarithms to another base than 2, a sentence on what shows that.
  std::string evidence;
};

/// What a file says of its numbers.
struct ScaleHints {
  /// What the name of the measure implies.
  std::optional<Scale> measure;
  /// The base that its name or its remarks speak of.
  std::optional<FileScale> base;
  /// Its rows are known genes or probes, so its values should reach as high as real ones do.
  bool hasRealGenes = false;
};

ScaleGuess weighScale(const Matrix<float>& values, const ScaleHints& hints);
[[noreturn]] void askForScale(const ScaleGuess& guess, const Matrix<float>& values);

Scale cohortScaleOf(FileScale scale);
/// The likeliest, however weak the evidence.
Scale guessScale(const Matrix<float>& values);

}  // namespace exprism
