#include "io/formats/cls.h"

#include "base/question.h"
#include "io/columns.h"
#include "io/formats/records.h"
#include "io/repeats.h"
#include "io/text.h"

namespace exprism {
namespace {

Names classesOfLabels(const Names& labels, const Names& classes, std::optional<ClassOrder> order, int line) {
  const Names distinct = pick(labels, firstRowsByName(labels));
  if (sizeOf(NameIndex(classes).findAll(distinct)) == sizeOf(distinct)) return labels;
  if (distinct.size() > classes.size()) {
    refuseAt(line, "there are ", counted(sizeOf(distinct), "different label"), " for ",
             counted(sizeOf(classes), "class", "classes"), ".");
  }
  const NameIndex appearance(distinct);
  Names byAppearance;
  Names byNumber;
  for (const std::string& label : labels) {
    byAppearance.push_back(classes[appearance.find(label)]);
    if (isDigits(label) && label.size() < 6 && std::stoi(label) < sizeOf(classes))
      byNumber.push_back(classes[std::stoi(label)]);
  }
  if (byNumber.size() < labels.size() || byNumber == byAppearance || order == ClassOrder::Appearance)
    return byAppearance;
  if (order) return byNumber;
  const auto answer = [](std::string label, const Names& outcome, ClassOrder value) {
    return Answer{std::move(label), message("The samples are ", listed(outcome, 6)), {{"classOrder", nameOf(value)}}};
  };
  ask(message("The labels start with ", labels[0], ", and programs differ on which class that is."),
      {answer(message(classes[0], " is the first label to appear, as in GSEA"), byAppearance, ClassOrder::Appearance),
       answer(message(classes[0], " is the label 0, as in GenePattern"), byNumber, ClassOrder::Number)});
}

}  // namespace

Table parseCls(std::string_view text, std::optional<ClassOrder> order) {
  const std::vector<Row> rows = rowsOf(RecordScanner(text, Separator::Space));
  std::vector<Column> columns;
  Names classes;
  const bool numeric = rows[0].cells[0] == "#numeric";
  for (const Row& row : std::span(rows).subspan(1)) {
    if (row.cells[0].starts_with('#')) {
      classes = row.cells;
      classes[0].erase(0, 1);
      std::erase(classes, "");
      columns.push_back({numeric && !classes.empty() ? classes[0] : "class"});
    } else if (!columns.empty()) {
      columns.back().text.insert(columns.back().text.end(), row.cells.begin(), row.cells.end());
    }
  }
  if (columns.empty() || columns[0].text.empty()) refuse("this CLS file has no labels.");
  Names& labels = columns[0].text;
  if (!numeric) {
    std::erase(labels, "");
    if (rows[0].cells[0] != std::to_string(labels.size())) {
      refuseAt(rows.back().line, "there are ", counted(sizeOf(labels), "label"), ", but the first line states ",
               rows[0].cells[0], ".");
    }
    labels = classesOfLabels(labels, classes, order, rows.back().line);
  }
  Table table{numberedRows(sizeOf(labels))};
  for (Column& column : columns) {
    if (column.text.size() != table.ids.size()) refuse("the profiles of this CLS file differ in length.");
    addColumn(table, makeColumn(column.name, std::move(column.text)));
  }
  return table;
}

}  // namespace exprism
