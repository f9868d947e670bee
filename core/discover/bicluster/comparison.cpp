#include "discover/bicluster/comparison.h"

#include "base/parallel.h"

namespace exprism {
namespace {

/// About the size of the gene list on which AP-ISA's authors compared the methods, and quick for all of them.
constexpr int comparedGenes = 2000;

std::vector<BiclusterMethod> methodsNamed(const Names& names) {
  const Names known = allNamesOf<BiclusterMethod>();
  std::vector<BiclusterMethod> methods;
  for (const auto& name : names.empty() ? known : names) {
    const auto found = std::ranges::find(known, name);
    if (found == known.end())
      refuse("There is no method \"", name, "\". Choose from ", listed(known, sizeOf(known)), ".");
    const auto method = static_cast<BiclusterMethod>(found - known.begin());
    if (std::ranges::count(methods, method) == 0) methods.push_back(method);
  }
  return methods;
}

void usePaperSettings(BiclusterOptions& options) {
  options.filter = ChanceFilter::None;
  options.isa.geneThresholds = {1.6};
  if (options.method == BiclusterMethod::ApIsa) {
    options.isa.sampleThresholds = {0.9, 1, 1.4, 1.4, 2};
    options.isa.seedsPerCluster = {35, 30, 15, 15, 5};
  } else {
    options.isa.sampleThresholds = {1.6};
    options.isa.seedSide = MatrixSide::Samples;
  }
  options.las.minScore = 1000;
  options.chengChurch = {.delta = 0.1, .alpha = 1.2, .rules = ChengChurchRules::Original};
  options.ssvd.gamma = 30;
  options.sparseBc.joinBlocks = false;
}

}  // namespace

void BiclusterComparisonOptions::describe(OptionSheet& sheet) {
  capture.describe(sheet);
  sheet.add("settings", settings, "Settings", "Each method's defaults, or those in the paper that introduced AP-ISA.");
  sheet.add("methods", methods, "Methods", "Which methods to run; all by default.").advanced();
  describeScaling(sheet, normalise);
  sheet.addSeed(seed);
}

double effectiveNumber(const Biclusters& found, const Names& samples, Progress& progress) {
  const NameIndex geneIndex(found.genesUsed);
  const NameIndex sampleIndex(samples);
  std::vector<Indices> holding(found.genesUsed.size());
  std::vector<Indices> samplesOf;
  for (const Bicluster& bicluster : found.biclusters) {
    for (const int gene : geneIndex.findAll(bicluster.group.genes)) holding[gene].push_back(sizeOf(samplesOf));
    samplesOf.push_back(sampleIndex.findAll(bicluster.group.samples));
  }
  std::vector<double> shares(holding.size());
  parallelRows(progress, sizeOf(holding), sizeOf(samples), [&](int gene) {
    Indices cover(samples.size());
    for (const int b : holding[gene]) {
      for (const int sample : samplesOf[b]) ++cover[sample];
    }
    for (const int b : holding[gene]) {
      const double cells = 1.0 * sizeOf(samplesOf[b]) * sizeOf(found.biclusters[b].group.genes);
      for (const int sample : samplesOf[b]) shares[gene] += 1 / (cover[sample] * cells);
    }
  });
  return std::accumulate(shares.begin(), shares.end(), 0.0);
}

BiclusterComparison compareBiclusterMethods(const Cohort& cohort, const BiclusterComparisonOptions& options,
                                            Progress& progress) {
  const std::vector<BiclusterMethod> methods = methodsNamed(options.methods);
  const bool scored = !options.capture.by.empty();
  if (scored && !cohort.clinical) refuse("Scoring against \"", options.capture.by, "\" needs a clinical table.");
  BiclusterComparison comparison;
  // Also finds a fault in the column before the long work.
  if (scored) comparison.notes = subtypeCapture({}, *cohort.clinical, options.capture).notes;
  SearchMatrix matrix = searchMatrixOf(cohort, comparedGenes, options.normalise, progress);
  comparison.genesUsed = sizeOf(matrix.genes);
  comparison.notes.insert(comparison.notes.end(), matrix.notes.begin(), matrix.notes.end());
  const Cohort common{matrix.genes, matrix.samples, hold(std::move(matrix.values))};

  Progress inner = progress.nested();
  for (int i = 0; i < sizeOf(methods); ++i) {
    progress.stage(message("Running ", nameOf(methods[i])), sizeOf(methods));
    progress.advance(i);
    BiclusterOptions chosen{
        .method = methods[i], .searchGenes = comparedGenes, .normalise = GeneScaling::None, .seed = options.seed};
    if (options.settings == ComparisonSettings::Paper) usePaperSettings(chosen);
    const Biclusters found = findBiclusters(common, chosen, inner);

    ComparedMethod compared{.method = methods[i],
                            .effectiveNumber = effectiveNumber(found, common.samples, progress),
                            .converged = found.converged};
    std::vector<Group> groups;
    for (const Bicluster& bicluster : found.biclusters) {
      const Group& group = groups.emplace_back(bicluster.group);
      compared.biclusters.push_back({group.name, sizeOf(group.genes), sizeOf(group.samples)});
    }
    if (scored) compared.capture = subtypeCapture(groups, *cohort.clinical, options.capture);
    comparison.methods.push_back(std::move(compared));
    for (const auto& note : found.notes) comparison.notes.push_back(message(nameOf(methods[i]), ": ", note));
  }
  return comparison;
}

}  // namespace exprism
