#pragma once

#include "io/sniff/layout.h"
#include "io/sniff/matrix_plan.h"

// Which files of a folder or archive are wanted, and whose samples they are.
namespace exprism {

/// Its name says that it holds mutations, copy numbers or some other assay than expression.
bool namesOtherAssay(std::string_view path);
/// Its name says that it holds clinical data.
bool namesClinicalFile(std::string_view path);

/// How likely a matrix is to be the expression of genes; below 0 if it seems to be something else. The plan is that of
/// a wide matrix, or null.
int meritOfMatrix(std::string_view path, const Outline& outline, const MatrixPlan* plan);

/// Equal for the files, of one sample each, that hold the same measure of the same kind of thing.
std::string familyOfSampleFile(std::string_view path, const Outline& outline, const MatrixPlan& plan);

/// By their headings if those differ; else by what differs in their file names, or in their folders.
Names nameSampleFiles(const Names& paths, const Names& headings);

}  // namespace exprism
