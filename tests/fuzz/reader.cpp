// Feeds arbitrary bytes to the reader, and what it reads to joining and preparation. Any outcome but a sound result
// or an InputError is a finding. The last byte chooses the options. Form feeds part the files of an archive.
#include "io/reader.h"

#include <cmath>
#include <cstdlib>

#include "io/repeats.h"
#include "io/text.h"
#include "prepare/archive.h"
#include "prepare/join.h"
#include "prepare/prepare.h"

namespace {

using namespace exprism;

void require(bool holds) {
  if (!holds) std::abort();
}

void check(const Table& table) {
  require(table.patients.empty() || table.patients.size() == table.ids.size());
  for (const Column& column : table.columns) {
    require(column.text.size() == table.ids.size() &&
            (!column.isNumeric() || column.numbers.size() == table.ids.size()));
  }
}

void check(const Cohort& cohort) {
  for (const Names* names : {&cohort.genes, &cohort.samples})
    require(!names->empty() && firstRowsByName(*names).size() == names->size());
  require(cohort.values().rows() == sizeOf(cohort.genes) && cohort.values().columns() == sizeOf(cohort.samples));
  require(std::ranges::none_of(cohort.values().cells(), [](float value) { return std::isinf(value); }));
  if (cohort.clinical) {
    require(cohort.clinical->ids == cohort.samples);
    check(*cohort.clinical);
  }
}

ReadOptions optionsFrom(int bits) {
  ReadOptions options;
  if (bits % 4 > 0) options.as = static_cast<Content>(bits % 4 - 1);
  if ((bits & 4) != 0) options.orientation = bits < 128 ? Orientation::SamplesInRows : Orientation::Long;
  if ((bits & 8) != 0) options.decimalMark = DecimalMark::Comma;
  if ((bits & 16) != 0) options.headerRow = bits / 64;
  return options;
}

const auto directory = std::make_shared<const GeneDirectory>(
    std::string(GeneDirectory::firstLine) +
    "\nESR1\t2099\tENSG00000091831\tESR\nTP53\t7157\nERBB2\t2064\tHER2\nMYC\t4609\nEGFR\nPGR\n");

FileContents readFile(std::string_view text, int bits, Progress& progress) {
  FileContents contents{.name = (bits & 32) == 0 ? "file.txt"
                                : bits < 128     ? "file.gmt"
                                                 : "file.gmx",
                        .used = optionsFrom(bits)};
  // A stated size that is too small makes the reader start on an incomplete text.
  const auto size = static_cast<std::int64_t>((bits & 64) != 0 ? 1 + text.size() * 3 / 4 : text.size());
  TextStream stream(contents.name, size, contents.used, directory.get(),
                    [&](const Layout& layout) { return parserFor(layout, contents, progress); });
  pour(text, stream);
  stream.finish();
  return contents;
}

FileContents readArchive(std::string_view text, int bits, Progress& progress) {
  ArchiveReader archive("archive", optionsFrom(bits), directory.get(), progress);
  int count = 0;
  for (std::string_view file : splitAt(text, '\f')) {
    archive.beginMember(message("S", ++count, (bits & 32) == 0 ? ".txt" : "/clinical"), sizeOf(file), (bits & 64) != 0);
    while (!file.empty() && !archive.room().empty()) {
      const std::size_t bytes = file.copy(archive.room().data(), archive.room().size());
      file.remove_prefix(bytes);
      archive.filled(bytes);
    }
  }
  return joinArchive(archive.finish());
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view text(reinterpret_cast<const char*>(bytes), size - 1);
  Progress progress;
  try {
    const FileContents contents = (contains(text, "\f") ? readArchive : readFile)(text, bytes[size - 1], progress);
    if (contents.table) check(**contents.table);
    if (contents.cohort) {
      check(**contents.cohort);
      check(*prepare({*contents.cohort, directory, contents.probeMap}, {}, progress).cohort);
    } else if (contents.table) {
      const Cohort cohort{{"a", "b"}, {"S1", "X2", "TCGA.AA.0001.01"}, hold(Matrix<float>(2, 3))};
      check(*join(cohort, {*contents.table}, {}).cohort);
    }
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
