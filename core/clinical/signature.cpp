#include "clinical/signature.h"

#include <cmath>
#include <map>

#include "base/summary.h"
#include "io/numbers.h"
#include "io/text.h"

namespace exprism {
namespace {

/// A longer signature without a name is called by its size.
constexpr int mostGenesInName = 4;

struct SignatureTerm {
  std::string gene;
  double weight = 1;
};

/// A minus counts only at the start of a word, since symbols such as HLA-A hold hyphens.
std::vector<SignatureTerm> signatureTermsIn(std::string_view text) {
  std::vector<SignatureTerm> terms;
  double weight = 1;
  while (!text.empty()) {
    if (text[0] == '-') {
      weight = -weight;
      text.remove_prefix(1);
      continue;
    }
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n,;+*"));
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (word.empty()) continue;
    const auto factor = trimmed(text).starts_with('*') ? numberIn(word, DecimalMark::Point) : std::nullopt;
    if (factor && std::isfinite(*factor)) {
      weight *= *factor;
    } else {
      terms.push_back({std::string(word), std::exchange(weight, 1)});
    }
  }
  return terms;
}

}  // namespace

std::optional<GeneSignature> readSignature(std::string_view text, const GeneIndex& genes, Notes& notes) {
  const auto colon = text.rfind(':');
  const bool named = colon != std::string_view::npos;
  const std::vector<SignatureTerm> terms = signatureTermsIn(named ? text.substr(colon + 1) : text);
  std::map<int, double> weights;
  Names absent;
  for (const auto& [gene, weight] : terms) {
    const int row = genes.find(gene);
    if (row == GeneIndex::absent) {
      absent.push_back(gene);
    } else if (const auto [entry, isNew] = weights.emplace(row, weight); !isNew && entry->second != weight) {
      refuse("The signature has ", gene, " twice, with different weights.");
    }
  }
  const int found = sizeOf(weights);
  // "ER status" is a mistyped column, though ER names a gene.
  if (found == 0 || (found == 1 && !absent.empty())) return std::nullopt;
  const int total = found + sizeOf(absent);
  if (2 * found < total) {
    refuse("Only ", found, " of the signature's ", total, " genes are in the cohort. Not found: ", listed(absent), ".");
  }
  GeneSignature signature{std::string(trimmed(named ? text.substr(0, colon) : text))};
  if (signature.name.empty() || (!named && total > mostGenesInName)) {
    signature.name = absent.empty() ? message("Signature of ", counted(found, "gene")) : "Signature";
  }
  if (!absent.empty()) {
    notes.push_back(message("Not in the cohort, and so not in the signature: ", listed(absent), "."));
    // In the name, its coverage reaches every sentence and figure.
    signature.name += message(" (", found, " of ", total, " genes)");
  }
  for (const auto& [row, weight] : weights) {
    signature.rows.push_back(row);
    signature.weights.push_back(weight);
  }
  return signature;
}

std::vector<double> signatureScores(const Matrix<float>& values, std::span<const int> rows,
                                    std::span<const double> weights) {
  std::vector<double> scores(values.columns());
  std::vector<double> totals(values.columns());
  for (int i = 0; i < sizeOf(rows); ++i) {
    const std::span<const float> gene = values.row(rows[i]);
    const Moments moments = momentsOf(gene);
    if (!(moments.variance > 0)) continue;
    const double factor = weights[i] / std::sqrt(moments.variance);
    for (int sample = 0; sample < sizeOf(gene); ++sample) {
      if (std::isnan(gene[sample])) continue;
      scores[sample] += factor * (gene[sample] - moments.mean);
      totals[sample] += std::abs(weights[i]);
    }
  }
  for (int sample = 0; sample < sizeOf(scores); ++sample) {
    scores[sample] = totals[sample] > 0 ? scores[sample] / totals[sample] : missing;
  }
  return scores;
}

}  // namespace exprism
