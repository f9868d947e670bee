#include "prepare/provenance.h"

#include <set>

#include "io/barcodes.h"

namespace exprism {
namespace {

bool tellsNormalsApart(const Cohort& source, const std::string& name) {
  if (lowerCase(name) == tissueColumn) return true;
  const Column* column = source.clinical ? source.clinical->find(name) : nullptr;
  if (column == nullptr) return false;
  std::set<std::string_view> ofNormals;
  std::set<std::string_view> ofTumours;
  for (int sample = 0; sample < sizeOf(source.samples); ++sample) {
    const std::string& level = column->text[sample];
    if (!level.empty()) (isNormalBarcode(source.samples[sample]) ? ofNormals : ofTumours).insert(level);
  }
  // A measurement differs from sample to sample whatever the tissue.
  constexpr std::size_t mostKindsOfNormal = 3;
  return !ofNormals.empty() && ofNormals.size() <= mostKindsOfNormal &&
         (!column->isNumeric() || ofTumours.size() <= mostKindsOfNormal) &&
         std::ranges::none_of(ofNormals, [&](std::string_view level) { return ofTumours.contains(level); });
}

}  // namespace

const Provenance* provenanceOf(const Cohort& cohort) {
  return cohort.provenance && cohort.provenance->subject.lock() == cohort.matrix ? cohort.provenance.get() : nullptr;
}

std::optional<Counts> countsBehind(const Cohort& cohort) {
  const Provenance* provenance = provenanceOf(cohort);
  if (provenance == nullptr || provenance->librarySizes.empty()) return std::nullopt;
  return Counts{provenance->inputs.cohort->values().select(provenance->rows, provenance->columns),
                provenance->librarySizes};
}

Handle<Cohort> cohortToCompare(const Handle<Cohort>& cohort, const std::optional<std::string>& by, Progress& progress,
                               Notes& notes) {
  const Provenance* provenance = provenanceOf(*cohort);
  if (!by || provenance == nullptr || provenance->normalsSetAside.empty() ||
      !tellsNormalsApart(*provenance->inputs.cohort, *by)) {
    return cohort;
  }
  PrepareOptions options = provenance->options;
  options.normals = Normals::Keep;
  // Normals in a file of their own are no batch to correct.
  if (!provenance->correction) options.batchCorrection = BatchCorrection::None;
  notes.push_back(message("This comparison includes the ",
                          counted(sizeOf(provenance->normalsSetAside), "normal sample"),
                          " that other analyses leave out."));
  return prepare(provenance->inputs, options, progress).cohort;
}

Handle<Cohort> beforeCorrection(const Cohort& cohort, Progress& progress) {
  const Provenance* provenance = provenanceOf(cohort);
  if (provenance == nullptr || !provenance->correction) return nullptr;
  PrepareOptions options = provenance->options;
  options.batchCorrection = BatchCorrection::None;
  options.within.reset();
  options.protect.clear();
  return prepare(provenance->inputs, options, progress).cohort;
}

}  // namespace exprism
