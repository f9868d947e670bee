#pragma once

#include <span>

namespace exprism {

/// The kurtosis of the genes' correlations with a group, 3 if they are normal. A subtype has markers that stand out
/// from the other genes, while a batch or an array's quality moves most genes a little. It stops at 6: more only
/// means fewer markers.
double specificityOf(std::span<const float> correlations);

}  // namespace exprism
