#pragma once

#include <string>

#include "replication/model.h"

namespace exprism {

std::string modelText(const FrozenModel& model);

/// Refuses a file of another kind, a newer one and a damaged one, each in its own words.
FrozenModel parseModel(const std::string& text);

}  // namespace exprism
