#include "io/sniff/dates.h"

#include <chrono>
#include <unordered_set>

#include "base/data.h"
#include "io/text.h"

namespace exprism {
namespace {

struct MonthAndNumber {
  int month = 0;
  int number = 0;
};

int monthCalled(std::string_view word) {
  const std::string lower = lowerCase(word);
  if (isAnyOf(lower, {"mar", "mrz", "mär", "mars"})) return 3;
  if (isAnyOf(lower, {"sep", "sept", "set"})) return 9;
  return isAnyOf(lower, {"dec", "dez", "déc", "dic"}) ? 12 : 0;
}

/// Of 6-Sep, 06.Sep, Sep-06, 6-Sep-21 and 2021-09-06. Symbols themselves have no punctuation between the parts.
MonthAndNumber dateIn(std::string_view name) {
  const std::size_t gap = name.substr(0, 5).find_first_of("-./ ");
  if (gap == std::string_view::npos) return {};
  auto parts = splitAt(name, name[gap]);
  const auto small = [](std::string_view digits) {
    return isDigits(digits) && digits.size() <= 2 ? std::stoi(std::string(digits)) : 0;
  };
  if (parts.size() == 3 && parts[0].size() == 4 && isDigits(parts[0])) {
    return {small(parts[1]), small(parts[2].substr(0, parts[2].find_first_of(" T")))};
  }
  if (parts.size() > 3 || (parts.size() == 3 && !isDigits(parts[2]))) return {};
  // R puts an X before a column name that starts with a digit.
  if (parts[0].starts_with('X')) parts[0].remove_prefix(1);
  if (isDigits(parts[0])) return {monthCalled(trimmed(parts[1])), small(parts[0])};
  return {monthCalled(parts[0]), small(parts[1])};
}

/// Of a date as Excel stores it, such as 44445, if it is between the years 2000 and 2040.
MonthAndNumber dateNumbered(std::string_view name) {
  using namespace std::chrono;
  if (name.size() != 5 || !isDigits(name) || name < "36526" || name > "51136") return {};
  const year_month_day date = sys_days(1899y / December / 30) + days(std::stoi(std::string(name)));
  return {static_cast<int>(static_cast<unsigned>(date.month())), static_cast<int>(static_cast<unsigned>(date.day()))};
}

/// The symbols that become this date.
Names symbolsFor(MonthAndNumber date) {
  const auto [month, number] = date;
  if (month == 3 && (number == 1 || number == 2)) return {message("MARCH", number), message("MARC", number)};
  if (month == 3 && number >= 3 && number <= 11) return {message("MARCH", number)};
  if (month == 9 && number == 15) return {"SEP15"};
  if (month == 9 && number >= 1 && number <= 14) return {message("SEPT", number)};
  if (month == 12 && number == 1) return {"DEC1"};
  return {};
}

}  // namespace

Indices repairDates(Names& genes, Notes& notes) {
  Indices doubtful;
  Names repaired;
  std::vector<std::pair<int, Names>> dates;
  std::unordered_map<std::string, int> claims;
  // Numbers are Entrez ids, unless they are few and every one is the date of a gene.
  const bool numbersAreDates =
      2 * std::ranges::count_if(genes, isDigits) < sizeOf(genes) &&
      std::ranges::none_of(
          genes, [](const auto& gene) { return isDigits(gene) && symbolsFor(dateNumbered(gene)).empty(); });
  for (int row = 0; row < sizeOf(genes); ++row) {
    Names symbols = symbolsFor(numbersAreDates && isDigits(genes[row]) ? dateNumbered(genes[row]) : dateIn(genes[row]));
    if (symbols.empty()) continue;
    ++claims[symbols[0]];
    dates.emplace_back(row, std::move(symbols));
  }
  if (dates.empty()) return {};
  const std::unordered_set<std::string> present(genes.begin(), genes.end());
  for (auto& [row, symbols] : dates) {
    // Where the file has one of two candidates already, a lone date is the other.
    if (symbols.size() > 1 && claims[symbols[0]] == 1) {
      std::erase_if(symbols, [&](const std::string& symbol) { return present.contains(symbol); });
    }
    if (symbols.size() == 1 && !present.contains(symbols[0]) && claims[symbols[0]] <= 1) {
      repaired.push_back(message(genes[row], " as ", symbols[0]));
      genes[row] = symbols[0];
    } else {
      doubtful.push_back(row);
    }
  }
  if (!repaired.empty()) {
    notes.push_back(message("A spreadsheet had turned ", counted(sizeOf(repaired), "gene name"), " into dates. Read ",
                            listed(repaired, 30), "."));
  }
  if (!doubtful.empty()) {
    notes.push_back(
        message("Gene names that a spreadsheet turned into dates, and that could be either of two genes "
                "(1-Mar is MARCH1 or MARC1), are kept apart and not repaired: ",
                listed(pick(genes, doubtful), 30), "."));
  }
  return doubtful;
}

}  // namespace exprism
