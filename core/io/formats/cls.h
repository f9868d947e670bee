#pragma once

#include "io/contents.h"

namespace exprism {

/// The sizes, then "#" and the class names, then one label for each sample; or "#numeric" and named profiles.
/// Asks if numbered labels do not appear in the order of their numbers, as programs differ on what that means.
Table parseCls(std::string_view text, std::optional<ClassOrder> order);

}  // namespace exprism
