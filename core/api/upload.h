#pragma once

#include "api/command.h"
#include "io/archive_reader.h"

namespace exprism {

/// The `read` command, for a file that arrives in pieces: fill room(), call filled(), and at the end finish().
/// The files of an archive each start with beginMember().
class Upload {
 public:
  /// The options are JSON. The size in bytes is 0 if unknown. The first gene directory to be read is kept, and
  /// from then on tells genes from other names. Until then, a file that needs it throws GeneDirectory::Wanted.
  Upload(std::string name, std::int64_t size, const std::string& options, Store& store, Progress progress);

  /// False if no more files are wanted.
  bool beginMember(std::string path, std::int64_t size, bool isSheet);
  /// Empty once no more of the present file is wanted.
  [[nodiscard]] std::span<char> room();
  void filled(std::size_t bytes);
  /// The line at which the bytes so far end.
  [[nodiscard]] int line() const { return archive_ ? 0 : stream_.line(); }
  Reply finish();

 private:
  Parser choose(const Layout& layout);

  Store& store_;
  Progress progress_;
  FileContents contents_;
  TextStream stream_;
  std::optional<ArchiveReader> archive_;
};

}  // namespace exprism
