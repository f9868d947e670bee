#include "discover/partition/nearest_template.h"

#include <cmath>
#include <map>

#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"
#include "discover/bicluster/search_matrix.h"
#include "prepare/gene_match.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace templates {
namespace {

constexpr int mostClasses = 50;
constexpr int fewestMarkers = 3;
/// Genes are standardised across the cohort, which a few samples cannot do.
constexpr int fewestSamples = 10;

struct Template {
  std::string name;
  /// By row of the matrix: 1 for a high marker and -1 for a low one.
  std::map<int, float> signs;
  int listed = 0;
};

/// The class that a set belongs to, and the direction of its genes.
std::pair<std::string, float> classOfSet(const std::string& name) {
  for (const auto& [suffix, sign] : {std::pair<std::string_view, float>{"_up", 1}, {"_dn", -1}, {"_down", -1}}) {
    if (name.size() > suffix.size() && lowerCase(name).ends_with(suffix)) {
      return {name.substr(0, name.size() - suffix.size()), sign};
    }
  }
  return {name, 1};
}

std::vector<Template> templatesOf(const GeneSets& sets, const GeneIndex& genes) {
  std::map<std::string, Template> byName;
  for (const GeneSet& set : sets.sets) {
    const auto [name, sign] = classOfSet(set.name);
    Template& found = byName.try_emplace(name, name).first->second;
    found.listed += sizeOf(set.genes);
    for (const int row : genes.findAll(set.genes)) found.signs[row] += sign;
  }
  if (byName.size() < 2 || sizeOf(byName) > mostClasses) {
    refuse("Calling subtypes takes one list of markers for each of 2 to ", mostClasses,
           " classes, and these gene sets give ", counted(sizeOf(byName), "class", "classes"), ".");
  }
  std::vector<Template> templates;
  templates.reserve(byName.size());
  for (auto& [name, found] : byName) {
    std::erase_if(found.signs, [](const auto& entry) { return entry.second == 0; });
    if (sizeOf(found.signs) < fewestMarkers) {
      refuse("Only ", found.signs.size(), " of the ", counted(found.listed, "marker"), " of \"", name,
             "\" vary in this cohort, and a class needs ", fewestMarkers, ".");
    }
    templates.push_back(std::move(found));
  }
  return templates;
}

/// The templates over the union of their markers, each of unit length.
struct Weights {
  Indices markers;
  /// Classes by markers.
  Matrix<float> values;

  explicit Weights(const std::vector<Template>& templates) {
    for (const Template& one : templates) std::ranges::copy(one.signs | std::views::keys, std::back_inserter(markers));
    std::ranges::sort(markers);
    markers.erase(std::unique(markers.begin(), markers.end()), markers.end());
    values = Matrix<float>(sizeOf(templates), sizeOf(markers));
    for (int c = 0; c < values.rows(); ++c) {
      const float size = 1 / std::sqrt(static_cast<float>(templates[c].signs.size()));
      for (const auto& [row, sign] : templates[c].signs) {
        values(c, static_cast<int>(std::ranges::lower_bound(markers, row) - markers.begin())) =
            std::copysign(size, sign);
      }
    }
  }

  /// Classes by samples, with these rows standing for the markers.
  [[nodiscard]] Matrix<float> cosines(const Matrix<float>& zScores, std::span<const int> rows) const {
    const int samples = zScores.columns();
    Matrix<float> products(values.rows(), samples);
    std::vector<float> squares(samples);
    for (int i = 0; i < values.columns(); ++i) {
      const float* gene = &zScores(rows[i], 0);
      for (int j = 0; j < samples; ++j) squares[j] += gene[j] * gene[j];
      for (int c = 0; c < values.rows(); ++c) {
        if (values(c, i) != 0) simd::addScaled(&products(c, 0), gene, values(c, i), samples);
      }
    }
    for (int c = 0; c < values.rows(); ++c) {
      for (int j = 0; j < samples; ++j) products(c, j) = squares[j] > 0 ? products(c, j) / std::sqrt(squares[j]) : 0;
    }
    return products;
  }
};

int nearestOf(const Matrix<float>& cosines, int sample) {
  return std::ranges::max(std::views::iota(0, cosines.rows()), {}, [&](int c) { return cosines(c, sample); });
}

std::vector<double> pValuesOf(const Matrix<float>& zScores, const Weights& weights, const Matrix<float>& observed,
                              const TemplateOptions& options, Progress& progress) {
  constexpr int drawsPerTask = 50;
  const int samples = zScores.columns();
  progress.stage("Drawing random genes", options.draws);
  Matrix<int> reached((options.draws + drawsPerTask - 1) / drawsPerTask, samples);
  parallelBlocks(progress, options.draws, drawsPerTask, [&](int begin, int end) {
    Random random(options.seed, begin);
    Indices rows = allIndices(zScores.rows());
    for (int draw = begin; draw < end; ++draw) {
      random.shuffleFirst(rows, sizeOf(weights.markers));
      const Matrix<float> cosines = weights.cosines(zScores, rows);
      for (int j = 0; j < samples; ++j) {
        if (cosines(nearestOf(cosines, j), j) >= observed(nearestOf(observed, j), j))
          ++reached(begin / drawsPerTask, j);
      }
      progress.advance();
    }
  });
  std::vector<double> p(samples, 1);
  for (int j = 0; j < samples; ++j) {
    for (int task = 0; task < reached.rows(); ++task) p[j] += reached(task, j);
    p[j] /= options.draws + 1;
  }
  return p;
}

TemplateClass classOf(const Template& one, const SearchMatrix& matrix, const Group& blank) {
  TemplateClass found{blank, one.listed};
  found.group.name = one.name;
  for (const auto& [row, sign] : one.signs) {
    found.group.genes.push_back(matrix.genes[row]);
    if (sign < 0) found.group.down.push_back(matrix.genes[row]);
  }
  return found;
}

}  // namespace
}  // namespace templates

void TemplateOptions::describe(OptionSheet& sheet) {
  sheet
      .add("fdr", fdr, "False discovery rate",
           "A sample that is no nearer to a template than random genes are gets no call.")
      .between(0, 1);
  sheet.add("draws", draws, "Random draws", "How many random sets of genes each sample is compared with.")
      .between(100, 100'000)
      .advanced();
  sheet.addSeed(seed);
}

TemplateCalls callByTemplates(const TemplateInputs& inputs, const TemplateOptions& options, Progress& progress) {
  using namespace templates;
  const Cohort& cohort = *inputs.cohort;
  if (sizeOf(cohort.samples) < fewestSamples) {
    refuse("Marker lists compare each sample with its cohort, which takes at least ", fewestSamples,
           " samples of mixed subtypes.");
  }
  const SearchMatrix matrix = searchMatrixOf(cohort, sizeOf(cohort.genes), GeneScaling::ZScore, progress);
  const std::vector<Template> found = templatesOf(*inputs.geneSets, GeneIndex(matrix.genes, cohort.directory));
  const Weights weights(found);
  const Matrix<float> cosines = weights.cosines(matrix.values, weights.markers);
  const Indices listed = columnsInOrderOf(cohort, matrix);

  TemplateCalls result{.samples = pick(matrix.samples, listed),
                       .p = pick(pValuesOf(matrix.values, weights, cosines, options, progress), listed),
                       .notes = matrix.notes};
  result.q = benjaminiHochberg(result.p);
  const Group blank = blankGroupOf(matrix);
  for (const Template& one : found) {
    result.classes.push_back(one.name);
    result.groups.push_back(classOf(one, matrix, blank));
    if (2 * sizeOf(one.signs) < one.listed) {
      result.notes.push_back(
          message("\"", one.name, "\" rests on ", one.signs.size(), " of its ", counted(one.listed, "marker"), "."));
    }
  }
  for (int i = 0; i < sizeOf(listed); ++i) {
    Group& nearest = result.groups[nearestOf(cosines, listed[i])].group;
    result.nearest.push_back(nearest.name);
    result.calls.push_back(result.q[i] <= options.fdr ? std::optional(nearest.name) : std::nullopt);
    if (result.calls.back()) nearest.samples.push_back(result.samples[i]);
    auto& similarities = result.similarities.emplace_back(found.size());
    for (int c = 0; c < sizeOf(found); ++c) similarities[c] = cosines(c, listed[i]);
  }
  result.notes.emplace_back(
      "Each sample is compared with this cohort's mean, so the calls assume that it holds a mix of the subtypes.");
  return result;
}

}  // namespace exprism
