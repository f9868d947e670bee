#pragma once

#include <deque>
#include <exception>
#include <map>

#include "base/progress.h"
#include "io/formats/sample_files.h"
#include "io/text_stream.h"

namespace exprism {

struct ArchiveContents {
  /// The matrix, or else the one table or collection of gene sets that stands for the archive.
  FileContents main;
  /// Those that may describe its samples.
  std::vector<FileContents> tables;
};

/// Takes what it needs from the files of a folder, an archive or a workbook, as they come, each once.
class ArchiveReader {
 public:
  /// The directory may be null.
  ArchiveReader(std::string name, ReadOptions options, const GeneDirectory* directory, Progress& progress);

  /// Ends the file before, if any. Sheets must come largest first. False if no more files are wanted.
  bool beginMember(std::string path, std::int64_t size, bool isSheet);
  /// Empty once no more of this file is wanted.
  [[nodiscard]] std::span<char> room();
  void filled(std::size_t bytes);
  ArchiveContents finish();

 private:
  enum class Use : std::uint8_t { None, Matrix, Sample, Table, ProbeMap, GeneSets };

  struct Member {
    FileContents contents;
    std::int64_t size = 0;
    Use use = Use::None;
    int merit = 0;
    /// Of a matrix with few columns of numbers, their headings.
    Names headings;
    /// Why it could not be read. That matters only if it turns out to be needed.
    std::exception_ptr failure;
  };

  struct Family {
    SampleFilesParser parser;
    Names paths;
    Names headings;
    Notes notes;
    std::string measure;
    int merit = 0;
  };

  [[nodiscard]] ReadOptions optionsFor(const std::string& path) const;
  [[nodiscard]] bool isWanted(const std::string& path) const;
  void attempt(const std::function<void()>& step);
  void endMember();
  Parser choose(const Layout& layout, Member& member);
  Parser chooseForMatrix(const Layout& layout, Member& member);
  Parser sampleParser(const Outline& outline, MatrixPlan plan, Member& member);
  [[nodiscard]] std::vector<Member*> membersFor(Use use);
  Family* bestFamily();
  FileContents gather(Family& family);
  [[noreturn]] void askForMatrix(std::vector<Member*> matrices) const;
  std::optional<FileContents> bestMatrix();
  std::vector<FileContents> clinicalTables();
  FileContents named(FileContents contents);
  [[noreturn]] void refuseAll();

  std::string name_;
  ReadOptions options_;
  const GeneDirectory* directory_;
  Progress& progress_;
  bool isWorkbook_ = false;
  std::deque<Member> members_;
  std::optional<TextStream> stream_;
  std::map<std::string, Family> families_;
  Table sampleSheet_;
  /// The only matrix that is held.
  Member* matrix_ = nullptr;
  /// With the option to glance: the first file that shows what the archive is.
  std::optional<FileContents> glimpse_;
};

}  // namespace exprism
