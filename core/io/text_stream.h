#pragma once

#include <functional>

#include "io/sniff/layout.h"

namespace exprism {

/// What to do with a file once its layout is known. Without `finish`, the rest of the file is not wanted.
struct Parser {
  /// Takes records as they come, with the number of bytes still to come, negative if unknown. Without it, the text is
  /// held whole.
  std::function<void(RecordScanner&, std::int64_t)> take;
  /// Is given the text, if that was held.
  std::function<void(std::string_view)> finish;
};

/// UTF-8 text that arrives in pieces: fill room(), call filled(), and at the end finish(). Its errors name the file.
class TextStream {
 public:
  /// Is called once. The layout lasts as long as the stream.
  using Chooser = std::function<Parser(const Layout&)>;

  /// The size in bytes is 0 if unknown. The directory may be null.
  TextStream(std::string name, std::int64_t size, ReadOptions options, const GeneDirectory* directory, Chooser choose);

  /// Empty once no more is wanted.
  [[nodiscard]] std::span<char> room();
  void filled(std::size_t bytes);
  void finish();
  /// The line at which the bytes so far end.
  [[nodiscard]] int line() const;

 private:
  [[nodiscard]] std::string_view text() const { return {buffer_.data(), filled_}; }
  void discard(std::size_t bytes);
  void begin(bool complete);
  void pass(bool complete);
  void makeRoom();

  std::string name_;
  std::int64_t size_;
  ReadOptions options_;
  const GeneDirectory* directory_;
  Chooser choose_;
  std::vector<char> buffer_;
  std::size_t filled_ = 0;
  std::int64_t received_ = 0;
  /// Of the first byte in the buffer.
  int line_ = 1;
  std::optional<Layout> layout_;
  Parser parser_;
};

/// Puts the file's name before whatever the job refuses or asks.
void namingFile(std::string_view name, const std::function<void()>& job);

}  // namespace exprism
