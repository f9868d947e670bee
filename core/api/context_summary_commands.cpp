// The summary table of the context paper: each group's size, and the markers and subtypes it is rich in.
#include "api/command.h"
#include "association/association.h"
#include "io/columns.h"

namespace exprism {
namespace {

struct SummaryInputs {
  Handle<Table> clinical;
  std::vector<Group> groups;
  /// Calls made from expression, which are tested like one more clinical column.
  std::vector<Group> subtypes;
};

struct ContextSummary {
  /// How many genes each group has.
  Indices genes;
  AssociationResult association;
  Notes notes;
};

ContextSummary summarise(const SummaryInputs& inputs, const AssociationOptions& given, Progress& progress) {
  Table clinical = *inputs.clinical;
  AssociationOptions options = given;
  if (!inputs.subtypes.empty()) {
    Names calls(clinical.ids.size());
    const NameIndex rows(clinical.ids);
    for (const Group& subtype : inputs.subtypes) {
      for (const int row : rows.findAll(subtype.samples)) calls[row] = subtype.name;
    }
    addColumn(clinical, makeColumn("called subtype", std::move(calls)));
    if (!options.columns.empty()) options.columns.push_back(clinical.columns.back().name);
  }
  ContextSummary summary{.association = associate({hold(std::move(clinical)), inputs.groups}, options, progress)};
  if (!options.by) {
    for (const Group& group : inputs.groups) summary.genes.push_back(sizeOf(group.genes));
  }
  summary.notes.swap(summary.association.notes);
  return summary;
}

const Command summaryCommand(Role::Analysis, "contextSummary",
                             "Tabulates each context's samples, genes, and enriched markers and subtypes.", summarise);

}  // namespace
}  // namespace exprism
