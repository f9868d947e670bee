#pragma once

#include <functional>

#include "io/rows.h"

// Files that give each sample several columns: counts and TPM, or a signal and its p-value.
namespace exprism {

/// From the most wanted to the least.
enum class MeasureKind : std::uint8_t { Counts, Tpm, Linear, Level, Plain, Secondary, Unknown, Quality };

struct MeasureHeading {
  /// Empty if the heading names only the measure.
  std::string sample;
  std::string measure;
  MeasureKind kind = MeasureKind::Plain;
};

/// "S1_TPM" and "TPM.S1" both give S1 and TPM. A heading with no measure in it is Plain.
MeasureHeading splitHeading(std::string_view heading);

/// What the name of a measure says about its numbers.
std::optional<Scale> scaleOfMeasure(MeasureKind kind);

struct MeasureChoice {
  /// Positions among the headings given.
  Indices kept;
  /// Only if a measure was chosen; blank where a heading names only the measure.
  Names samples;
  /// Empty unless there was a choice, or the measure stands alone.
  std::string measure;
  MeasureKind kind = MeasureKind::Plain;
  Names others;
};

/// `cellsOf` gives the first cells under a heading. Asks where it cannot tell two measures from two samples.
MeasureChoice chooseMeasure(const std::vector<MeasureHeading>& headings, const std::function<Names(int)>& cellsOf,
                            const std::optional<std::string>& wanted);

}  // namespace exprism
