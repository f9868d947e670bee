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

/// A bit for each of the next bytes that ends a name. The text is padded.
unsigned nameEndsAt(std::string_view text, std::size_t at) {
  const auto letters = simd::load(text.data() + at);
  return bitsOf((letters == '\t') | (letters == '\n'));
}

std::string_view nameAt(std::string_view text, std::size_t start) {
  for (std::size_t at = start; at < text.size(); at += simd::lanes<char>) {
    if (const unsigned ends = nameEndsAt(text, at); ends != 0)
      return {text.data() + start, at + std::countr_zero(ends) - start};
  }
  return {};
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

GeneDirectory::GeneDirectory(std::string_view text) {
  padded_.reserve(text.size() + 1 + simd::lanes<char>);
  padded_.append(text).append(1, '\n').append(simd::lanes<char>, ' ');
  text_ = std::string_view(padded_).substr(0, text.size() + 1);
}

void GeneDirectory::buildIndex() const {
  const std::string_view text = text_;
  const std::size_t first = std::min(text.find('\n'), text.size()) + 1;
  std::size_t names = 0;
  for (std::size_t at = first; at < text.size(); at += simd::lanes<char>) names += std::popcount(nameEndsAt(text, at));
  slots_.resize(std::bit_ceil(names * 3 / 2 + 2));
  const std::size_t mask = slots_.size() - 1;
  std::uint32_t* slots = slots_.data();
  for (std::size_t start = first, at = first; at < text.size(); at += simd::lanes<char>) {
    for (unsigned ends = nameEndsAt(text, at); ends != 0; ends &= ends - 1) {
      const std::size_t end = at + std::countr_zero(ends);
      std::size_t slot = hashOf({text.data() + start, end - start}) & mask;
      while (slots[slot] != 0) slot = (slot + 1) & mask;
      if (end > start) slots[slot] = static_cast<std::uint32_t>(start);
      start = end + 1;
    }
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
