#include "discover/bicluster/capture.h"

#include "stats/agreement.h"
#include "stats/hypergeometric.h"

namespace exprism {
namespace {

constexpr double significance = 0.05;
constexpr int mostClasses = 100;

std::vector<Group> classesOf(const Table& clinical, const CaptureOptions& options) {
  Column column = clinical.column(options.by);
  const Names levels = column.levels();
  if (sizeOf(levels) > mostClasses) {
    refuse("\"", column.name, "\" has ", withCommas(sizeOf(levels)), " different values. Choose a column of at most ",
           mostClasses, " classes.");
  }
  std::string merged;
  for (const auto& level : options.merge) {
    if (std::ranges::count(levels, level) == 0) {
      refuse("\"", column.name, "\" has no class \"", level, "\" to merge. It has ", listed(levels), ".");
    }
    merged += (merged.empty() ? "" : " + ") + level;
    column.numbers.clear();
  }
  std::ranges::replace_if(
      column.text, [&](const auto& text) { return std::ranges::count(options.merge, text) > 0; }, merged);
  std::vector<Group> classes = groupsByLevel(clinical, column);
  if (classes.size() < 2) refuse("\"", column.name, "\" must have at least two classes.");
  return classes;
}

}  // namespace

void CaptureOptions::describe(OptionSheet& sheet) {
  sheet.add("by", by, "Known classes", "The clinical column that holds the subtypes to recover.").column();
  sheet.add("merge", merge, "Count as one", "Classes to treat as one, such as LumA and LumB.").advanced();
}

SubtypeCapture subtypeCapture(const std::vector<Group>& groups, const Table& clinical, const CaptureOptions& options) {
  const NameIndex index(clinical.ids);
  SubtypeCapture result;
  Indices classOf(clinical.ids.size(), -1);
  int labelled = 0;
  for (const Group& known : classesOf(clinical, options)) {
    for (const int row : index.findAll(known.samples)) classOf[row] = sizeOf(result.classes);
    result.classes.push_back({.name = known.name, .size = sizeOf(known.samples)});
    labelled += sizeOf(known.samples);
  }
  if (const int unlabelled = sizeOf(clinical.ids) - labelled; unlabelled > 0) {
    result.notes.push_back(message("Left out ", counted(unlabelled, "sample"), " with no \"", options.by, "\"."));
  }

  const Hypergeometric chances(labelled);
  for (const Group& group : groups) {
    Indices& overlaps = result.overlaps.emplace_back(result.classes.size());
    for (const int row : index.findAll(group.samples)) {
      if (classOf[row] >= 0) ++overlaps[classOf[row]];
    }
    const int size = std::accumulate(overlaps.begin(), overlaps.end(), 0);
    for (int c = 0; c < sizeOf(overlaps); ++c) {
      CapturedClass& known = result.classes[c];
      if (chances.twoSided(overlaps[c], size, known.size) * sizeOf(groups) >= significance) continue;
      const double agreement = adjustedRandIndex(overlaps[c], size, known.size, labelled);
      const bool byAbsence = 1.0 * overlaps[c] * labelled < 1.0 * size * known.size;
      if (!known.group || agreement > known.agreement)
        known = {known.name, known.size, group.name, agreement, byAbsence};
    }
  }
  for (const CapturedClass& known : result.classes) result.score += known.agreement * known.size / labelled;
  return result;
}

}  // namespace exprism
