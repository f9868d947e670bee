#include "io/sniff/matrix_plan.h"

#include "base/question.h"
#include "io/columns.h"
#include "io/formats/gct.h"
#include "io/formats/geo.h"
#include "io/numbers.h"
#include "io/repeats.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/headings.h"
#include "io/sniff/measures.h"
#include "io/text.h"

namespace exprism {
namespace {

/// The first column that has anything in it, unless that holds values, row numbers or a few classes, and names follow.
int guessIdColumn(const Outline& outline, std::span<const Row> rows) {
  const Names& header = outline.header.cells;
  int column = 0;
  const auto isBlank = [&] { return header[column].empty() && firstRowsByName(cellsOfColumn(rows, column)).empty(); };
  while (column + 1 < sizeOf(header) && isBlank()) ++column;
  if (2 * distinctCount(cellsOfColumn(rows, column)) < sizeOf(rows) && !namesGenes(header[column])) {
    if (const auto genes = geneColumnOf(outline, rows)) return *genes;
    const auto samples = std::ranges::find_if(header, namesSamples);
    if (samples != header.end()) return static_cast<int>(samples - header.begin());
  }
  const auto isPhrase = [](const std::string& cell) { return contains(cell, " "); };
  if (shareOfNames(cellsOfColumn(rows, column), isPhrase) > 0.5 && !namesSamples(header[column])) {
    if (const auto genes = geneColumnOf(outline, rows)) return *genes;
  }
  const CellTally first = tallyColumn(rows, column);
  if (first.numbers > first.words && !header[column].empty() && !namesAnnotation(header[column]) &&
      !namesSamples(header[column])) {
    for (int named = column + 1; named < sizeOf(header); ++named) {
      if (!namesGenes(header[named]) && !namesSamples(header[named])) continue;
      const CellTally tally = tallyColumn(rows, named);
      const bool numbersGenes = namesGenes(header[named]) && tally.fractions == 0 &&
                                distinctCount(cellsOfColumn(rows, named)) == sizeOf(rows);
      if (tally.isText() || numbersGenes) return named;
    }
  }
  const bool numbered = column + 1 < sizeOf(header) && countsRows(cellsOfColumn(rows, column)) &&
                        (tallyColumn(rows, column + 1).isText() || namesAnnotation(header[column + 1]));
  return numbered && !containsAny(squashed(header[column]), {"entrez", "probe", "idref"}) ? column + 1 : column;
}

/// Text beside the numbers is annotation. Amid them, a column that has numbers too is an error, which reading will
/// name.
Indices guessAnnotationColumns(const Names& header, std::span<const Row> rows, const MatrixPlan& plan) {
  std::vector<CellTally> tallies;
  tallies.reserve(header.size());
  for (int column = 0; column < sizeOf(header); ++column) tallies.push_back(tallyColumn(rows, column));
  const bool samplesInRows = plan.orientation == Orientation::SamplesInRows;
  const auto isNamed = [&](int column) {
    const std::string& name = header[column];
    if (column == plan.idColumn) return true;
    if (column < plan.idColumn && (name.empty() || (rows.size() > 2 && countsRows(cellsOfColumn(rows, column)))))
      return true;
    if (name.empty()) return tallies[column].numbers == 0;
    if (samplesInRows) {
      return namesPatients(name) || namesSamples(name) || (namesClinicalVariable(name) && name != "ER") ||
             name.ends_with("_mut") || tallies[column].numbers < tallies[column].words / 9;
    }
    return namesAnnotation(name) || (tallies[column].numbers == 0 && splitHeading(name).kind == MeasureKind::Quality) ||
           (tallies[column].isText() && containsAny(squashed(name), {"gene", "symbol", "descr", "name", "type"}));
  };
  const Indices numeric =
      indicesWhere(sizeOf(header), [&](int column) { return !isNamed(column) && !tallies[column].isText(); });
  return indicesWhere(sizeOf(header), [&](int column) {
    const bool beside = !numeric.empty() && (column < numeric.front() || column > numeric.back());
    const bool onlyWords = tallies[column].numbers == 0 && tallies[column].words >= 10 && !numeric.empty();
    return column != plan.idColumn &&
           (isNamed(column) || onlyWords || (beside && tallies[column].numbers <= tallies[column].words / 9));
  });
}

/// Such as a row of classes, or PAM50's row T of tumour sizes, which has whole numbers where genes have fractions.
bool describesColumns(const Row& row, const Row& next, int idColumn, const GeneDirectory* directory) {
  const auto tallyOf = [idColumn](const Row& some) {
    CellTally tally;
    for (int column = idColumn + 1; column < sizeOf(some.cells); ++column) tally.add(some.cells[column]);
    return tally;
  };
  const std::string name = idColumn < sizeOf(row.cells) ? row.cells[idColumn] : "";
  const CellTally own = tallyOf(row);
  if (name == "T" || name == "ER") return own.fractions == 0 && tallyOf(next).fractions > 0;
  // In Cluster's files, the weights are the last row above the genes.
  if (isAnyOf(row.cells[0], {"EWEIGHT", "EORDER"}) || next.cells[0] == "EWEIGHT" ||
      (namesClinicalVariable(name) && !isGeneId(name) && !isKnownGene(name, directory)))
    return true;
  // A row with more words than the next has them over the numbers, not just in the annotation columns.
  const CellTally below = tallyOf(next);
  return own.numbers == 0 && own.words > (below.numbers == 0 ? 1 : below.words + 1) &&
         (geneLikeness({name}, directory) <= 0 || namesGenes(name));
}

Names numberedNames(const char* stem, int count) {
  Names names;
  for (int i = 1; i <= count; ++i) names.push_back(message(stem, " ", i));
  return names;
}

/// SAM's spreadsheets have class numbers where the names would be.
bool holdsClassLabels(const Names& names, const std::string& corner) {
  const auto isShared = [](const Indices& rows) { return rows.size() > 1; };
  return corner.empty() && std::ranges::all_of(names, looksNumeric) && std::ranges::all_of(rowsByName(names), isShared);
}

void nameColumns(const Outline& outline, MatrixPlan& plan, Notes& notes) {
  const bool samples = plan.orientation == Orientation::GenesInRows;
  Names& names = plan.valueNames;
  if (!plan.measure.empty() && names == Names{""}) return;
  if (names.empty()) names = pick(plan.header, plan.valueColumns);
  if (outline.header.line == 0 || (samples && holdsClassLabels(names, plan.header[plan.idColumn]))) {
    if (outline.header.line > 0) plan.columnAnnotations.push_back(makeColumn("class", names));
    notes.push_back(message(outline.header.line == 0
                                ? "There is no header"
                                : "The header holds class labels, which became the column \"class\"",
                            ", so the columns are numbered."));
    names = numberedNames(samples ? "Sample" : "Gene", sizeOf(names));
  }
  if (!samples) return;
  const NameIndex index(names);
  for (int i = 0; i < sizeOf(names); ++i) {
    const int column = plan.valueColumns[i] + 1;
    if (names[i].empty()) refuseAt(outline.header.line, "column ", column, " has numbers but no sample name.");
    if (const int first = index.find(names[i]); first != i) {
      refuseAt(outline.header.line, "the sample name ", inQuotes(names[i]), " occurs twice, in columns ",
               plan.valueColumns[first] + 1, " and ", column, ". Give each sample a name of its own.");
    }
  }
}

/// Rows above the numbers, and GEO's sample lines, become clinical columns.
void annotateColumns(const Outline& outline, std::span<const Row> descriptions, MatrixPlan& plan) {
  const Names& header = outline.header.cells;
  const bool isGct = outline.format == FileFormat::Gct;
  for (const Row& row : descriptions) {
    if (sizeOf(row.cells) < sizeOf(header) || filledWidth(row) > sizeOf(header))
      refuseRagged(row.line, sizeOf(row.cells), sizeOf(header));
    const std::string& name = row.cells[isGct ? 0 : plan.idColumn];
    Names cells = pick(row.cells, plan.valueColumns);
    // Firehose says under each sample what the numbers are.
    if (!isGct && namesGenes(name) && distinctCount(cells) == 1) continue;
    // The Connectivity Map's files write -666 for a missing annotation.
    if (isGct) std::ranges::replace(cells, std::string("-666"), std::string());
    plan.columnAnnotations.push_back(
        makeColumn(name.empty() ? message("line ", row.line) : name, std::move(cells), plan.decimalMark));
  }
  if (outline.format == FileFormat::GeoSeries) {
    const Table samples = geoSamples(outline);
    const NameIndex index(samples.ids);
    Indices positions;
    for (const auto& name : plan.valueNames) positions.push_back(index.find(name));
    for (const Column& column : samples.columns) plan.columnAnnotations.push_back(pickRows(column, positions));
  }
}

/// Firehose has a row of samples over a row of measures; a spreadsheet may write each sample once over its measures.
/// Nothing if the file has one row of headings.
std::optional<std::pair<Names, Names>> twoRowHeader(const Outline& outline) {
  const auto namesMeasures = [](const Row& row) {
    const auto isMeasure = [](const std::string& cell) {
      const MeasureHeading heading = splitHeading(cell);
      return heading.kind != MeasureKind::Plain && heading.sample.empty();
    };
    const auto measures = std::ranges::count_if(row.cells, isMeasure);
    return measures > 1 && 2 * (measures + std::ranges::count_if(row.cells, namesAnnotation)) > filledWidth(row) &&
           distinctCount(row.cells) < filledWidth(row);
  };
  const Row* upper = &outline.header;
  const Row* lower = outline.body.data();
  if (!namesMeasures(*lower)) {
    if (outline.preamble.empty() || !namesMeasures(outline.header)) return std::nullopt;
    lower = std::exchange(upper, &outline.preamble.back());
  }
  Names samples = upper->cells;
  samples.resize(filledWidth(*lower));
  for (int column = 2; column < sizeOf(samples); ++column) {
    if (samples[column].empty()) samples[column] = samples[column - 1];
  }
  return std::pair(samples, Names(lower->cells.begin(), lower->cells.begin() + sizeOf(samples)));
}

/// In a file of one sample whose other columns no vocabulary knows: the column that the user, or its format, names.
std::optional<int> soleValueColumn(const MatrixPlan& plan, const std::optional<std::string>& measure) {
  const Names& header = plan.header;
  const auto has = [&](std::string_view heading) { return std::ranges::count(header, heading) == 1; };
  const bool isGeoSample = header[0] == "ID_REF" && has("VALUE");
  const bool isAgilent = header[0] == "FEATURES" && !has("rProcessedSignal");
  const std::string wanted = measure.value_or(isGeoSample ? "VALUE" : isAgilent ? "gProcessedSignal" : "");
  if (wanted.empty() || !has(wanted)) return std::nullopt;
  // MaxQuant's "Intensity" is the total of "Intensity S1", "Intensity S2"...
  const auto isOfSample = [&](const std::string& heading) {
    const MeasureHeading parts = splitHeading(heading);
    return parts.measure == wanted && !parts.sample.empty();
  };
  const auto column = std::ranges::find(plan.valueColumns, columnCalled(header, wanted));
  return column == plan.valueColumns.end() || std::ranges::count_if(header, isOfSample) > 2 ? std::nullopt
                                                                                            : std::optional(*column);
}

/// Of the columns of numbers, leaves those that hold one measure of each sample.
void keepOneMeasure(const Outline& outline, const Names& samples, std::span<const Row> rows, const ReadOptions& options,
                    MatrixPlan& plan, Notes& notes) {
  if (const auto column = soleValueColumn(plan, options.measure); column && samples.empty()) {
    plan.measure = plan.header[*column];
    std::erase(plan.valueColumns, *column);
    if (!plan.valueColumns.empty())
      notes.push_back(
          message("Read ", inQuotes(plan.measure), ", not ", listed(pick(plan.header, plan.valueColumns), 8), "."));
    plan.valueColumns = {*column};
    plan.valueNames = {""};
    plan.statedScale = scaleOfMeasure(splitHeading(plan.measure).kind);
    return;
  }
  std::vector<MeasureHeading> headings;
  headings.reserve(plan.valueColumns.size());
  for (const int column : plan.valueColumns) {
    MeasureHeading& heading = headings.emplace_back(splitHeading(plan.header[column]));
    if (!samples.empty()) heading = {samples[column], plan.header[column], heading.kind};
  }
  const auto cellsOf = [&](int i) { return cellsOfColumn(rows, plan.valueColumns[i]); };
  MeasureChoice choice = chooseMeasure(headings, cellsOf, options.measure);
  if (!choice.others.empty()) {
    notes.push_back(message(choice.measure.empty() ? "Left out " : message("Read ", inQuotes(choice.measure), ", not "),
                            listed(choice.others, 8), "."));
  }
  plan.valueColumns = pick(plan.valueColumns, choice.kept);
  plan.valueNames = std::move(choice.samples);
  plan.measure = choice.measure;
  plan.statedScale = scaleOfMeasure(choice.kind);
  if (outline.format == FileFormat::FeatureCounts) plan.statedScale = Scale::Counts;
}

/// Moves columns such as logFC and padj from the values to the annotations.
void setStatisticsAside(MatrixPlan& plan) {
  const Names headings = pick(plan.header, plan.valueColumns);
  const int count = sizeOf(headings);
  std::vector<bool> statistic(count);
  for (int i = 0; i < count; ++i) statistic[i] = namesStatistic(headings[i]);
  for (int i = 1; i < count; ++i) statistic[i] = statistic[i] || (statistic[i - 1] && mayNameStatistic(headings[i]));
  for (int i = count - 2; i >= 0; --i)
    statistic[i] = statistic[i] || (statistic[i + 1] && mayNameStatistic(headings[i]));
  const Indices samples = indicesWhere(count, [&](int i) { return !statistic[i]; });
  if (samples.empty() && std::ranges::any_of(headings, namesPValues)) {
    refuse("it holds statistics (", listed(headings, 4), "), but no samples. Its genes can be used as a gene set.");
  }
  // Means or fold changes alone are a signature.
  if (samples.empty()) return;
  for (int i = 0; i < count; ++i) {
    if (statistic[i]) plan.annotationColumns.push_back(plan.valueColumns[i]);
  }
  std::ranges::sort(plan.annotationColumns);
  plan.valueColumns = pick(plan.valueColumns, samples);
}

/// Finds the annotation columns that name the genes better than the ids do, or that mark control probes.
void findGeneColumns(const Outline& outline, std::span<const Row> rows, const ReadOptions& options, MatrixPlan& plan) {
  for (const int column : plan.annotationColumns) {
    const std::string heading = squashed(plan.header[column]);
    if (heading.starts_with("entrez")) plan.spareIdColumn = column;
    const auto isEndogenous = [](const std::string& cell) { return squashed(cell).starts_with("endogenous"); };
    if (isAnyOf(heading, {"codeclass", "classname", "controltype"}) ||
        std::ranges::any_of(cellsOfColumn(rows, column), isEndogenous))
      plan.classColumn = column;
  }
  const Names ids = cellsOfColumn(rows, plan.idColumn);
  const double symbols = shareOfNames(ids, [&](const std::string& id) { return isKnownGene(id, outline.directory); });
  const bool saysSymbols =
      namesSymbols(plan.header[plan.idColumn]) && shareOfNames(ids, isGeneId) + shareOfNames(ids, isDigits) < 0.5;
  if (options.idColumn || symbols >= 0.3 || saysSymbols) return;
  // Of two rows of headings, the plan has the lower and wider one.
  plan.symbolColumn =
      symbolColumnOf({.header = {plan.header}, .directory = outline.directory}, rows, plan.annotationColumns);
}

void divideColumns(const Outline& outline, std::span<const Row> rows, const ReadOptions& options, const GctSizes& gct,
                   MatrixPlan& plan) {
  const Names& header = plan.header;
  if (options.annotationColumns) {
    for (const auto& name : *options.annotationColumns) plan.annotationColumns.push_back(columnCalled(header, name));
  } else if (outline.format == FileFormat::Gct) {
    plan.annotationColumns = allIndices(1 + gct.annotationColumns);
  } else {
    plan.annotationColumns = guessAnnotationColumns(header, rows, plan);
  }
  std::vector<bool> annotates(header.size());
  for (const int column : plan.annotationColumns) annotates[column] = true;
  plan.annotationColumns = indicesWhere(sizeOf(header), [&](int j) { return annotates[j] && j != plan.idColumn; });
  plan.valueColumns = indicesWhere(sizeOf(header), [&](int j) { return !annotates[j] && j != plan.idColumn; });
  if (plan.valueColumns.empty()) refuse("it has no column of numbers, so it is not a matrix.");
}

void findIdsAndOrientation(const Outline& outline, std::span<const Row> rows, const ReadOptions& options,
                           bool isStandard, MatrixPlan& plan) {
  const Names& header = plan.header;
  plan.idColumn = options.idColumn ? columnCalled(header, *options.idColumn)
                  : isStandard     ? 0
                                   : guessIdColumn(outline, rows);
  const std::string& corner = header[plan.idColumn];
  if (!options.idColumn && (outline.header.line == 0 || !(corner.empty() || namesIds(corner))) &&
      2 * tallyColumn(rows, plan.idColumn).fractions > sizeOf(rows)) {
    refuse("its first column holds values, not names. Add a column that names each row.");
  }
  if (options.orientation) {
    plan.orientation = *options.orientation;
  } else if (!isStandard) {
    plan.orientation = guessOrientation(corner, cellsOfColumn(rows, plan.idColumn),
                                        {header.begin() + plan.idColumn + 1, header.end()}, outline.directory);
  }
}

}  // namespace

DecimalMark guessDecimalMark(std::span<const Row> rows, const Indices& columns, Separator separator) {
  DecimalMarkVote vote;
  for (const Row& row : rows) {
    for (const int column : columns) {
      if (column < sizeOf(row.cells)) vote.add(row.cells[column]);
    }
  }
  if (const auto mark = vote.result(separator)) return *mark;
  const auto answer = [&](const char* label, DecimalMark mark) {
    return Answer{label,
                  message(vote.example(), " is ", numberIn(vote.example(), mark).value_or(0)),
                  {{"decimalMark", nameOf(mark)}}};
  };
  ask(message("the mark in ", inQuotes(vote.example()), " could set off decimals or thousands."),
      {answer("Decimals follow a comma", DecimalMark::Comma), answer("Decimals follow a point", DecimalMark::Point)});
}

MatrixPlan planMatrix(const Outline& outline, const ReadOptions& options, Notes& notes) {
  std::span<const Row> rows = outline.body;
  if (rows.empty())
    refuse(outline.format == FileFormat::GeoSeries ? geoHasNoValues : "there are no rows of numbers in it.");
  MatrixPlan plan{outline.header.cells};
  if (plan.header.size() < 2)
    refuse("it has only one column. A matrix needs gene names and at least one column of numbers.");
  const bool isGct = outline.format == FileFormat::Gct;
  const bool onlySamples = isGct || outline.format == FileFormat::GeoSeries;
  const bool isStandard = onlySamples || outline.format == FileFormat::FeatureCounts;
  const GctSizes gct = isGct ? gctSizesOf(outline) : GctSizes{};
  if (isGct) plan.statedRows = gct.rows;

  Names samples;
  const bool isStar = outline.header.line == 0 && plan.header.size() == 4 && rows[0].cells[0] == "N_unmapped";
  if (isStar) plan.header = {"gene", "unstranded", "stranded_first", "stranded_second"};
  if (auto headings = isStandard || rows.size() < 2 ? std::nullopt : twoRowHeader(outline)) {
    if (tallyRow(rows[0]).numbers == 0) rows = rows.subspan(1);
    std::tie(samples, plan.header) = std::move(*headings);
  }
  const bool twoRows = !samples.empty();
  if (!twoRows) findIdsAndOrientation(outline, rows, options, isStandard, plan);

  int described = gctAnnotationRows(rows, gct);
  while (!isStandard && !twoRows && described + 1 < sizeOf(rows) &&
         describesColumns(rows[described], rows[described + 1], plan.idColumn, outline.directory))
    ++described;
  if (described >= sizeOf(rows)) refuse("there are no rows of numbers in it.");
  const auto descriptions = rows.first(described);
  rows = rows.subspan(described);
  plan.firstLine = rows[0].line;

  divideColumns(outline, rows, options, gct, plan);
  if (plan.orientation == Orientation::GenesInRows) {
    if (!onlySamples) keepOneMeasure(outline, samples, rows, options, plan, notes);
    if (twoRows && plan.valueNames.empty()) plan.valueNames = pick(samples, plan.valueColumns);
    if (!onlySamples && !options.annotationColumns && plan.valueNames.empty() &&
        options.straySamples != Strays::KeepAll)
      setStatisticsAside(plan);
    findGeneColumns(outline, rows, options, plan);
  }
  plan.decimalMark =
      options.decimalMark ? *options.decimalMark : guessDecimalMark(rows, plan.valueColumns, outline.separator);
  nameColumns(outline, plan, notes);
  annotateColumns(outline, descriptions, plan);
  return plan;
}

}  // namespace exprism
