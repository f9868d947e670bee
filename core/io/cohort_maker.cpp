#include "io/cohort_maker.h"

#include <charconv>
#include <cmath>

#include "base/question.h"
#include "io/columns.h"
#include "io/numbers.h"
#include "io/preview.h"
#include "io/repeats.h"
#include "io/sniff/dates.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/headings.h"
#include "io/sniff/log_base.h"
#include "io/sniff/roles.h"
#include "io/sniff/scale.h"
#include "io/sniff/strays.h"
#include "io/text.h"

namespace exprism {
namespace {

/// NanoString's classes, and Agilent's control types.
bool isControlClass(const std::string& probeClass) {
  const std::string name = squashed(probeClass);
  return containsAny(name, {"positive", "negative", "ligation", "spike", "binding", "purification", "control"}) ||
         isAnyOf(name, {"pos", "neg", "1"});
}

Column columnOfNumbers(std::string name, std::span<const float> values) {
  Names text;
  text.reserve(values.size());
  for (const float value : values) {
    std::array<char, 64> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr;
    text.emplace_back(digits.data(), std::isnan(value) ? digits.data() : end);
  }
  return makeColumn(std::move(name), std::move(text));
}

/// The lines to set aside, ascending. `askAbout` is given the doubtful ones if nobody has decided on them.
template <class Ask>
Indices straysToSetAside(StrayLines strays, std::optional<Strays> choice, Ask&& askAbout) {
  if (!choice && !strays.doubtful.empty()) askAbout(strays);
  if (choice == Strays::SetAside)
    strays.certain.insert(strays.certain.end(), strays.doubtful.begin(), strays.doubtful.end());
  std::ranges::sort(strays.certain);
  return strays.certain;
}

Indices allBut(int count, const Indices& ascending) {
  return indicesWhere(count, [&](int i) { return !std::ranges::binary_search(ascending, i); });
}

class CohortMaker {
 public:
  CohortMaker(RawCohort raw, const ReadOptions& given, const GeneDirectory* directory, FileContents& contents)
      : raw_(std::move(raw)), given_(given), directory_(directory), contents_(contents) {}

  void make() && {
    dropRowsWithoutGenes();
    contents_.role = roleOfMatrix(raw_.genes, raw_.samples, raw_.values, contents_.name);
    // Types of cell and of tumour differ as samples never do.
    const bool ofSamples = contents_.role != FileRole::Components && contents_.role != FileRole::Centroids;
    const bool onlyData = contents_.format == FileFormat::Gct || contents_.format == FileFormat::GeoSeries;
    const bool transposed = contents_.used.orientation == Orientation::SamplesInRows;
    if (!onlyData && given_.strayGenes != Strays::KeepAll && !(transposed && given_.annotationColumns))
      setFieldsAside();
    if (!onlyData && ofSamples && given_.straySamples != Strays::KeepAll &&
        contents_.used.orientation == Orientation::GenesInRows && contents_.format != FileFormat::SampleFiles &&
        !given_.annotationColumns)
      setStraySamplesAside();
    if (const auto& columns = contents_.used.annotationColumns; columns && !columns->empty() && !transposed)
      note("Taken as annotation, not as samples: ", listed(pick(*columns, firstRowsByName(*columns)), 8), ".");
    if (!given_.idColumn) nameGenes();
    keepOneRowForEachGene();
    const Scale scale = settleScale();
    const Handle<Table> clinical = annotations();
    setCohort(contents_, hold(Cohort{std::move(raw_.genes), std::move(raw_.samples), hold(std::move(raw_.values)),
                                     scale, clinical}));
  }

 private:
  template <class... Parts>
  void note(const Parts&... parts) {
    contents_.notes.push_back(message(parts...));
  }

  void keepGenes(const Indices& rows) {
    if (rows.empty()) refuse("none of its rows has a name.");
    if (rows.size() == raw_.genes.size()) return;
    keepRows(raw_.values, rows);
    raw_.genes = pick(raw_.genes, rows);
    if (!raw_.symbols.empty()) raw_.symbols = pick(raw_.symbols, rows);
  }

  [[nodiscard]] bool isControl(int row, bool keepsAffymetrix) const {
    const std::string& name = raw_.genes[row];
    if (!raw_.probeClasses.empty() && isControlClass(raw_.probeClasses[row])) return true;
    return isControlProbe(name) && !(keepsAffymetrix && name.starts_with("AFFX"));
  }

  void dropRowsWithoutGenes() {
    Names summaries;
    Names controls;
    int nameless = 0;
    // Affymetrix's controls are summarised like any probe set. Among symbols, someone has chosen to keep them.
    const bool keepsAffymetrix = given_.asWritten || shareOfNames(raw_.genes, isGeneId) < 0.5;
    const Indices kept = indicesWhere(sizeOf(raw_.genes), [&](int row) {
      std::string& name = raw_.genes[row];
      if (name == RawCohort::notAGene) return false;
      if (isMissingWord(name) && !raw_.spareIds.empty()) name = raw_.spareIds[row];
      const auto isPresent = [](float value) { return !std::isnan(value); };
      if (contains(name, " ") && std::ranges::none_of(raw_.values.row(row), isPresent)) return false;
      if (namesSummary(name)) {
        summaries.push_back(name);
      } else if (isMissingWord(name) || name == "-") {
        ++nameless;
      } else if (given_.strayGenes != Strays::KeepAll && isControl(row, keepsAffymetrix)) {
        controls.push_back(name);
      } else {
        return true;
      }
      return false;
    });
    if (!summaries.empty()) note("Left out the summary rows: ", listed(summaries), ".");
    if (nameless > 0) note("Left out ", counted(nameless, "row"), " without a name.");
    if (!controls.empty())
      note("Left out ", counted(sizeOf(controls), "control probe"), ": ", listed(controls, 3), ".");
    if (kept.empty() && !controls.empty()) refuse("it has only control probes.");
    keepGenes(kept);
  }

  void setFieldsAside() {
    const Indices fields = straysToSetAside(
        findStrayGenes(raw_.genes, raw_.values, directory_), given_.strayGenes, [&](const StrayLines& strays) {
          const int kept = sizeOf(raw_.genes) - sizeOf(strays.certain);
          ask(message("Is this clinical data, or are these genes: ", listed(pick(raw_.genes, strays.doubtful), 8), "?"),
              {{"Clinical data",
                counted(kept - sizeOf(strays.doubtful), "gene"),
                {{"strayGenes", nameOf(Strays::SetAside)}}},
               {"Genes", counted(kept, "gene"), {{"strayGenes", nameOf(Strays::Keep)}}}});
        });
    for (const int row : fields) raw_.annotations.push_back(columnOfNumbers(raw_.genes[row], raw_.values.row(row)));
    if (!fields.empty()) keepGenes(allBut(sizeOf(raw_.genes), fields));
  }

  void setStraySamplesAside() {
    const Indices columns = straysToSetAside(
        findStraySamples(raw_.samples, raw_.values), given_.straySamples, [&](const StrayLines& strays) {
          const int kept = sizeOf(raw_.samples) - sizeOf(strays.certain);
          ask(message("The numbers under ", listed(pick(raw_.samples, strays.doubtful), 8),
                      " are unlike those of the samples. What are they?"),
              {{"Something about each gene",
                counted(kept - sizeOf(strays.doubtful), "sample"),
                {{"straySamples", nameOf(Strays::SetAside)}}},
               {"Samples", counted(kept, "sample"), {{"straySamples", nameOf(Strays::Keep)}}}});
        });
    if (columns.empty()) return;
    for (const int column : columns) contents_.used.annotationColumns->push_back(raw_.samples[column]);
    const Indices kept = allBut(sizeOf(raw_.samples), columns);
    raw_.values = raw_.values.select(allIndices(raw_.values.rows()), kept);
    raw_.samples = pick(raw_.samples, kept);
    for (Column& column : raw_.annotations) column = pickRows(column, kept);
  }

  /// Brainarray's probe sets are Entrez ids with "_at". Affymetrix's own look alike, but fail the test for Entrez ids.
  void unwrapEntrezIds() {
    const auto isWrapped = [](std::string_view name) {
      return name.ends_with("_at") && isDigits(name.substr(0, name.size() - 3));
    };
    if (directory_ == nullptr || given_.asWritten || shareOfNames(raw_.genes, isWrapped) < 0.98) return;
    Names ids = raw_.genes;
    for (std::string& id : ids) id.resize(id.size() - (isWrapped(id) ? 3 : 0));
    if (!areEntrezIds(ids, *directory_)) return;
    note("Read names such as ", inQuotes(raw_.genes[0]), " as Entrez ids.");
    raw_.genes = std::move(ids);
  }

  /// Where the file gives symbols, in a column or within the ids, they name the genes or map the probes.
  void nameGenes() {
    unwrapEntrezIds();
    Names& symbols = raw_.symbols;
    const bool transcripts = shareOfNames(raw_.genes, isTranscript) > 0.5;
    const auto symbolWithin = [&](const std::string& name) {
      // GENCODE's transcripts: transcript|gene|...|...|transcript name|symbol|length|type|
      if (const auto fields = splitAt(name, '|'); transcripts) return std::string(fields.size() > 6 ? fields[5] : "");
      const auto [symbol, id] = partsOf(name);
      return std::string(id.empty() ? "" : symbol);
    };
    bool compound = shareOfNames(raw_.genes, [&](const auto& name) { return !symbolWithin(name).empty(); }) > 0.5;
    if (compound) {
      symbols.resize(raw_.genes.size());
      std::ranges::transform(raw_.genes, symbols.begin(), symbolWithin);
    } else if (symbols.empty() && directory_ != nullptr && !given_.asWritten && !transcripts) {
      symbols = symbolsWithin(raw_.genes, *directory_);
      compound = true;
    }
    if (symbols.empty()) return;
    for (std::string& symbol : symbols) symbol = soleGeneIn(symbol);
    repairDates(symbols, contents_.notes);
    const bool entrez =
        directory_ != nullptr && shareOfNames(raw_.genes, isDigits) > 0.5 && areEntrezIds(raw_.genes, *directory_);
    if (!transcripts && (compound || entrez || shareOfNames(raw_.genes, isEnsemblGene) > 0.5)) {
      renameGenes(raw_.genes, symbols, raw_.values, contents_.notes);
    } else if (4 * std::ranges::count(symbols, "") < 3 * sizeOf(symbols) && shareOfNames(raw_.genes, isCpg) < 0.5) {
      contents_.probeMap = hold(Table{raw_.genes, {{"gene", std::move(symbols)}}});
    }
    symbols.clear();
  }

  void keepOneRowForEachGene() {
    Names& genes = raw_.genes;
    std::unordered_map<std::string, int> copies;
    for (const int row : repairDates(genes, contents_.notes)) {
      if (const int copy = ++copies[genes[row]]; copy > 1) genes[row] += message(" (", copy, ")");
    }
    if (firstRowsByName(genes).size() == genes.size()) return;
    Indices kept;
    Names repeated;
    for (const Indices& rows : rowsByName(genes)) {
      kept.push_back(mostVariableOf(raw_.values, rows));
      if (rows.size() > 1) repeated.push_back(genes[rows[0]]);
    }
    if (repeated.empty()) return;
    std::ranges::sort(repeated);
    note(counted(sizeOf(repeated), "gene occurs", "genes occur"), " more than once (", listed(repeated),
         "). The most variable row of each was kept, and ", counted(sizeOf(genes) - sizeOf(kept), "duplicate"),
         " dropped.");
    std::ranges::sort(kept);
    keepGenes(kept);
  }

  Scale settleScale() {
    const bool analysed =
        !given_.asWritten && (contents_.role == FileRole::Expression || contents_.role == FileRole::Perturbations);
    ScaleGuess guess =
        given_.scale
            ? ScaleGuess{*given_.scale}
            : weighScale(raw_.values, {raw_.statedScale, raw_.statedBase, areRealGenes(raw_.genes, directory_)});
    // cBioPortal's z-scores refer to a subset of the samples, so only the file's name gives them away.
    if (!given_.scale && guess.scale == FileScale::Log && contains(squashed(stemOfFile(contents_.name)), "zscore"))
      guess = {FileScale::ZScore};
    if (guess.rival && analysed) askForScale(guess, raw_.values);
    contents_.used.scale = guess.scale;
    const bool otherBase = guess.scale == FileScale::Log10 || guess.scale == FileScale::Ln;
    if (otherBase && (analysed || (given_.scale && !given_.asWritten))) {
      const double factor = std::log2(baseOf(guess.scale));
      for (float& value : raw_.values.cells()) {
        const double converted = value * factor;
        value = std::abs(converted) <= std::numeric_limits<float>::max() ? static_cast<float>(converted) : missing;
      }
      note(guess.evidence, guess.evidence.empty() ? "" : " ", "The logarithms were converted to base 2.");
    }
    return cohortScaleOf(guess.scale);
  }

  Handle<Table> annotations() {
    if (raw_.annotations.empty()) return nullptr;
    Table table{raw_.samples};
    for (Column& column : raw_.annotations) addColumn(table, std::move(column));
    Names names(table.columns.size());
    std::ranges::transform(table.columns, names.begin(), &Column::name);
    note("Sample annotations became clinical columns: ", listed(names, 8), ".");
    identifyPatients(table);
    return hold(std::move(table));
  }

  RawCohort raw_;
  const ReadOptions& given_;
  const GeneDirectory* directory_;
  FileContents& contents_;
};

}  // namespace

void finishCohort(RawCohort raw, const ReadOptions& given, const GeneDirectory* directory, FileContents& contents) {
  CohortMaker(std::move(raw), given, directory, contents).make();
}

}  // namespace exprism
