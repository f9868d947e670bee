#include "io/text_stream.h"

#include <cstring>

#include "base/question.h"
#include "io/limits.h"

namespace exprism {
namespace {

/// Enough to tell what most files are.
constexpr std::size_t glanceBytes = 96 << 10;
/// Large enough to keep all threads busy, small enough to stay in the processor's cache.
constexpr std::size_t blockBytes = 2 << 20;
/// Tables and gene sets are held whole, at several times their size.
constexpr std::size_t mostBytesHeld = 256 << 20;
constexpr std::size_t mostCellsHeld = 50'000'000;
/// Of one line, or of the lines that show the layout.
constexpr std::size_t mostBytesPending = 64 << 20;

}  // namespace

void namingFile(std::string_view name, const std::function<void()>& job) {
  const auto named = [&](std::string_view text) {
    return message(name, text.starts_with("line ") ? ", " : ": ", text);
  };
  try {
    job();
  } catch (const Unsettled& unsettled) {
    ask(named(unsettled.question.text), unsettled.question.answers);
  } catch (const InputError& error) {
    refuse(named(error.what()));
  }
}

TextStream::TextStream(std::string name, std::int64_t size, ReadOptions options, const GeneDirectory* directory,
                       Chooser choose)
    : name_(std::move(name)),
      size_(size),
      options_(std::move(options)),
      directory_(directory),
      choose_(std::move(choose)) {
  buffer_.resize(size > 0 && size < static_cast<std::int64_t>(glanceBytes) ? size + 1 : glanceBytes);
}

std::span<char> TextStream::room() {
  return layout_ && !parser_.finish ? std::span<char>() : std::span(buffer_).subspan(filled_);
}

void TextStream::filled(std::size_t bytes) {
  filled_ += bytes;
  received_ += static_cast<std::int64_t>(bytes);
  if (filled_ < buffer_.size()) return;
  namingFile(name_, [&] {
    if (!layout_) begin(false);
    if (layout_ && !parser_.finish) return;
    // A matrix is sized from its first block, which should be a full one.
    if (parser_.take && buffer_.size() >= blockBytes) pass(false);
    makeRoom();
  });
}

void TextStream::finish() {
  namingFile(name_, [&] {
    if (!layout_) begin(true);
    if (!parser_.finish) return;
    if (parser_.take) pass(true);
    if (text().size() > mostRows) requireWithinRowLimit(line());
    if (text().size() > mostCellsHeld &&
        std::cmp_greater(std::ranges::count(text(), characterOf(layout_->outline.separator)), mostCellsHeld))
      refuse("a table or gene sets may have ", withCommas(mostCellsHeld), " cells at most.");
    parser_.finish(text());
  });
}

int TextStream::line() const { return line_ + static_cast<int>(std::ranges::count(text(), '\n')); }

void TextStream::discard(std::size_t bytes) {
  filled_ -= bytes;
  std::memmove(buffer_.data(), buffer_.data() + bytes, filled_);
}

void TextStream::begin(bool complete) {
  if (constexpr std::string_view byteOrderMark = "\uFEFF"; text().starts_with(byteOrderMark))
    discard(byteOrderMark.size());
  layout_ = layoutOf(name_, text(), complete, options_, directory_);
  if (layout_) parser_ = choose_(*layout_);
}

void TextStream::pass(bool complete) {
  RecordScanner scanner(text(), layout_->outline.separator, complete, line_);
  constexpr int unknown = -1;
  parser_.take(scanner, complete ? 0 : size_ >= received_ ? size_ - received_ : unknown);
  line_ = scanner.line();
  // A long table has a line for each value; anything else is far shorter.
  if (line_ > mostCells) refuse("it has more than ", withCommas(mostCells), " lines.");
  discard(filled_ - scanner.rest().size());
}

void TextStream::makeRoom() {
  if (2 * filled_ <= buffer_.size()) return;
  const bool held = layout_ && !parser_.take;
  if (held && filled_ >= mostBytesHeld)
    refuse("a table or gene sets may take up ", mostBytesHeld >> 20, " MB at most.");
  if (held) requireWithinRowLimit(line());
  const bool oneLine = filled_ >= mostBytesPending / 4 && text().find_first_of("\r\n") == std::string_view::npos;
  if (!held && (filled_ >= mostBytesPending || (oneLine && !layout_))) refuse("its lines are too long for a table.");
  buffer_.resize(std::max(2 * buffer_.size(), blockBytes));
}

}  // namespace exprism
