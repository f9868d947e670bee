#include "io/sniff/measures.h"

#include <cmath>
#include <map>
#include <set>

#include "base/question.h"
#include "io/numbers.h"
#include "io/text.h"

namespace exprism {
namespace {

constexpr std::string_view plainMeasure = "plain";
constexpr std::string_view allMeasures = "all";

MeasureKind kindOfMeasure(const std::string& name) {
  using enum MeasureKind;
  static const auto kinds = [] {
    std::unordered_map<std::string_view, MeasureKind> all;
    const auto add = [&](MeasureKind kind, std::string_view names) {
      for (const std::string_view each : splitAt(names, ' ')) all.emplace(each, kind);
    };
    add(Counts,
        "count counts rawcount rawcounts readcount readcounts readscount reads numreads estcounts expectedcount "
        "expectedcounts unstranded totalcounts rawreadcount totalexonreads totalgenereads");
    add(Tpm, "tpm tpmunstranded scaledestimate");
    add(Linear,
        "fpkm rpkm fpkmunstranded cpm rpm readspermillionmirnamapped normalizedcount normalizedcounts "
        "normalisedcounts normcount normcounts ntpm normalizedreadcount lfqintensity");
    add(Level,
        "value signal avgsignal intensity signalintensity expression expr abundance raw norm normalized "
        "normalised log2 logcpm log2cpm logtpm log2tpm logfpkm log2fpkm vst rlog rma logratio betavalue avgbeta");
    add(Secondary,
        "strandedfirst strandedsecond fpkmuq fpkmuqunstranded coverage cov ibaq zscore posteriormeancount "
        "pmetpm pmefpkm uniquereads uniquegenereads unsharedlogratio medianlengthnormalized spectralcount");
    add(Quality,
        "detection detectionp detectionpval detectionpvalue pval pvalue abscall call flag flags beadstderr "
        "beadstdev avgnbeads nbeads narrays arraystdev stderr sd se error conflo confhi fpkmconflo fpkmconfhi "
        "fpkmstatus isopct transcriptid peptides uniquepeptides razoruniquepeptides msmscount "
        "sequencecoverage minsignal maxsignal");
    return all;
  }();
  const auto found = kinds.find(name);
  return found == kinds.end() ? Plain : found->second;
}

bool isInWord(char letter) { return isLetter(letter) || isDigit(letter); }

std::string withoutGaps(std::string_view text) {
  const auto isGap = [](char letter) { return contains(" ._-:()[]|", {&letter, 1}); };
  while (!text.empty() && isGap(text.front())) text.remove_prefix(1);
  while (!text.empty() && isGap(text.back())) text.remove_suffix(1);
  return std::string(text);
}

/// The columns that hold one measure.
struct MeasureFamily {
  std::string measure;
  MeasureKind kind = MeasureKind::Plain;
  Indices columns;
  std::set<std::string> samples;
};

std::vector<MeasureFamily> familiesOf(const std::vector<MeasureHeading>& headings) {
  std::vector<MeasureFamily> families;
  std::map<std::string, int> positions;
  for (int column = 0; column < sizeOf(headings); ++column) {
    const auto& [sample, measure, kind] = headings[column];
    const auto [entry, isNew] = positions.emplace(squashed(measure), sizeOf(families));
    if (isNew) families.push_back({measure.empty() ? std::string(plainMeasure) : measure, kind});
    families[entry->second].columns.push_back(column);
    families[entry->second].samples.insert(sample);
  }
  return families;
}

/// Two families are measures, and not parts of sample names such as P1_SD, only if they have the same samples.
bool shareSamples(const MeasureFamily& a, const MeasureFamily& b) {
  const auto shared = std::ranges::count_if(a.samples, [&](const auto& name) { return b.samples.contains(name); });
  return &a != &b && 2 * shared > std::min(sizeOf(a.samples), sizeOf(b.samples));
}

/// Whether all of a family's first numbers are whole, and whether all are between 0 and 1.
std::pair<bool, bool> numberKindOf(const MeasureFamily& family, const std::function<Names(int)>& cellsOf) {
  bool whole = true;
  bool unit = true;
  for (const int column : std::span(family.columns).first(std::min(sizeOf(family.columns), 8))) {
    for (const std::string& cell : cellsOf(column)) {
      const double number = numberIn(cell, DecimalMark::Point).value_or(0);
      whole = whole && number == std::floor(number);
      unit = unit && number >= 0 && number <= 1;
    }
  }
  return {whole, unit && !whole};
}

/// Under last words that the vocabulary lacks, the same samples may have numbers of different kinds.
std::vector<MeasureHeading> withUnknownMeasures(const std::vector<MeasureHeading>& headings,
                                                const std::function<Names(int)>& cellsOf) {
  std::vector<MeasureHeading> split = headings;
  for (MeasureHeading& heading : split) {
    const std::size_t gap = heading.sample.find_last_of(" ._-");
    if (heading.kind != MeasureKind::Plain || gap == std::string::npos) continue;
    const std::string word = heading.sample.substr(gap + 1);
    if (!word.empty() && std::ranges::all_of(word, isLetter))
      heading = {heading.sample.substr(0, gap), word, MeasureKind::Unknown};
  }
  const auto families = familiesOf(split);
  if (families.size() < 2 || families.size() > 6 || sizeOf(cellsOf(0)) < 10) return headings;
  const auto pairs = [&](const MeasureFamily& other) { return other.samples == families[0].samples; };
  const auto differs = [&](const MeasureFamily& other) {
    return numberKindOf(other, cellsOf) != numberKindOf(families[0], cellsOf);
  };
  return families[0].samples.size() > 1 && std::ranges::all_of(families, pairs) &&
                 std::ranges::any_of(families, differs)
             ? split
             : headings;
}

std::string headingOf(const MeasureHeading& heading) { return withoutGaps(heading.sample + " " + heading.measure); }

[[noreturn]] void askForMeasure(const std::vector<const MeasureFamily*>& rivals,
                                const std::vector<MeasureHeading>& headings) {
  std::vector<Answer> answers;
  answers.reserve(rivals.size());
  for (const MeasureFamily* family : rivals) {
    answers.push_back({message("Read only the columns like ", inQuotes(headingOf(headings[family->columns[0]]))),
                       counted(sizeOf(family->columns), "sample"),
                       {{"measure", family->measure}}});
  }
  answers.push_back(
      {"Every column is a sample", counted(sizeOf(headings), "sample"), {{"measure", std::string(allMeasures)}}});
  ask("Each sample seems to have several columns. Which hold its expression?", std::move(answers));
}

const MeasureFamily& bestOf(std::vector<const MeasureFamily*> rivals, const std::vector<MeasureHeading>& headings,
                            const std::optional<std::string>& wanted) {
  using enum MeasureKind;
  if (wanted) {
    Names names;
    for (const MeasureFamily* family : rivals) {
      if (squashed(family->measure) == squashed(*wanted)) return *family;
      names.push_back(family->measure);
    }
    refuse("it has no measure ", inQuotes(*wanted), ". It has ", listed(names, 12), ".");
  }
  std::ranges::stable_sort(rivals, {}, &MeasureFamily::kind);
  // P1_norm beside P1 may be normalised, or normal tissue.
  const auto has = [&](MeasureKind kind) { return std::ranges::count(rivals, kind, &MeasureFamily::kind) > 0; };
  if (has(Unknown) || (has(Plain) && rivals[0]->kind == Level)) askForMeasure(rivals, headings);
  return *rivals[0];
}

}  // namespace

MeasureHeading splitHeading(std::string_view heading) {
  constexpr std::size_t longest = 36;
  if (const MeasureKind kind = kindOfMeasure(squashed(heading)); kind != MeasureKind::Plain)
    return {"", std::string(heading), kind};
  MeasureHeading best{std::string(heading)};
  for (std::size_t gap = 1; gap + 1 < heading.size(); ++gap) {
    if (isInWord(heading[gap]) || !isInWord(heading[gap - 1])) continue;
    const std::string_view before = heading.substr(0, gap);
    const std::string_view after = heading.substr(gap);
    for (const auto& [measure, sample] : {std::pair(after, before), std::pair(before, after)}) {
      if (measure.size() > longest || measure.size() <= best.measure.size()) continue;
      if (const MeasureKind kind = kindOfMeasure(squashed(measure)); kind != MeasureKind::Plain)
        best = {withoutGaps(sample), withoutGaps(measure), kind};
    }
  }
  // R numbers repeated headings: Detection.Pval.1, Detection.Pval.2.
  if (best.kind == MeasureKind::Quality && best.measure.size() > 5 && isDigits(best.sample) &&
      heading.starts_with(best.measure))
    best.sample.clear();
  return best;
}

std::optional<Scale> scaleOfMeasure(MeasureKind kind) {
  if (kind == MeasureKind::Counts) return Scale::Counts;
  return kind == MeasureKind::Tpm || kind == MeasureKind::Linear ? std::optional(Scale::Linear) : std::nullopt;
}

MeasureChoice chooseMeasure(const std::vector<MeasureHeading>& given, const std::function<Names(int)>& cellsOf,
                            const std::optional<std::string>& wanted) {
  if (wanted == allMeasures) return {allIndices(sizeOf(given))};
  const std::vector<MeasureHeading> headings = withUnknownMeasures(given, cellsOf);
  std::vector<MeasureFamily> families = familiesOf(headings);
  MeasureChoice choice;
  // A p-value or a call under no sample's name belongs to the column before it.
  const auto accompanies = [](const MeasureFamily& family) {
    return family.kind == MeasureKind::Quality && family.measure.size() > 2 &&
           family.samples == std::set<std::string>{""};
  };
  if (!std::ranges::all_of(families, accompanies)) {
    for (const MeasureFamily& family : families) {
      if (accompanies(family)) choice.others.push_back(family.measure);
    }
    std::erase_if(families, accompanies);
  }
  std::vector<const MeasureFamily*> rivals;
  for (const MeasureFamily& family : families) {
    if (std::ranges::any_of(families, [&](const auto& other) { return shareSamples(family, other); }))
      rivals.push_back(&family);
  }
  const bool alone =
      families.size() == 1 && ((families[0].kind != MeasureKind::Plain && families[0].samples.contains("")) || wanted);
  if (rivals.empty() && !alone) {
    for (const MeasureFamily& family : families)
      choice.kept.insert(choice.kept.end(), family.columns.begin(), family.columns.end());
    std::ranges::sort(choice.kept);
    return choice;
  }
  if (alone) rivals = {families.data()};
  const MeasureFamily& best = bestOf(rivals, headings, wanted);
  for (const int column : best.columns) {
    // Beside named samples, the measure alone is their total.
    if (headings[column].sample.empty() && best.samples.size() > 1) continue;
    choice.kept.push_back(column);
    choice.samples.push_back(headings[column].sample);
  }
  for (const MeasureFamily* family : rivals) {
    if (family != &best) choice.others.push_back(family->measure);
  }
  choice.measure = best.measure;
  choice.kind = best.kind;
  return choice;
}

}  // namespace exprism
