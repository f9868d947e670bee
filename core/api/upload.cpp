#include "api/upload.h"

#include "api/json_of.h"
#include "io/reader.h"
#include "prepare/archive.h"

namespace exprism {
namespace {

struct ReadInputs {
  std::string name;
  std::string text;
  std::optional<Handle<GeneDirectory>> directory;
};

FileContents read(const ReadInputs& inputs, const ReadOptions& options, Progress& progress) {
  return readText(inputs.name, inputs.text, options, progress, inputs.directory.value_or(nullptr).get());
}

const Command readCommand(Role::Support, "read", "Reads a matrix, a table or gene sets.", read);

Handle<GeneDirectory> keptDirectory;

const GeneDirectory* directoryForUploads() {
  static const GeneDirectory notLoaded;
  return keptDirectory ? keptDirectory.get() : &notLoaded;
}

struct KeptDirectory {
  Handle<GeneDirectory> directory;
};

KeptDirectory geneDirectory(const NoInputs&, const NoOptions&, Progress&) {
  if (!keptDirectory) throw GeneDirectory::Wanted();
  return {keptDirectory};
}

const Command geneDirectoryCommand(Role::Support, "geneDirectory", "Gives the built-in table of gene names.",
                                   geneDirectory);

ReadOptions optionsIn(const std::string& json, Store& store) {
  ReadOptions options;
  OptionSheet sheet;
  options.describe(sheet);
  answer(json, store, [&](const Source& request, Encoder) {
    request.readOptions(sheet);
    return nullptr;
  });
  return options;
}

}  // namespace

Upload::Upload(std::string name, std::int64_t size, const std::string& options, Store& store, Progress progress)
    : store_(store),
      progress_(std::move(progress)),
      contents_{.name = std::move(name), .used = optionsIn(options, store)},
      stream_(contents_.name, size, contents_.used, directoryForUploads(),
              [this](const Layout& layout) { return choose(layout); }) {
  progress_.stage(message("Reading ", contents_.name), size);
}

Parser Upload::choose(const Layout& layout) {
  if (layout.isGeneDirectory) {
    contents_.kind = Content::GeneSets;
    return {.finish = [this](std::string_view text) {
      contents_.directory = std::make_shared<const GeneDirectory>(text);
      if (!keptDirectory) keptDirectory = *contents_.directory;
    }};
  }
  if (!contents_.used.glance) return parserFor(layout, contents_, progress_);
  glanceAt(layout, contents_);
  return {};
}

bool Upload::beginMember(std::string path, std::int64_t size, bool isSheet) {
  if (!archive_) archive_.emplace(contents_.name, contents_.used, directoryForUploads(), progress_);
  return archive_->beginMember(std::move(path), size, isSheet);
}

std::span<char> Upload::room() { return archive_ ? archive_->room() : stream_.room(); }

void Upload::filled(std::size_t bytes) {
  progress_.advance(static_cast<std::int64_t>(bytes));
  archive_ ? archive_->filled(bytes) : stream_.filled(bytes);
}

Reply Upload::finish() {
  if (archive_) {
    contents_ = joinArchive(archive_->finish());
  } else {
    stream_.finish();
  }
  return replyWith(contents_, store_);
}

}  // namespace exprism
