#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"

// How well groups recover known classes, by the score of UnPaSt's benchmark (Hartung and others 2024).
namespace exprism {

struct CaptureOptions {
  std::string by;
  Names merge;

  void describe(OptionSheet& sheet);
};

struct CapturedClass {
  std::string name;
  int size = 0;
  /// The best of the groups whose overlap with the class is significant, if any is.
  std::optional<std::string> group;
  /// The adjusted Rand index between being in the class and being in that group; 0 without one.
  double agreement = 0;
  /// The group matches the class by lacking its samples.
  bool byAbsence = false;
};

struct SubtypeCapture {
  /// The mean agreement, weighted by class size.
  double score = 0;
  std::vector<CapturedClass> classes;
  /// [group][class]: the samples that they share.
  std::vector<Indices> overlaps;
  Notes notes;
};

/// Over the table's samples that have a label.
SubtypeCapture subtypeCapture(const std::vector<Group>& groups, const Table& clinical, const CaptureOptions& options);

}  // namespace exprism
