#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"
#include "base/progress.h"

// Nearest-template prediction: subtypes from published lists of marker genes, with no centroids.
namespace exprism {

struct TemplateInputs {
  Handle<Cohort> cohort;
  /// One set for each class. Sets named X_UP and X_DN (or X_DOWN) are the high and the low markers of one class X.
  Handle<GeneSets> geneSets;
};

struct TemplateOptions {
  double fdr = 0.05;
  int draws = 1000;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

struct TemplateClass {
  /// The samples called as it, and its markers that the cohort has.
  Group group;
  int markersListed = 0;
};

struct TemplateCalls {
  Names samples;
  /// The nearest class, and the same only where it passes the false discovery rate.
  Names nearest;
  std::vector<std::optional<std::string>> calls;
  /// How often random genes come as near to any template, and that after Benjamini and Hochberg's correction.
  std::vector<double> p;
  std::vector<double> q;
  Names classes;
  /// Cosines, as similarities[sample][class].
  std::vector<std::vector<double>> similarities;
  std::vector<TemplateClass> groups;
  Notes notes;
};

TemplateCalls callByTemplates(const TemplateInputs& inputs, const TemplateOptions& options, Progress& progress);

}  // namespace exprism
