#include "prepare/join.h"

#include <functional>

#include "io/columns.h"
#include "io/sniff/headings.h"
#include "io/sniff/scale.h"
#include "io/text.h"
#include "prepare/provenance.h"
#include "prepare/sample_match.h"
#include "prepare/table_owners.h"

namespace exprism {
namespace {

struct Link {
  SampleMatch match;
  /// Completes "The table was joined ..."; empty if sample names met the table's ids.
  std::string route;
};

bool couldBeKey(const Column& column) {
  const bool named = headsSamples(column.name) || headsPatients(column.name) || squashed(column.name) == "id";
  return (named || !column.isNumeric()) && column.levels().size() == column.text.size();
}

bool isByPosition(const Table& table) { return table.ids == numberedRows(sizeOf(table.ids)); }

/// The way of matching that reaches the most samples.
Link linkTo(const Table& joined, const Table& table) {
  Link best{matchSamples(joined.ids, table.ids)};
  const auto consider = [&](const Names& samples, const Names& ids, std::string route) {
    if (best.match.matched == sizeOf(joined.ids)) return;
    SampleMatch match = matchSamples(samples, ids);
    if (match.matched > best.match.matched) best = {std::move(match), std::move(route)};
  };
  if (!joined.patients.empty()) consider(joined.patients, table.ids, "by patient");
  for (const Column& column : table.columns) {
    // The reader leaves a first column of numbers as data, though it may hold the ids.
    const bool leads = isByPosition(table) && table.columns.size() > 1 && &column == table.columns.data() &&
                       !namesClinicalVariable(column.name) && column.levels().size() == column.text.size();
    if (leads || couldBeKey(column))
      consider(joined.ids, column.text, message("by its column ", inQuotes(column.name)));
  }
  if (best.match.matched > 0) return best;
  for (const Column& column : joined.columns) {
    if (couldBeKey(column)) consider(column.text, table.ids, message("through the column ", inQuotes(column.name)));
  }
  // Class labels have no names to go by. A wider table without names is too easily in another order.
  if (isByPosition(table) && table.columns.size() == 1) {
    if (table.ids.size() != joined.ids.size()) {
      refuse("There are ", counted(sizeOf(table.ids), "label"), " without sample names, but ",
             counted(sizeOf(joined.ids), "sample"), ". Labels without names need one for each sample, in order.");
    }
    return {{allIndices(sizeOf(table.ids)), sizeOf(table.ids)}, "by position, as it has no sample names"};
  }
  return best;
}

/// A column of the same name is filled in where the two never disagree; otherwise both are kept.
void absorb(Table& joined, Column column, Notes& notes) {
  const auto same = std::ranges::find(joined.columns, column.name, &Column::name);
  if (same == joined.columns.end()) return joined.columns.push_back(std::move(column));
  Names text = same->text;
  for (int row = 0; row < sizeOf(text); ++row) {
    if (text[row].empty()) text[row] = column.text[row];
    if (column.text[row].empty() || text[row] == column.text[row]) continue;
    addColumn(joined, std::move(column));
    notes.push_back(
        message("Two tables disagree on a column; the second is kept as ", inQuotes(joined.columns.back().name), "."));
    return;
  }
  *same = makeColumn(same->name, std::move(text));
}

TableJoin report(const Names& samples, const Table& table, const Link& link, Notes& notes) {
  const SampleMatch& match = link.match;
  std::vector<bool> used(table.ids.size());
  TableJoin outcome{match.matched};
  for (int sample = 0; sample < sizeOf(samples); ++sample) {
    if (match.rows[sample] == NameIndex::absent) {
      outcome.samplesWithoutRow.push_back(samples[sample]);
    } else {
      used[match.rows[sample]] = true;
    }
  }
  outcome.rowsWithoutSample = pick(table.ids, indicesWhere(sizeOf(used), [&](int row) { return !used[row]; }));

  const auto example = [&](const Indices& some) {
    return message(inQuotes(samples[some[0]]), " with ", inQuotes(table.ids[match.rows[some[0]]]), ".");
  };
  if (!link.route.empty()) notes.push_back(message("A table was joined ", link.route, "."));
  if (!match.respelt.empty()) {
    notes.push_back(message("Matched ", counted(sizeOf(match.respelt), "sample name"),
                            " spelt differently in the table, such as ", example(match.respelt)));
  }
  if (!match.byBarcode.empty()) {
    notes.push_back(message("Matched ", counted(sizeOf(match.byBarcode), "sample"),
                            " by the patient or sample in the barcode, such as ", example(match.byBarcode)));
  }
  if (const Names& names = outcome.samplesWithoutRow; !names.empty()) {
    notes.push_back(
        message("No row of the table matches ", counted(sizeOf(names), "sample"), ": ", listed(names, 10), "."));
  }
  if (const Names& names = outcome.rowsWithoutSample; !names.empty()) {
    notes.push_back(
        message("No sample matches ", counted(sizeOf(names), "row"), " of the table: ", listed(names, 10), "."));
  }
  return outcome;
}

/// As linkTo, for the samples of one merged file or of all, under the names that they have there.
Link linkWithin(const Table& joined, const Table& table, const MergedSamples& merged, std::string_view owner) {
  const Indices own =
      indicesWhere(sizeOf(joined.ids), [&](int sample) { return owner == allFiles || merged.files[sample] == owner; });
  Table part = pickRows(joined, own);
  part.ids = pick(merged.ownNames, own);
  Link link = linkTo(part, table);
  Indices rows(joined.ids.size(), NameIndex::absent);
  for (int i = 0; i < sizeOf(own); ++i) rows[own[i]] = link.match.rows[i];
  link.match.rows = std::move(rows);
  link.match.respelt = pick(own, link.match.respelt);
  link.match.byBarcode = pick(own, link.match.byBarcode);
  if (owner != allFiles) link.route = message("to the samples of ", owner, link.route.empty() ? "" : ", ", link.route);
  return link;
}

/// Finds the rows of the table at a position, for the samples as joined so far.
using Linker = std::function<Link(const Table& joined, int position)>;

Linker plainLinker(const std::vector<Handle<Table>>& tables) {
  return [&tables](const Table& joined, int position) { return linkTo(joined, *tables[position]); };
}

Linker linkerFor(const Cohort& cohort, const std::vector<Handle<Table>>& tables, const Names& tableNames,
                 const JoinOptions& options) {
  const Provenance* provenance = provenanceOf(cohort);
  if (provenance == nullptr || provenance->ownNames.empty() || provenance->ownNames == cohort.samples)
    return plainLinker(tables);
  const MergedSamples merged{cohort.clinical->column(fileColumn).text, provenance->ownNames};
  // A table that uses the names given in merging has told the namesakes apart itself.
  const auto usesNewNames = [&](const Table& table) {
    const NameIndex ids(table.ids);
    return std::ranges::any_of(allIndices(sizeOf(cohort.samples)), [&](int sample) {
      return cohort.samples[sample] != merged.ownNames[sample] && ids.find(cohort.samples[sample]) != NameIndex::absent;
    });
  };
  std::vector<TableReach> reached(tables.size());
  std::vector<bool> plain(tables.size());
  for (int position = 0; position < sizeOf(tables); ++position) {
    plain[position] = usesNewNames(*tables[position]) || isByPosition(*tables[position]);
    if (plain[position]) continue;
    const Indices rows = linkWithin(*cohort.clinical, *tables[position], merged, allFiles).match.rows;
    reached[position] = {position < sizeOf(tableNames) ? tableNames[position] : "", sizeOf(tables[position]->ids),
                         indicesWhere(sizeOf(rows), [&](int sample) { return rows[sample] != NameIndex::absent; })};
  }
  return [&tables, merged, plain, owners = ownersOfTables(merged, reached, options.tableCohorts)](const Table& joined,
                                                                                                  int position) {
    const Table& table = *tables[position];
    return plain[position] ? linkTo(joined, table) : linkWithin(joined, table, merged, owners[position]);
  };
}

std::vector<TableJoin> joinInto(Table& joined, const std::vector<Handle<Table>>& tables, const Linker& linker,
                                Notes& notes) {
  // A table that names each sample's patient goes first: a table of patients may be reachable only through it.
  std::vector<bool> waits;
  waits.reserve(tables.size());
  for (const auto& table : tables) waits.push_back(std::ranges::none_of(table->columns, headsPatients, &Column::name));
  std::vector<TableJoin> outcomes(tables.size());
  for (const int position : orderOf(waits)) {
    const Table& table = *tables[position];
    const Link link = linker(joined, position);
    if (link.match.matched == 0) {
      refuse("No sample matches a row of the clinical table. The samples are named like ", listed(joined.ids, 3),
             "; the table's rows like ", listed(table.ids, 3),
             ". Rename one side, or choose another identifier column.");
    }
    if (!link.match.collision.empty()) {
      refuse("The sample names cannot be matched one to one: ", link.match.collision,
             ". Spell them alike in both files.");
    }
    outcomes[position] = report(joined.ids, table, link, notes);
    for (const Column& column : table.columns) absorb(joined, pickRows(column, link.match.rows), notes);
    identifyPatients(joined);
  }
  return outcomes;
}

bool namesTheRows(const Cohort& cohort, const Table& table) {
  if (cohort.clinical || isByPosition(table) || linkTo(Table{cohort.samples}, table).match.matched > 0) return false;
  // Numbered patients meet a few Entrez ids by chance, but not most of the rows.
  const int matched = matchSamples(cohort.genes, table.ids).matched;
  return 2 * matched >=
         (isDigits(cohort.genes[0]) ? sizeOf(cohort.genes) : std::min(sizeOf(cohort.genes), sizeOf(table.ids)));
}

}  // namespace

Handle<Table> clinicalOf(const Cohort& cohort) {
  if (cohort.clinical) return cohort.clinical;
  Table table{cohort.samples};
  identifyPatients(table);
  return hold(std::move(table));
}

Joined join(const Cohort& cohort, const std::vector<Handle<Table>>& tables, const JoinOptions& options,
            const Names& tableNames) {
  Joined result;
  Cohort joined = cohort;
  if (!options.keepOrientation && !tables.empty() && namesTheRows(cohort, *tables[0])) {
    std::swap(joined.genes, joined.samples);
    joined.matrix = hold(cohort.values().transposed());
    if (cohort.scale == guessScale(cohort.values())) joined.scale = guessScale(joined.values());
    result.notes.emplace_back(
        "The clinical ids name what had been taken for genes, so genes and samples were exchanged.");
  }
  Table clinical = *clinicalOf(joined);
  result.tables = joinInto(clinical, tables, linkerFor(joined, tables, tableNames, options), result.notes);
  result.clinical = hold(std::move(clinical));
  if (!result.clinical->columns.empty()) joined.clinical = result.clinical;
  result.cohort = hold(std::move(joined));
  return result;
}

JoinedTables joinTables(std::vector<Handle<Table>> tables) {
  if (tables.empty()) refuse("There is no table to join.");
  if (tables.size() == 1) {
    Table table = *tables[0];
    identifyPatients(table);
    return {hold(std::move(table))};
  }
  auto first = std::ranges::find_if(
      tables, [](const auto& table) { return std::ranges::any_of(table->columns, headsPatients, &Column::name); });
  if (first == tables.end()) first = tables.begin();
  Table joined = **first;
  tables.erase(first);
  Notes notes;
  joinInto(joined, tables, plainLinker(tables), notes);
  return {hold(std::move(joined)), notes};
}

}  // namespace exprism
