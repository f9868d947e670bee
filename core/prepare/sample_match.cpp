#include "prepare/sample_match.h"

#include "base/error.h"
#include "io/accents.h"
#include "io/barcodes.h"
#include "io/text.h"

namespace exprism {
namespace {

constexpr int absent = NameIndex::absent;

/// What is left of a name after R's make.names, a spreadsheet or a careless typist has had it.
std::string looseKey(std::string_view name) {
  std::string lower = lowerCase(trimmed(name));
  composeAccents(lower);
  std::string key;
  for (const char letter : lower) {
    const bool kept = isLetter(letter) || isDigit(letter) || (letter & 0x80) != 0;
    if (kept || !key.ends_with('.')) key += kept ? letter : '.';
  }
  if (key.size() > 1 && key[0] == 'x' && !isLetter(key[1])) key.erase(0, 1);
  if (isDigits(key)) key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1));
  return key;
}

/// Aligners and array software name a sample after its file.
std::string fileKey(std::string_view name) {
  std::string stem = lowerCase(name);
  for (const std::string_view ending : Words{".gz", ".cel", ".bam", ".sam", ".sorted", "aligned.sortedbycoord.out"}) {
    if (!stem.ends_with(ending)) continue;
    stem.resize(stem.size() - ending.size());
    stem.erase(0, stem.find_last_of("/\\") + 1);
  }
  while (stem.ends_with('.') || stem.ends_with('_')) stem.pop_back();
  return looseKey(stem);
}

/// One to one, among the samples and ids that are still free.
void matchByKey(const Names& samples, const Names& ids, std::string (*keyOf)(std::string_view), SampleMatch& match) {
  std::vector<bool> taken(ids.size());
  for (const int row : match.rows) {
    if (row != absent) taken[row] = true;
  }
  std::unordered_map<std::string, Indices> rowsByKey;
  for (int row = 0; row < sizeOf(ids); ++row) {
    if (!taken[row] && !ids[row].empty()) rowsByKey[keyOf(ids[row])].push_back(row);
  }
  const auto collide = [&](const std::string& first, const std::string& second, const std::string& target) {
    match.collision = message(inQuotes(first), " and ", inQuotes(second), " both match ", inQuotes(target));
  };
  Indices claimant(ids.size(), absent);
  for (int sample = 0; sample < sizeOf(samples); ++sample) {
    if (match.rows[sample] != absent || samples[sample].empty()) continue;
    const auto found = rowsByKey.find(keyOf(samples[sample]));
    if (found == rowsByKey.end()) continue;
    const int row = found->second[0];
    if (found->second.size() > 1) collide(ids[row], ids[found->second[1]], samples[sample]);
    if (claimant[row] != absent && samples[claimant[row]] != samples[sample]) {
      collide(samples[claimant[row]], samples[sample], ids[row]);
    }
    claimant[row] = sample;
    match.rows[sample] = row;
    match.respelt.push_back(sample);
  }
}

/// A sample takes the row of the longest barcode that begins its own; failing that, the first barcode that its own
/// begins, or that has the same patient and tissue code. For a patient, the first is the primary tumour.
void matchByBarcode(const Names& samples, const Names& ids, SampleMatch& match) {
  std::unordered_map<std::string, std::vector<std::pair<std::string, int>>> byPatient;
  for (int row = 0; row < sizeOf(ids); ++row) {
    if (const auto barcode = barcodeIn(ids[row])) byPatient[barcode->patient].emplace_back(barcode->whole, row);
  }
  for (auto& [patient, barcodes] : byPatient) std::ranges::sort(barcodes);
  for (int sample = 0; sample < sizeOf(samples); ++sample) {
    const auto own = barcodeIn(samples[sample]);
    const auto found = own ? byPatient.find(own->patient) : byPatient.end();
    int& chosen = match.rows[sample];
    if (chosen != absent || found == byPatient.end()) continue;
    for (const auto& [barcode, row] : found->second) {
      if (own->whole.starts_with(barcode) ||
          (chosen == absent && barcode.starts_with(own->patient + '-' + own->tissue))) {
        chosen = row;
      }
    }
    if (chosen != absent) match.byBarcode.push_back(sample);
  }
}

}  // namespace

SampleMatch matchSamples(const Names& samples, const Names& ids) {
  SampleMatch match;
  const NameIndex index(ids);
  for (const auto& sample : samples) match.rows.push_back(sample.empty() ? absent : index.find(sample));
  const auto unmatched = [&] { return static_cast<int>(std::ranges::count(match.rows, absent)); };
  for (const auto keyOf : {looseKey, fileKey}) {
    if (unmatched() > 0) matchByKey(samples, ids, keyOf, match);
  }
  if (unmatched() > 0) matchByBarcode(samples, ids, match);
  match.matched = sizeOf(samples) - unmatched();
  return match;
}

}  // namespace exprism
