#include "prepare/archive.h"

#include "io/preview.h"
#include "io/sniff/members.h"
#include "prepare/join.h"

namespace exprism {
namespace {

/// Refuses tables that do not match.
FileContents withTables(FileContents contents, std::vector<Handle<Table>> tables) {
  Notes notes;
  if (contents.cohort) {
    Joined joined = join(**contents.cohort, tables, {.keepOrientation = true});
    setCohort(contents, joined.cohort);
    notes = std::move(joined.notes);
  } else {
    tables.insert(tables.begin(), *contents.table);
    JoinedTables joined = joinTables(std::move(tables));
    setTable(contents, joined.table);
    notes = std::move(joined.notes);
  }
  contents.notes.insert(contents.notes.end(), notes.begin(), notes.end());
  return contents;
}

}  // namespace

FileContents joinArchive(ArchiveContents archive) {
  FileContents result = archive.main;
  std::vector<Handle<Table>> joined;
  Notes notes;
  // A table of patients may be reachable only through one that comes after it, so each has a second chance.
  for (const bool last : {false, true}) {
    std::erase_if(archive.tables, [&](const FileContents& table) {
      std::string reason = table.table ? "" : table.notes[0];
      if (table.table) {
        try {
          joined.push_back(*table.table);
          result = withTables(archive.main, joined);
          notes.push_back(message("Took clinical data from ", table.name, "."));
          for (const std::string& note : table.notes) notes.push_back(message(table.name, ": ", note));
          return true;
        } catch (const InputError& error) {
          joined.pop_back();
          reason = message(table.name, ": ", error.what());
        }
      }
      if (last && namesClinicalFile(table.name)) notes.push_back("Left out " + reason);
      return false;
    });
  }
  result.notes.insert(result.notes.end(), notes.begin(), notes.end());
  return result;
}

}  // namespace exprism
