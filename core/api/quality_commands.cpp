#include "api/command.h"
#include "quality/quality.h"

namespace exprism {
namespace {

const Command qualityCommand(Role::Analysis, "quality",
                             "Checks the samples: distributions, missing values, outliers and batch effects.",
                             assessQuality);

const Command pcaCommand(Role::Analysis, "pca",
                         "Finds the principal components, and the clinical columns that they follow.", findComponents);

}  // namespace
}  // namespace exprism
