#include "support/fixtures.h"

#include <catch2/catch_test_macros.hpp>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "io/reader.h"

namespace exprism::test {
namespace {

FileContents readFile(const std::string& path, Content kind) {
  // With -f, gzip passes a file that is not compressed through as it stands.
  // NOLINTNEXTLINE(bugprone-command-processor): the paths are the tests' own.
  const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(message("gzip -dcf '", path, "'").c_str(), "r"), pclose);
  REQUIRE(pipe != nullptr);
  std::string text;
  std::string piece(1 << 16, '\0');
  while (const auto bytes = std::fread(piece.data(), 1, piece.size(), pipe.get())) text.append(piece, 0, bytes);
  Progress progress;
  return readText(path, text, {.as = kind}, progress);
}

}  // namespace

Cohort readCohort(const std::string& path) { return *readFile(path, Content::Matrix).cohort.value_or(nullptr); }
Table readTable(const std::string& path) { return *readFile(path, Content::Table).table.value_or(nullptr); }
GeneSets readGeneSets(const std::string& path) { return *readFile(path, Content::GeneSets).geneSets.value_or(nullptr); }

nlohmann::json fixture(const std::string& path) {
  std::ifstream file("tests/reference/" + path);
  REQUIRE(file.is_open());
  return nlohmann::json::parse(file);
}

std::string realDataPath(const std::string& path) {
  const char* folder = std::getenv("EXPRISM_DATA");
  if (folder == nullptr) SKIP("EXPRISM_DATA is not set");
  return message(folder, "/", path);
}

Matrix<float> matrixOf(const nlohmann::json& rows) {
  Matrix<float> matrix(sizeOf(rows), sizeOf(rows[0]));
  for (int i = 0; i < matrix.rows(); ++i) {
    for (int j = 0; j < matrix.columns(); ++j) matrix(i, j) = rows[i][j].is_null() ? missing : rows[i][j].get<float>();
  }
  return matrix;
}

Matrix<float> normalMatrix(int rows, int columns, Random& random) {
  Matrix<float> matrix(rows, columns);
  for (float& cell : matrix.cells()) cell = static_cast<float>(random.normal());
  return matrix;
}

Cohort cohortOf(Matrix<float> values, Scale scale) {
  Cohort cohort{.scale = scale};
  for (int gene = 0; gene < values.rows(); ++gene) cohort.genes.push_back(message("g", gene));
  for (int sample = 0; sample < values.columns(); ++sample) cohort.samples.push_back(message("s", sample));
  cohort.matrix = hold(std::move(values));
  return cohort;
}

}  // namespace exprism::test
