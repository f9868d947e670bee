#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"

// What every biclustering method returns. A method is a function
//   BlockSearch f(const Matrix<float>& values, const ItsOptions&, ..., Progress&)
// on genes by samples, with no missing value and no constant gene. It sees no names.
namespace exprism {

/// Numbers that only some methods have, by name.
using Details = std::map<std::string, double>;

/// A bicluster by position. Members come strongest first where the method ranks them.
struct Block {
  Indices genes;
  Indices samples;
  /// Those of the genes that are lower in these samples than in the rest.
  Indices down;
  /// On the method's own scale.
  double score = 0;
  Details details;
};

struct BlockSearch {
  /// Best first.
  std::vector<Block> blocks;
  /// What the score is, as a column heading.
  std::string scoreName;
  bool converged = true;
  /// The values that the method chose from the data.
  Details settings;
  Notes notes;
  /// From consensus, for a search of some of the same samples: the genes that had any part in this one, and those of
  /// its modules, chosen or not.
  Indices genesInPlay;
  Indices moduleGenes;
};

/// Highest first; ties keep their order.
void sortByScore(std::vector<Block>& blocks);

/// Fills each block's `down` with the genes whose mean in its samples is below their mean in the cohort.
void markDownGenes(const Matrix<float>& values, std::vector<Block>& blocks, Progress& progress);

}  // namespace exprism
