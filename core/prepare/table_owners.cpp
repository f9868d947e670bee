#include "prepare/table_owners.h"

#include <set>

#include "base/question.h"
#include "io/repeats.h"
#include "io/text.h"

namespace exprism {
namespace {

/// The files that a table could describe. It describes all if none of its rows is claimed by two files.
Names possibleOwners(const MergedSamples& samples, const TableReach& table) {
  const Names names = pick(samples.ownNames, table.samples);
  if (firstRowsByName(names).size() == names.size()) return {std::string(allFiles)};
  const Names files = pick(samples.files, table.samples);
  return pick(files, firstRowsByName(files));
}

/// The one file whose samples are exactly the table's rows.
std::optional<std::string> ownerBySamples(const MergedSamples& samples, const TableReach& table, Names owners) {
  const Names reached = pick(samples.files, table.samples);
  std::erase_if(owners, [&](const std::string& file) {
    return std::ranges::count(samples.files, file) != table.rows || std::ranges::count(reached, file) != table.rows;
  });
  return owners.size() == 1 ? std::optional(owners[0]) : std::nullopt;
}

/// The one file that shares with the table's name a word that the other files' names lack.
std::optional<std::string> ownerByName(const std::string& table, const Names& owners) {
  const auto wordsOfFile = [](const std::string& name) { return wordsOf(name.substr(0, name.rfind('.'))); };
  std::set<std::string> named;
  for (const std::string& word : wordsOfFile(table)) {
    Names sharing = owners;
    std::erase_if(sharing, [&](const std::string& owner) { return !hasAnyOf(wordsOfFile(owner), {word}); });
    if (sharing.size() == 1 && !isAnyOf(word, {"data", "tsv", "csv", "txt", "table"})) named.insert(sharing[0]);
  }
  return named.size() == 1 ? std::optional(*named.begin()) : std::nullopt;
}

[[noreturn]] void askForOwners(const std::vector<Names>& possible, const Names& tableNames, const std::string& shared) {
  const Indices open = indicesWhere(sizeOf(possible), [&](int table) { return possible[table].size() > 1; });
  const auto answerWith = [&](auto&& choose) {
    Names owners;
    Names pairs;
    for (const Names& each : possible) owners.push_back(each[0]);
    for (int turn = 0; turn < sizeOf(open); ++turn) {
      owners[open[turn]] = choose(possible[open[turn]], turn);
      pairs.push_back(message(tableNames[open[turn]], " describes ", owners[open[turn]]));
    }
    return Answer{listed(pairs), "A table's rows go to the samples of that file only.", {{"tableCohorts", owners}}};
  };
  std::vector<Answer> answers;
  answers.reserve(possible[open[0]].size() + 1);
  for (std::size_t shift = 0; shift < possible[open[0]].size(); ++shift) {
    answers.push_back(
        answerWith([shift](const Names& owners, int turn) { return owners[(turn + shift) % owners.size()]; }));
  }
  answers.push_back(answerWith([](const Names&, int) { return std::string(allFiles); }));
  answers.back().label = "The files hold samples of the same patients";
  answers.back().preview = "A row goes to every sample of its name.";
  ask(message("More than one expression file has a sample named ", inQuotes(shared), ". Which file does ",
              open.size() == 1 ? tableNames[open[0]] : "each clinical table", " describe?"),
      std::move(answers));
}

}  // namespace

Names ownersOfTables(const MergedSamples& samples, const std::vector<TableReach>& tables, const Names& given) {
  const Names labels = pick(samples.files, firstRowsByName(samples.files));
  if (!given.empty()) {
    const bool known = std::ranges::all_of(
        given, [&](const std::string& owner) { return owner == allFiles || std::ranges::count(labels, owner) > 0; });
    if (given.size() == tables.size() && known) return given;
    refuse("Name an expression file for each of the ", counted(sizeOf(tables), "clinical table"), ": one of ",
           listed(labels), ", or ", allFiles, ".");
  }
  Names names;
  std::vector<Names> possible;
  std::vector<std::optional<std::string>> bySamples;
  for (const TableReach& table : tables) {
    names.push_back(table.name.empty() ? message("table ", sizeOf(names) + 1) : table.name);
    bySamples.push_back(ownerBySamples(samples, table, possible.emplace_back(possibleOwners(samples, table))));
  }
  for (int table = 0; table < sizeOf(tables); ++table) {
    if (possible[table].size() < 2) continue;
    // Two tables that fit one file are no evidence: one of them may list patients that were never profiled.
    const auto fitting = std::ranges::count(bySamples, bySamples[table]) == 1 ? bySamples[table] : std::nullopt;
    const auto named = ownerByName(tables[table].name, possible[table]);
    if (fitting != named && fitting && named) continue;
    if (const auto& owner = fitting ? fitting : named) possible[table] = {*owner};
  }
  Names owners;
  owners.reserve(possible.size());
  for (const Names& each : possible) {
    if (each.size() > 1) {
      const auto namesakes = std::ranges::max(rowsByName(samples.ownNames), {}, &Indices::size);
      askForOwners(possible, names, samples.ownNames[namesakes[0]]);
    }
    owners.push_back(each[0]);
  }
  return owners;
}

}  // namespace exprism
