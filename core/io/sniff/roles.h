#pragma once

#include "io/contents.h"

// What a file is probably for: by its contents, then its headings, and only then by the words of its name.
namespace exprism {

/// The values may be empty, for a file that has only been glanced at.
FileRole roleOfMatrix(const Names& genes, const Names& samples, const Matrix<float>& values, std::string_view path);

FileRole roleOfTable(const Table& table, const FileContents& contents);

}  // namespace exprism
