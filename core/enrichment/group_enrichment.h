#pragma once

#include "enrichment/camera.h"
#include "markers/markers.h"

namespace exprism {

enum class EnrichmentMethod : std::uint8_t { Genes, Markers, Camera };
constexpr auto namesOf(EnrichmentMethod) { return std::array{"genes", "markers", "camera"}; }

struct GroupEnrichmentOptions {
  EnrichmentMethod method = EnrichmentMethod::Genes;
  std::optional<std::string> by;
  std::optional<std::string> group;
  EnrichmentOptions sets;
  DesignOptions design;
  MarkerLimits markers;
  CameraOptions camera;

  void describe(OptionSheet& sheet);
};

/// Tests gene sets in groups of samples: among their own genes, among their markers, or by the ranks of all genes.
EnrichmentResult enrichGroups(const EnrichmentInputs& inputs, const GroupEnrichmentOptions& options,
                              Progress& progress);

}  // namespace exprism
