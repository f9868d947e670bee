#pragma once

#include "io/rows.h"

namespace exprism {

/// How a file is laid out, as its first lines show.
struct Outline {
  FileFormat format = FileFormat::Delimited;
  Content kind = Content::Matrix;
  Separator separator = Separator::Tab;
  /// What stands above the header: titles, comments, a GCT file's sizes, a GEO file's sample fields.
  std::vector<Row> preamble;
  /// One cell for each column, blank where it has no name. Its line is 0 if the file has no header.
  Row header;
  /// The first rows below it.
  std::vector<Row> body;
  Notes notes;
  /// What tells genes from other names; may be null.
  const GeneDirectory* directory = nullptr;
};

/// "sets.gmt" of "data/sets.gmt.gz".
inline std::string_view nameOfFile(std::string_view path) {
  path.remove_prefix(path.find_last_of("/\\") + 1);
  return path.substr(0, path.size() - (path.ends_with(".gz") ? 3 : 0));
}

/// "sets" of "data/sets.gmt.gz".
inline std::string stemOfFile(std::string_view path) {
  const std::string_view name = nameOfFile(path);
  return std::string(name.substr(0, name.starts_with('.') ? name.size() : name.rfind('.')));
}

}  // namespace exprism
