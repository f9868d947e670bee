#pragma once

#include "io/outline.h"

namespace exprism {

/// GMT, GMX, a plain list of genes, or two columns that pair sets with genes.
void readGeneSets(std::string_view text, const Outline& outline, FileContents& contents);

/// Drops a set that repeats an earlier one's name and genes, and numbers other namesakes.
void makeNamesDistinct(GeneSets& collection, Notes& notes);

}  // namespace exprism
