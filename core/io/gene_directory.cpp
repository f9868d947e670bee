#include "io/gene_directory.h"

#include <bit>
#include <cstring>

#include "io/byte_bits.h"
#include "io/text.h"

namespace exprism {
namespace {

/// Blind to case. The first and last bytes tell nearly all names apart.
std::uint32_t hashOf(std::string_view name) {
  std::uint32_t first = 0;
  std::uint64_t last = 0;
  if (name.size() >= sizeof last) {
    std::memcpy(&first, name.data(), sizeof first);
    std::memcpy(&last, name.data() + name.size() - sizeof last, sizeof last);
  } else {
    for (const unsigned char letter : name) last = last << 8 | letter;
  }
  const std::uint64_t mixed =
      ((last | 0x2020202020202020ULL) + (first | 0x20202020U) * 0x51ED27ULL) * 0x9E3779B97F4A7C15ULL;
  return static_cast<std::uint32_t>((mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15ULL >> 32);
}

bool endsName(char letter) { return letter == '\t' || letter == '\n'; }

std::string_view nameAt(std::string_view text, std::size_t start) {
  text.remove_prefix(start);
  for (std::size_t at = 0; at + simd::lanes<char> <= text.size(); at += simd::lanes<char>) {
    const auto letters = simd::load(text.data() + at);
    if (const unsigned ends = bitsOf((letters == '\t') | (letters == '\n')); ends != 0)
      return text.substr(0, at + std::countr_zero(ends));
  }
  return text.substr(0, std::ranges::find_if(text, endsName) - text.begin());
}

bool isAlphanumeric(char letter) { return isLetter(letter) || isDigit(letter); }

std::size_t pastDigits(std::string_view text, std::size_t at) {
  while (at < text.size() && isDigit(text[at])) ++at;
  return at;
}

std::string_view withoutPunctuation(std::string_view text) {
  while (!text.empty() && !isAlphanumeric(text.front())) text.remove_prefix(1);
  while (!text.empty() && !isAlphanumeric(text.back())) text.remove_suffix(1);
  return text;
}

std::optional<GeneName> ensemblParts(std::string_view name) {
  constexpr std::size_t fewestDigits = 6;
  for (std::size_t start = name.find("ENS"); start != std::string_view::npos; start = name.find("ENS", start + 1)) {
    std::size_t digits = start;
    while (digits < name.size() && isLetter(name[digits])) ++digits;
    std::size_t end = pastDigits(name, digits);
    if (end - digits < fewestDigits || (start > 0 && isAlphanumeric(name[start - 1]))) continue;
    const std::string_view id = name.substr(start, end - start);
    // The version, and after it the number that GENCODE adds on lifting to GRCh37.
    for (const char mark : {'.', '_'}) {
      if (end == name.size() || name[end] != mark) break;
      const std::size_t next = pastDigits(name, end + 1);
      if (next > end + 1 && (next == name.size() || !isLetter(name[next]))) end = next;
    }
    const std::string_view rest = withoutPunctuation(start > 0 ? name.substr(0, start) : name.substr(end));
    // The copy of a gene on the Y chromosome is a row of its own.
    if (contains(rest, "PAR_Y")) return GeneName{{}, name};
    return GeneName{isAnyOf(rest, {"at", "gene", "transcript"}) || contains(rest, "|") ? "" : rest, id};
  }
  return std::nullopt;
}

}  // namespace

void GeneDirectory::buildIndex() const {
  const std::string_view text = text_;
  slots_.resize(std::bit_ceil(static_cast<std::size_t>(std::ranges::count_if(text, endsName)) * 3 / 2 + 2));
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t start = std::min(text.find('\n'), text.size()) + 1; start < text.size();) {
    const std::string_view name = nameAt(text, start);
    std::size_t slot = hashOf(name) & mask;
    while (slots_[slot] != 0) slot = (slot + 1) & mask;
    if (!name.empty()) slots_[slot] = static_cast<std::uint32_t>(start);
    start += name.size() + 1;
  }
}

std::string_view GeneDirectory::entryOf(std::string_view name) const {
  if (text_.empty()) throw Wanted();
  std::call_once(indexed_, [this] { buildIndex(); });
  const std::string_view text = text_;
  const std::size_t mask = slots_.size() - 1;
  const auto folded = [](char letter) { return isLetter(letter) ? letter | 0x20 : letter; };
  for (std::size_t slot = hashOf(name) & mask; slots_[slot] != 0; slot = (slot + 1) & mask) {
    if (std::ranges::equal(nameAt(text, slots_[slot]), name, {}, folded, folded))
      return text.substr(text.rfind('\n', slots_[slot]) + 1);
  }
  return {};
}

std::string_view GeneDirectory::symbolOf(std::string_view name) const { return nameAt(entryOf(name), 0); }

std::vector<std::string_view> GeneDirectory::namesOf(std::string_view name) const {
  std::string_view entry = entryOf(geneKey(name));
  if (entry.empty()) entry = entryOf(partsOf(name).id);
  return entry.empty() ? std::vector<std::string_view>() : splitAt(entry.substr(0, entry.find('\n')), '\t');
}

GeneName partsOf(std::string_view name) {
  if (const auto parts = ensemblParts(name)) return *parts;
  if (isDigits(name)) return {{}, name};
  // R turns "ESR1 (2099)" into "ESR1..2099.".
  for (const std::string_view gap : Words{"|", " (", ".."}) {
    const std::size_t at = name.find(gap);
    if (at == std::string_view::npos) continue;
    const std::string_view first = name.substr(0, at);
    const std::string_view second = withoutPunctuation(name.substr(at));
    if (isDigits(second)) return {first == "?" ? "" : first, second};
    if (gap == "|") return isDigits(first) ? GeneName{second, first} : GeneName{first};
  }
  return {name};
}

std::string geneKey(std::string_view name) {
  const auto [symbol, id] = partsOf(name);
  std::string key = lowerCase(symbol.empty() ? id : symbol);
  if (const std::size_t dot = key.rfind('.'); key.starts_with("ens") && dot != std::string::npos) {
    if (isDigits(std::string_view(key).substr(dot + 1))) key.resize(dot);
  }
  return key;
}

}  // namespace exprism
