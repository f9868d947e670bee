#pragma once

#include "io/contents.h"

// What the numbers of a genes-by-samples matrix are, from their range and spread.
namespace exprism {

struct ScaleGuess {
  FileScale scale = FileScale::Log;
  /// Set if the evidence does not settle it.
  std::optional<FileScale> rival;
};

/// `stated` is what the name of the measure implies.
ScaleGuess weighScale(const Matrix<float>& values, std::optional<Scale> stated);
[[noreturn]] void askForScale(const ScaleGuess& guess, const Matrix<float>& values);

Scale cohortScaleOf(FileScale scale);
/// The likeliest, however weak the evidence.
Scale guessScale(const Matrix<float>& values);

}  // namespace exprism
