#include "io/columns.h"

#include <cmath>
#include <functional>

#include "io/accents.h"
#include "io/barcodes.h"
#include "io/numbers.h"
#include "io/repeats.h"
#include "io/sniff/headings.h"
#include "io/text.h"

namespace exprism {
namespace {

/// Gives 1 and 1.0 one spelling, the shortest, so that they are one level.
void unifySpellings(Column& column, DecimalMark mark) {
  const auto hasOneSpelling = [](const std::string& text) {
    return text.empty() || text == "0" || (text.size() < 16 && text[0] != '0' && isDigits(text));
  };
  if (std::ranges::all_of(column.text, hasOneSpelling)) return;
  std::unordered_map<double, std::string> spellings;
  for (int row = 0; row < sizeOf(column.text); ++row) {
    if (std::isnan(column.numbers[row])) continue;
    std::string& text = column.text[row];
    std::erase(text, mark == DecimalMark::Comma ? '.' : ',');
    std::ranges::replace(text, ',', '.');
    std::string& best = spellings.try_emplace(column.numbers[row], text).first->second;
    if (text.size() < best.size() || (text.size() == best.size() && text < best)) best = text;
  }
  for (int row = 0; row < sizeOf(column.text); ++row) {
    column.text[row] = std::isnan(column.numbers[row]) ? "" : spellings[column.numbers[row]];
  }
}

/// "case_id" of "cases.case_id", and "patient" of "patient:ch1". In "days.samples" the last part is itself the affix.
std::string_view withoutAffixes(std::string_view heading) {
  heading = heading.substr(0, heading.find(':'));
  const std::string_view last = heading.substr(heading.rfind('.') + 1);
  return wordsOf(last).size() > 1 ? last : heading;
}

bool namesOtherTissue(std::string_view text) {
  const std::string word = squashed(text);
  return isAnyOf(word, {"n", "nat", "met"}) ||
         containsAny(word, {"normal", "nontumo", "noncancer", "adjacent", "healthy", "control", "metasta", "recurr",
                            "relapse"});
}

bool namesTumour(std::string_view text) {
  const std::string word = squashed(text);
  return !namesOtherTissue(text) && (word == "t" || containsAny(word, {"primary", "tumo", "cancer", "carcinoma"}));
}

/// By its heading; or, under any heading, by setting one patient's tumour apart from another of their samples.
const Column* sampleTypeColumn(const Table& table, const std::vector<Indices>& rowsOfPatients) {
  for (const Column& column : table.columns) {
    if (!isAnyOf(squashed(withoutAffixes(column.name)),
                 {"sampletypesamples", "sampletype", "samplessampletype", "tissuetype", "specimentype", "tissue",
                  "type", "tumornormal", "tumournormal", "sampleclass"})) {
      continue;
    }
    if (std::ranges::any_of(column.text, namesTumour)) return &column;
  }
  for (const Column& column : table.columns) {
    const auto textOf = [&](int row) -> std::string_view { return column.text[row]; };
    const auto hasBoth = [&](const Indices& rows) {
      return rows.size() > 1 && std::ranges::any_of(rows, namesTumour, textOf) &&
             std::ranges::any_of(rows, namesOtherTissue, textOf);
    };
    if (!column.isNumeric() && std::ranges::any_of(rowsOfPatients, hasBoth)) return &column;
  }
  return nullptr;
}

/// Such as P12_N or Normal12, going by the letters that are not part of the patient's name.
bool isNamedAsOtherTissue(std::string sample, const std::string& patient) {
  if (const std::size_t at = sample.find(patient); at != std::string::npos) sample.replace(at, patient.size(), " ");
  std::ranges::replace_if(sample, std::not_fn(isLetter), ' ');
  return std::ranges::any_of(splitAt(sample, ' '), namesOtherTissue);
}

}  // namespace

Column makeColumn(std::string name, Names text, DecimalMark mark) {
  Column column{std::move(name), std::move(text)};
  bool anyNumber = false;
  for (const std::string& cell : column.text) {
    const auto number = numberIn(cell, mark);
    if (!number && !isMissingNumber(cell)) break;
    anyNumber = anyNumber || number;
    column.numbers.push_back(number && std::isfinite(*number) ? *number : missing);
  }
  if (anyNumber && column.numbers.size() == column.text.size()) {
    unifySpellings(column, mark);
    return column;
  }
  column.numbers.clear();
  for (std::string& cell : column.text) {
    if (isMissingWord(cell)) cell.clear();
    composeAccents(cell);
  }
  return column;
}

Column pickRows(const Column& column, std::span<const int> rows) {
  Column picked{column.name};
  for (const int row : rows) {
    picked.text.push_back(row < 0 ? "" : column.text[row]);
    if (column.isNumeric()) picked.numbers.push_back(row < 0 ? missing : column.numbers[row]);
  }
  return picked;
}

Table pickRows(const Table& table, std::span<const int> rows) {
  Table picked{pick(table.ids, rows)};
  for (const Column& column : table.columns) picked.columns.push_back(pickRows(column, rows));
  if (!table.patients.empty()) picked.patients = pick(table.patients, rows);
  if (!table.primary.empty()) picked.primary = pick(table.primary, rows);
  return picked;
}

void addColumn(Table& table, Column column) {
  const std::string stem = column.name;
  const auto isTaken = [&] {
    return std::ranges::find(table.columns, column.name, &Column::name) != table.columns.end();
  };
  if (isTaken()) {
    const auto isCopy = [prefix = stem + " ("](const Column& other) { return other.name.starts_with(prefix); };
    for (auto copy = 2 + std::ranges::count_if(table.columns, isCopy); isTaken(); ++copy) {
      column.name = message(stem, " (", copy, ")");
    }
  }
  table.columns.push_back(std::move(column));
}

bool headsPatients(std::string_view heading) {
  return namesPatients(heading) || namesPatients(withoutAffixes(heading));
}

bool headsSamples(std::string_view heading) { return namesSamples(heading) || namesSamples(withoutAffixes(heading)); }

void identifyPatients(Table& table) {
  const auto named = std::ranges::find_if(table.columns, headsPatients, &Column::name);
  bool known = named != table.columns.end();
  table.patients.clear();
  for (int row = 0; row < sizeOf(table.ids); ++row) {
    const bool hasName = named != table.columns.end() && !named->text[row].empty();
    const std::string& patient = hasName ? named->text[row] : table.ids[row];
    const auto barcode = barcodeIn(patient);
    known = known || barcode;
    table.patients.push_back(barcode ? barcode->patient : patient);
  }
  const std::vector<Indices> rowsOfPatients = rowsByName(table.patients);
  const Column* types = sampleTypeColumn(table, rowsOfPatients);
  if (!known && types == nullptr) {
    table.patients.clear();
    table.primary.clear();
    return;
  }
  table.primary.assign(table.ids.size(), true);
  for (const Indices& rows : rowsOfPatients) {
    const auto namedAsOther = [&](int row) { return isNamedAsOtherTissue(table.ids[row], table.patients[row]); };
    // A name counts only where it sets a sample apart from the patient's others.
    const bool namesTell = !std::ranges::all_of(rows, namedAsOther);
    for (const int row : rows) {
      if (const auto barcode = barcodeIn(table.ids[row]); barcode && !barcode->tissue.empty()) {
        table.primary[row] = barcode->isPrimary();
      } else {
        table.primary[row] = types != nullptr ? !namesOtherTissue(types->text[row]) : !(namesTell && namedAsOther(row));
      }
    }
  }
}

Names numberedRows(int count) {
  Names ids;
  for (int row = 1; row <= count; ++row) ids.push_back(message("row ", row));
  return ids;
}

}  // namespace exprism
