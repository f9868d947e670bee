#include "prepare/prepare.h"

#include <cmath>

#include "base/parallel.h"
#include "base/question.h"
#include "base/summary.h"
#include "io/barcodes.h"
#include "io/columns.h"
#include "io/repeats.h"
#include "io/sniff/gene_names.h"
#include "io/text.h"
#include "prepare/combat.h"
#include "prepare/counts.h"
#include "prepare/file_difference.h"
#include "prepare/gene_match.h"
#include "prepare/join.h"
#include "prepare/probes.h"
#include "prepare/provenance.h"
#include "prepare/sample_match.h"

namespace exprism {
namespace {

bool isPresent(float value) { return !std::isnan(value); }

/// A cohort under preparation. Its matrix is copied when it is first changed.
class Draft {
 public:
  Draft(const PrepareInputs& inputs, const PrepareOptions& options, Progress& progress)
      : cohort_(*inputs.cohort),
        provenance_{.inputs = inputs,
                    .options = options,
                    .rows = allIndices(sizeOf(cohort_.genes)),
                    .columns = allIndices(sizeOf(cohort_.samples))},
        options_(options),
        progress_(progress) {
    if (inputs.directory) cohort_.directory = *inputs.directory;
    const Provenance* earlier = provenanceOf(cohort_);
    isMerged_ = earlier != nullptr && !earlier->ownNames.empty();
    labelTissues();
  }

  void chooseSamples(const std::optional<Handle<Table>>& list) {
    const Names& samples = cohort_.samples;
    std::vector<bool> wanted = subset();
    if (list) {
      const SampleMatch match = matchSamples(samples, (*list)->ids);
      if (match.matched == 0) {
        refuse("The sample list has names like ", listed((*list)->ids, 3), ", but the samples are named like ",
               listed(samples, 3), ".");
      }
      for (int sample = 0; sample < sizeOf(samples); ++sample)
        wanted[sample] = wanted[sample] && match.rows[sample] != NameIndex::absent;
    }
    if (const auto count = std::ranges::count(wanted, true); count < sizeOf(samples)) {
      note("Kept ", withCommas(count), " of ", counted(sizeOf(samples), "sample"), ".");
    }
    if (options_.normals == Normals::SetAside) setNormalsAside(wanted);
    Indices empty = indicesWhere(sizeOf(samples), [&](int sample) { return wanted[sample]; });
    const bool counts = cohort_.scale == Scale::Counts && options_.log;
    for (int gene = 0; gene < values().rows() && !empty.empty(); ++gene) {
      std::erase_if(
          empty, [&](int sample) { return counts ? values()(gene, sample) > 0 : isPresent(values()(gene, sample)); });
    }
    for (const int sample : empty) wanted[sample] = false;
    if (!empty.empty()) {
      note("Dropped ", counted(sizeOf(empty), "sample"),
           counts ? " without reads: " : " without values: ", listed(pick(samples, empty)), ".");
    }
    const Indices kept = indicesWhere(sizeOf(samples), [&](int sample) { return wanted[sample]; });
    if (kept.empty()) refuse("No sample with any value is left.");
    if (kept.size() == samples.size()) return;
    copy_ = values().select(allIndices(values().rows()), kept);
    if (cohort_.clinical) cohort_.clinical = hold(pickRows(*cohort_.clinical, kept));
    cohort_.samples = pick(samples, kept);
    provenance_.columns = kept;
  }

  void normalise() {
    if (options_.log && cohort_.scale == Scale::Counts) {
      normaliseCounts();
      cohort_.scale = Scale::Log;
    } else if (options_.log && cohort_.scale == Scale::Linear) {
      note("Linear values were converted to ",
           toLog2(edit(), progress_) == 0 ? "log2(x)." : "log2(1 + x), with any below 0 taken as 0.");
      cohort_.scale = Scale::Log;
    }
    if (options_.quantiles) {
      normaliseQuantiles(edit(), progress_);
      note("Samples were quantile normalised.");
    }
  }

  void mapProbes(const Table& map) {
    const Names genes = genesOfProbes(cohort_.genes, map);
    const int unmapped = static_cast<int>(std::ranges::count(genes, ""));
    if (unmapped == sizeOf(genes)) {
      return note("The probe map was not used: it has probes like ", listed(map.ids, 2), ", the matrix rows like ",
                  listed(cohort_.genes, 2), ".");
    }
    collapse(genes, options_.probes);
    note("Mapped ", counted(sizeOf(genes) - unmapped, "probe"), " to ", counted(sizeOf(cohort_.genes), "gene"),
         options_.probes == ProbeRule::HighestVariance ? ", keeping each gene's most variable probe."
                                                       : ", by the median of the probes that correlate.");
    if (unmapped > 0) note("Dropped ", counted(unmapped, "probe"), " with no gene, or with several.");
  }

  void nameBySymbol() {
    if (cohort_.directory) showSymbols(cohort_.genes, values(), *cohort_.directory, notes_);
  }

  void renameToCurrentSymbols() {
    if (!cohort_.directory) refuse("Renaming genes needs the built-in table of gene names.");
    Names symbols = cohort_.genes;
    const bool featureNumbers = hasFeatureNumbers(symbols, *cohort_.directory);
    int renamed = 0;
    for (std::string& symbol : symbols) {
      if (featureNumbers && isDigits(symbol)) continue;
      const auto names = cohort_.directory->namesOf(symbol);
      if (names.empty() || names[0] == symbol) continue;
      symbol = names[0];
      ++renamed;
    }
    collapse(symbols, ProbeRule::HighestVariance);
    note("Renamed ", counted(renamed, "gene"), " to the current symbol.");
    if (const int lost = sizeOf(symbols) - sizeOf(cohort_.genes); lost > 0) {
      note("Dropped ", counted(lost, "row"), " that then had the name of a more variable one.");
    }
  }

  void keepListed(const GeneSets& list) {
    Names wanted;
    for (const GeneSet& set : list.sets) wanted.insert(wanted.end(), set.genes.begin(), set.genes.end());
    keepGenes(GeneIndex(cohort_).findAll(wanted), "not on the gene list");
  }

  void filterGenes() {
    const int samples = values().columns();
    keepGenesWhere("without values", [&](int gene) { return std::ranges::any_of(values().row(gene), isPresent); });
    if (options_.dropMissingAbove < 1) {
      keepGenesWhere(message("missing in over ", 100 * options_.dropMissingAbove, "% of samples"), [&](int gene) {
        return samples - std::ranges::count_if(values().row(gene), isPresent) <=
               options_.dropMissingAbove * samples + 1e-9;
      });
    }
    if (options_.impute)
      note("Filled ", counted(fillMissing(edit(), progress_), "missing value"), " with the gene's median.");
  }

  void correctBatches() {
    using enum BatchCorrection;
    const BatchCorrection method = options_.batchCorrection == Auto ? chooseCorrection() : options_.batchCorrection;
    if (method == None) return;
    if (!options_.batch && !isMerged_) refuse("Choose the clinical column that gives each sample's batch.");
    if (method == Centre && !options_.protect.empty()) refuse("Only ComBat can protect a column; centring cannot.");
    const Handle<Table> clinical = clinicalOf(cohort_);
    const std::string batch = clinical->column(options_.batch.value_or(std::string(fileColumn))).name;
    if (batchesOf(batch).size() < 2) return note("All samples are of one batch, so nothing was corrected.");
    provenance_.correction = {method, batch, options_.protect};
    if (method == Centre) {
      centreWithin(edit(), GeneCentring::Median, batchesToCentre(batch), progress_);
      if (cohort_.scale == Scale::Counts) cohort_.scale = Scale::Linear;
      return note("Each gene was centred on its median within each level of ", inQuotes(batch), ".");
    }
    std::vector<const Column*> covariates;
    covariates.reserve(options_.protect.size());
    for (const std::string& name : options_.protect) covariates.push_back(&clinical->column(name));
    const int untouched = combat(edit(), batchesOf(batch), covariates, progress_);
    if (cohort_.scale == Scale::Counts) cohort_.scale = Scale::Linear;
    note("ComBat removed the differences between the levels of ", inQuotes(batch),
         covariates.empty() ? "" : message(", protecting ", listed(options_.protect)), ".");
    if (untouched > 0) note("It left ", counted(untouched, "gene"), " as they were, for not varying within a batch.");
  }

  /// The variance is measured within batches where genes are centred within them, and before any scaling.
  void centreAndSelect() {
    const GeneCentring centring = options_.centreGenes.value_or(GeneCentring::None);
    const bool scales = centring == GeneCentring::ZScore;
    if (centring == GeneCentring::None) return selectByVariance();
    if (values().columns() < 2) refuse("Centring genes needs at least two samples.");
    const auto batches =
        options_.within ? batchesToCentre(*options_.within) : std::vector(1, allIndices(values().columns()));
    if (options_.within && !provenance_.correction)
      provenance_.correction = {BatchCorrection::Centre, *options_.within};
    centreWithin(edit(), scales ? GeneCentring::Mean : centring, batches, progress_);
    selectByVariance();
    if (scales) centreWithin(edit(), GeneCentring::ZScore, batches, progress_);
    cohort_.scale = scales ? Scale::ZScore : cohort_.scale == Scale::Counts ? Scale::Linear : cohort_.scale;
    note("Each gene was ", scales ? "turned into z-scores" : message("centred on its ", nameOf(centring)),
         options_.within ? message(" within each level of ", inQuotes(*options_.within)) : "", ".");
  }

  Prepared finish() && {
    if (copy_) cohort_.matrix = hold(std::move(*copy_));
    provenance_.subject = cohort_.matrix;
    cohort_.provenance = hold(std::move(provenance_));
    const Handle<Cohort> cohort = hold(std::move(cohort_));
    return {.cohort = cohort,
            .clinical = clinicalOf(*cohort),
            .scale = cohort->scale,
            .geneCount = sizeOf(cohort->genes),
            .sampleCount = sizeOf(cohort->samples),
            .normalsSetAside = cohort->provenance->normalsSetAside,
            .correction = cohort->provenance->correction,
            .notes = std::move(notes_)};
  }

 private:
  [[nodiscard]] const Matrix<float>& values() const { return copy_ ? *copy_ : cohort_.values(); }
  /// Once changed, the values no longer follow from the counts.
  Matrix<float>& edit() {
    provenance_.librarySizes.clear();
    return copy_ ? *copy_ : copy_.emplace(cohort_.values());
  }

  template <class... Parts>
  void note(const Parts&... parts) {
    notes_.push_back(message(parts...));
  }

  void labelTissues() {
    const auto normals = std::ranges::count_if(cohort_.samples, isNormalBarcode);
    if (normals == 0 || normals == sizeOf(cohort_.samples)) return;
    Table clinical = *clinicalOf(cohort_);
    auto tissues = std::ranges::find(clinical.columns, tissueColumn, &Column::name);
    if (tissues == clinical.columns.end())
      tissues = clinical.columns.insert(tissues, {std::string(tissueColumn), Names(clinical.ids.size())});
    for (int sample = 0; sample < sizeOf(clinical.ids) && !tissues->isNumeric(); ++sample) {
      if (tissues->text[sample].empty())
        tissues->text[sample] = isNormalBarcode(clinical.ids[sample]) ? "normal" : "tumour";
    }
    cohort_.clinical = hold(std::move(clinical));
  }

  /// Normals that were chosen on their own are the cohort.
  void setNormalsAside(std::vector<bool>& wanted) {
    const Indices normals = indicesWhere(
        sizeOf(wanted), [&](int sample) { return wanted[sample] && isNormalBarcode(cohort_.samples[sample]); });
    if (normals.empty() || sizeOf(normals) == std::ranges::count(wanted, true)) return;
    for (const int sample : normals) wanted[sample] = false;
    provenance_.normalsSetAside = pick(cohort_.samples, normals);
    note("Set aside ", counted(sizeOf(normals), "sample"),
         " of normal tissue, going by the barcode: ", listed(provenance_.normalsSetAside, 3), ". Markers by ",
         inQuotes(tissueColumn), " compare the tumours with them.");
  }

  void normaliseCounts() {
    if (options_.counts == CountMethod::Cpm) {
      toPlainLogCpm(edit(), progress_);
      return note("Counts were converted to log2(1 + counts per million).");
    }
    const int group =
        std::min(options_.smallestGroup.value_or(defaultSmallestGroup(values().columns())), values().columns());
    // Where no gene passes, the counts are too shallow for the rule to tell genes apart.
    if (const Indices expressed = group > 0 ? expressedGenes(values(), group, progress_) : Indices();
        !expressed.empty()) {
      keepGenes(expressed, message("with too few reads to be expressed in a group of ", counted(group, "sample")));
    }
    std::vector<double> sizes = effectiveLibrarySizes(values(), progress_);
    toModeratedLogCpm(edit(), sizes, progress_);
    provenance_.librarySizes = std::move(sizes);
    note("Counts were normalised by TMM and converted to log2 counts per million.");
  }

  /// Naming a batch asks for ComBat. Merged files are centred only if they were plainly measured differently.
  BatchCorrection chooseCorrection() {
    using enum FileDifference::Kind;
    if (options_.batch || !options_.protect.empty()) return BatchCorrection::Combat;
    const bool chosenByCentring =
        options_.centreGenes && (options_.within || options_.centreGenes == GeneCentring::None);
    if (!isMerged_ || !options_.log || chosenByCentring) return BatchCorrection::None;
    const std::vector<Indices> files = batchesOf(std::string(fileColumn));
    const FileDifference difference = compareFiles(values(), files, progress_);
    const bool canCentre = std::ranges::all_of(files, [](const Indices& file) { return file.size() > 1; });
    if (difference.kind == None) {
      if (canCentre && files.size() > 1)
        note("The files differ little more than parts of one cohort, so none was centred.");
      return BatchCorrection::None;
    }
    if (difference.kind == Platform && canCentre) {
      note("The files differ as platforms or units do, and more than tumours can.");
      return BatchCorrection::Centre;
    }
    const auto answer = [](std::string label, std::string preview, BatchCorrection method) {
      return Answer{std::move(label), std::move(preview), {{"batchCorrection", nameOf(method)}}};
    };
    std::vector answers{answer("One study: the files hold different kinds of sample", "The values stay as they are.",
                               BatchCorrection::None),
                        answer("Separate batches of similar patients",
                               "ComBat removes the differences between the files.", BatchCorrection::Combat)};
    if (canCentre) {
      answers.push_back(answer("Separate platforms, with similar patients",
                               "Each gene is centred on its median within each file.", BatchCorrection::Centre));
    }
    ask(message("The expression files differ more than parts of one cohort would: ", withCommas(difference.genesApart),
                " of ", counted(values().rows(), "gene"),
                " lie over a standard deviation apart. Is the difference in the "
                "samples, or in how they were measured?"),
        std::move(answers));
  }

  [[nodiscard]] std::vector<bool> subset() const {
    std::vector<bool> wanted(cohort_.samples.size(), true);
    if (!options_.subsetBy) {
      if (!options_.subsetLevels.empty()) refuse("Choose the column whose levels pick the samples.");
      return wanted;
    }
    const Handle<Table> clinical = clinicalOf(cohort_);
    const Column& column = clinical->column(*options_.subsetBy);
    const Names levels = column.levels();
    for (const auto& level : options_.subsetLevels) {
      if (std::ranges::find(levels, level) != levels.end()) continue;
      refuse("No sample has ", inQuotes(level), " for ", column.name, ". Its levels are ", listed(levels, 12), ".");
    }
    const NameIndex chosen(options_.subsetLevels.empty() ? levels : options_.subsetLevels);
    for (int sample = 0; sample < sizeOf(wanted); ++sample)
      wanted[sample] = chosen.find(column.text[sample]) != NameIndex::absent;
    return wanted;
  }

  /// Samples of unknown batch form one more.
  [[nodiscard]] std::vector<Indices> batchesOf(const std::string& column) const {
    Names labels = clinicalOf(cohort_)->column(column).text;
    std::ranges::replace(labels, std::string(), std::string("NA"));
    return rowsByName(labels);
  }

  [[nodiscard]] std::vector<Indices> batchesToCentre(const std::string& column) const {
    auto batches = batchesOf(column);
    Names alone;
    for (const Indices& batch : batches) {
      if (batch.size() == 1) alone.push_back(cohort_.samples[batch[0]]);
    }
    if (!alone.empty()) {
      refuse("Centring within ", inQuotes(column),
             " would erase the samples that are alone in their level: ", listed(alone),
             ". Leave them out, or centre over all samples.");
    }
    return batches;
  }

  void selectByVariance() {
    if (options_.dropVarianceBelow > 0) {
      const auto variances = rowVariances(values(), progress_);
      keepGenesWhere(message("with a variance below ", options_.dropVarianceBelow),
                     [&](int gene) { return variances[gene] >= options_.dropVarianceBelow; });
    }
    if (options_.keepTopGenes && *options_.keepTopGenes < values().rows()) {
      keepGenes(mostVariableRows(values(), *options_.keepTopGenes, progress_),
                message("outside the ", withCommas(*options_.keepTopGenes), " most variable"));
    }
  }

  /// Leaves one row for each name that is not blank.
  void collapse(const Names& names, ProbeRule rule) {
    const auto groups = rowsByName(names);
    if (rule == ProbeRule::CorrelatedMedian) edit();
    Indices rows(groups.size());
    parallelRows(progress_, sizeOf(groups), values().columns(), [&](int gene) {
      const Indices& group = groups[gene];
      if (rule == ProbeRule::HighestVariance) {
        rows[gene] = mostVariableOf(values(), group);
      } else {
        rows[gene] = mergeCorrelatedProbes(*copy_, group, options_.probeCorrelation) ? group[0] : NameIndex::absent;
      }
    });
    if (const int lost = static_cast<int>(std::erase(rows, NameIndex::absent)); lost > 0) {
      note("Dropped ", counted(lost, "gene"), " whose probes do not correlate at ", options_.probeCorrelation, ".");
    }
    if (rows.empty()) refuse("No gene is left: no two probes of any gene correlate.");
    std::ranges::sort(rows);
    cohort_.genes = names;
    takeRows(rows);
  }

  void keepGenesWhere(const std::string& whyDropped, const std::function<bool(int)>& isKept) {
    keepGenes(indicesWhere(values().rows(), isKept), whyDropped);
  }

  void keepGenes(const Indices& rows, const std::string& whyDropped) {
    if (rows.empty()) refuse("No gene is left after dropping those ", whyDropped, ".");
    if (const int dropped = values().rows() - sizeOf(rows); dropped > 0)
      note("Dropped ", counted(dropped, "gene"), " ", whyDropped, ".");
    takeRows(rows);
  }

  void takeRows(const Indices& rows) {
    if (sizeOf(rows) == values().rows()) return;
    cohort_.genes = pick(cohort_.genes, rows);
    provenance_.rows = pick(provenance_.rows, rows);
    if (copy_) {
      keepRows(*copy_, rows);
    } else {
      copy_ = values().selectRows(rows);
    }
  }

  Cohort cohort_;
  Provenance provenance_;
  bool isMerged_ = false;
  std::optional<Matrix<float>> copy_;
  const PrepareOptions& options_;
  Progress& progress_;
  Notes notes_;
};

}  // namespace

void PrepareOptions::describe(OptionSheet& sheet) {
  sheet.add("log", log, "Take logarithms", "Converts counts to log-CPM and linear values to log2; never done twice.");
  sheet
      .add("counts", counts, "Counts",
           "TMM drops genes with few reads and allows for composition; CPM only divides by each total.")
      .advanced();
  sheet
      .add("smallestGroup", smallestGroup, "Smallest group",
           "Keeps the genes that are expressed in a group of so many samples; 0 keeps all. By default 3 to 10, by the "
           "cohort's size.")
      .atLeast(0)
      .when("counts", {"tmm"})
      .advanced();
  sheet
      .add("normals", normals, "Normal samples",
           "Whether samples that a TCGA or TARGET barcode marks as normal tissue are analysed with the tumours.")
      .advanced();
  sheet.add("batchCorrection", batchCorrection, "Batch correction",
            "Centres each batch on its medians, or applies ComBat. By default it is ComBat if a batch is named, and "
            "for merged files follows from how they differ.");
  sheet.add("batch", batch, "Batch", "The column of batches to correct for; for merged files, the file by default.")
      .column()
      .when("batchCorrection", {"auto", "centre", "combat"});
  sheet.add("protect", protect, "Protect", "Columns whose effects ComBat must keep, such as the subtype.")
      .column()
      .when("batchCorrection", {"combat"});
  sheet.add("quantiles", quantiles, "Quantile normalise", "Gives every sample the same distribution of values.");
  sheet.add("centreGenes", centreGenes, "Centre genes", "Subtracts each gene's mean or median, or makes z-scores.");
  sheet.add("within", within, "Centre within", "Centres each cohort or batch of this column on its own.")
      .column()
      .when("centreGenes", {"mean", "median", "z-score"});
  sheet.add("keepTopGenes", keepTopGenes, "Most variable genes", "Keeps only so many genes.").atLeast(1);
  sheet.add("dropVarianceBelow", dropVarianceBelow, "Least variance", "Drops the genes that vary less than this.")
      .atLeast(0)
      .advanced();
  sheet
      .add("dropMissingAbove", dropMissingAbove, "Most missing",
           "Drops the genes missing in more than this share of samples.")
      .between(0, 1)
      .advanced();
  sheet.add("impute", impute, "Fill missing values", "Replaces each by the gene's median.").advanced();
  sheet.add("subsetBy", subsetBy, "Keep samples by", "The clinical column that picks the samples to keep.")
      .column()
      .advanced();
  sheet
      .add("subsetLevels", subsetLevels, "Levels to keep",
           "The values of that column to keep; by default any but missing.")
      .advanced();
  sheet.add("probes", probes, "Probes of one gene", "How a probe map turns several probes into one gene.").advanced();
  sheet
      .add("probeCorrelation", probeCorrelation, "Probe correlation", "The Spearman correlation at which probes agree.")
      .between(0, 1)
      .when("probes", {"correlated-median"})
      .advanced();
  sheet.add("keepIds", keepIds, "Keep gene ids", "Shows Ensembl and Entrez ids as they are, not as symbols.")
      .advanced();
  sheet
      .add("currentSymbols", currentSymbols, "Rename to current symbols",
           "Replaces Ensembl ids, Entrez ids and retired symbols.")
      .advanced();
  addTableCohorts(sheet, tableCohorts);
}

Prepared prepare(const PrepareInputs& inputs, const PrepareOptions& options, Progress& progress) {
  Notes notes;
  if (const auto genes = inputs.probeMap ? sumTranscripts(*inputs.cohort, **inputs.probeMap, notes) : std::nullopt) {
    Prepared prepared =
        prepare({hold(*genes), inputs.directory, std::nullopt, inputs.geneList, inputs.sampleList}, options, progress);
    prepared.notes.insert(prepared.notes.begin(), notes.begin(), notes.end());
    return prepared;
  }
  Draft draft(inputs, options, progress);
  draft.chooseSamples(inputs.sampleList);
  draft.normalise();
  if (inputs.probeMap) draft.mapProbes(**inputs.probeMap);
  if (options.currentSymbols) draft.renameToCurrentSymbols();
  if (!options.currentSymbols && !options.keepIds) draft.nameBySymbol();
  if (inputs.geneList) draft.keepListed(**inputs.geneList);
  draft.filterGenes();
  draft.correctBatches();
  draft.centreAndSelect();
  return std::move(draft).finish();
}

}  // namespace exprism
