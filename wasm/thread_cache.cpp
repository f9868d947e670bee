// Each thread keeps a few freed blocks of each small size. Emscripten's allocator has one lock, and threads that
// meet at it fall asleep. Its mimalloc has none, but in 4.0.9 it does not fail when the 4 GB are used up: the fourth
// block of 1.2 GB wraps around and overlaps the first.
#include <malloc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <new>

namespace {

constexpr std::size_t smallest = 16;
constexpr std::size_t largest = 32768;
constexpr int blocksPerSize = 32;

/// Four sizes to each doubling. Rounds down.
constexpr int classOf(std::size_t size) {
  const int shift = std::bit_width(size) - 3;
  return 4 * shift + static_cast<int>((size >> shift) & 3);
}

constexpr std::size_t sizeOfClass(int index) { return static_cast<std::size_t>(4 + index % 4) << (index / 4); }

struct Shelf {
  int count;
  std::array<void*, blocksPerSize> blocks;
};

constinit thread_local std::array<Shelf, classOf(largest) + 1> shelves{};

}  // namespace

void* operator new(std::size_t size) {
  if (size <= largest) {
    // Rounded as the allocator rounds, so that a block returns to the shelf that it is asked from.
    const int index = classOf((std::max(size, smallest) - 1) | 15) + 1;
    if (Shelf& shelf = shelves[index]; shelf.count > 0) return shelf.blocks[--shelf.count];
    size = sizeOfClass(index);
  }
  if (void* block = std::malloc(size)) return block;
  throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
  // The allocator adds a few bytes to what was asked for.
  if (const std::size_t size = malloc_usable_size(block); size >= smallest && size < largest + smallest) {
    if (Shelf& shelf = shelves[classOf(size & ~std::size_t{15})]; shelf.count < blocksPerSize) {
      shelf.blocks[shelf.count++] = block;
      return;
    }
  }
  std::free(block);
}

void operator delete(void* block, std::size_t) noexcept { operator delete(block); }
