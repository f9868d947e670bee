#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The words that findings are named with. The gene lists are model-labelled: written by a language model from common
// knowledge of bulk tumour expression.
namespace exprism {

enum class TopicKind : std::uint8_t {
  Programme,
  Microenvironment,
  Amplicon,
  Region,
  /// A tumour's own lineage where it is common, and a neighbour caught in the biopsy where it is rare.
  Tissue,
  Sex,
  Technical,
};

struct Topic {
  std::string_view label;
  TopicKind kind;
  /// Current symbols, between spaces. A minus marks a gene that goes the other way.
  /// An amplicon's first gene is its known driver.
  std::string_view genes;
  /// Why it may be an artefact.
  std::string_view caution;
};

std::span<const Topic> vocabulary();

/// The plain name of an MSigDB Hallmark set, or null where the set is too mixed to name anything.
const Topic* hallmarkTopic(std::string_view set);

/// The topic that a built-in cell type stands for.
std::string_view topicOfCells(std::string_view cellType);

}  // namespace exprism
