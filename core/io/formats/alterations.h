#pragma once

#include <map>
#include <unordered_map>

#include "io/outline.h"

// Mutations (MAF) and gene-level copy-number calls, read as a table of samples with one column for each gene.
namespace exprism {

struct AlterationPlan {
  int geneColumn = 0;
  /// A MAF has one variant to a row, with its sample and usually its class.
  std::optional<int> sampleColumn;
  std::optional<int> classColumn;
  /// Calls from -2 to 2 have a column for each sample.
  Indices callColumns;
};

/// Nothing unless the file is a MAF, or evidently holds copy-number calls.
std::optional<AlterationPlan> planAlterations(std::string_view name, const Outline& outline);

/// Only the samples that the file names get a row, so those that were never sequenced stay missing.
class AlterationParser {
 public:
  /// A large file yields only the well-known cancer genes, the most often mutated, and those in `alsoGenes`.
  AlterationParser(const Outline& outline, AlterationPlan plan, Names alsoGenes);

  void take(RecordScanner& scanner);
  Table finish(Notes& notes);

 private:
  int rowOfSample(const std::string& sample);
  void takeVariant();
  void takeCalls(int line);
  [[nodiscard]] bool isAlwaysKept(const std::string& gene) const;
  [[nodiscard]] Names keptGenes(Notes& notes) const;

  const Outline& outline_;
  AlterationPlan plan_;
  Names alsoGenes_;
  Names cells_;
  Names samples_;
  std::unordered_map<std::string, int> rows_;
  /// For each gene: the sample of each of its variants, or each sample's call.
  std::map<std::string, std::vector<std::int32_t>> variants_;
  std::map<std::string, std::vector<std::int8_t>> calls_;
};

}  // namespace exprism
