#pragma once

#include <bit>
#include <cstdint>

#include "base/bitset.h"

// The members of a set in ascending order, without making a list of them.
namespace exprism {

/// Visits first + i for each bit i that is set.
template <class Visit>
void forEachBit(std::uint64_t bits, int first, Visit&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(first + std::countr_zero(bits));
}

template <class Visit>
void forEachMember(const Bitset& set, Visit&& visit) {
  const auto words = set.words();
  for (int word = 0; word < sizeOf(words); ++word) forEachBit(words[word], 64 * word, visit);
}

}  // namespace exprism
