#pragma once

#include "io/outline.h"

// What shows the base of a matrix's logarithms, other than their range.
namespace exprism {

/// 2, e or 10, for the scales Log, Ln and Log10.
double baseOf(FileScale scale);

struct ProvenBase {
  FileScale scale = FileScale::Log;
  /// What the values are once the logarithms are undone: "whole numbers".
  std::string_view unlogged;
};

/// The one base in which the values of a genes-by-samples matrix turn back into counts, into counts that were scaled
/// sample by sample, or into parts of a million. Nothing if there is none, or several.
std::optional<ProvenBase> provenBase(const Matrix<float>& values);

/// The one base that a file's name, or the remarks above its table, speak of.
std::optional<FileScale> statedBase(std::string_view path, std::span<const Row> preamble);

}  // namespace exprism
