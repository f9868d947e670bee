#include "discover/bicluster/bicluster.h"

#include "base/parallel.h"

namespace exprism {

void sortByScore(std::vector<Block>& blocks) { std::ranges::stable_sort(blocks, std::greater<>(), &Block::score); }

void markDownGenes(const Matrix<float>& values, std::vector<Block>& blocks, Progress& progress) {
  std::vector<double> means(values.rows());
  parallelRows(progress, values.rows(), values.columns(), [&](int gene) {
    means[gene] = std::accumulate(values.row(gene).begin(), values.row(gene).end(), 0.0) / values.columns();
  });
  parallelFor(progress, sizeOf(blocks), [&](int index) {
    Block& block = blocks[index];
    if (sizeOf(block.samples) == values.columns()) return;
    std::ranges::copy_if(block.genes, std::back_inserter(block.down), [&](int gene) {
      double total = 0;
      for (const int sample : block.samples) total += values(gene, sample);
      return total < means[gene] * sizeOf(block.samples);
    });
  });
}

}  // namespace exprism
