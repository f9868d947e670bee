#include "io/outcome_headings.h"

#include <map>
#include <set>

#include "io/text.h"

namespace exprism {
namespace {

enum class Sense : std::uint8_t { Time, Unit, Date, Flag, Event, Contact, Endpoint, Unrelated, Filler };

struct WordMeaning {
  Sense sense = Sense::Filler;
  EndpointKind kind = EndpointKind::Unstated;
};

const std::map<std::string_view, WordMeaning>& vocabulary() {
  static const auto words = [] {
    using enum EndpointKind;
    std::map<std::string_view, WordMeaning> all;
    const auto add = [&](Sense sense, EndpointKind kind, std::string_view list) {
      for (const std::string_view word : splitAt(list, ' ')) all[word] = {sense, kind};
    };
    add(Sense::Time, Unstated, "time times ttc aval duration interval length period");
    add(Sense::Unit, Unstated, "day days dy week weeks wk wks month months mo mos mon mths year years yr yrs");
    add(Sense::Date, Unstated, "date dt");
    add(Sense::Flag, Unstated, "event events status stat state ind indicator flag fl outcome");
    add(Sense::Flag, Unstated, "cnsr cens censor censored censoring censorship");
    add(Sense::Flag, Overall, "vital alive living survived");
    add(Sense::Contact, Unstated, "last lst follow followup fu fup lfu contact seen visit");
    add(Sense::Event, Overall, "death dth dod dead died deceased mortality");
    add(Sense::Event, ProgressionFree, "progression progressed progress");
    add(Sense::Event, RelapseFree, "relapse relapsed recurrence recurred recur");
    add(Sense::Event, MetastasisFree, "metastasis metastases mets");
    add(Sense::Endpoint, Unstated, "survival surv sur free");
    add(Sense::Endpoint, Overall, "os overall");
    add(Sense::Endpoint, DiseaseSpecific, "dss bcss css specific");
    add(Sense::Endpoint, DiseaseFree, "dfs");
    add(Sense::Endpoint, ProgressionFree, "pfs ttp");
    add(Sense::Endpoint, RelapseFree, "rfs ttr");
    add(Sense::Endpoint, MetastasisFree, "dmfs mfs tdm");
    add(Sense::Endpoint, DistantRelapseFree, "drfs");
    add(Sense::Endpoint, EventFree, "efs");
    add(Sense::Endpoint, DiseaseFreeInterval, "dfi");
    add(Sense::Endpoint, ProgressionFreeInterval, "pfi");
    add(Sense::Endpoint, Biochemical, "biochemical");
    add(Sense::Unrelated, Unstated, "age birth born dob cause reason site type location");
    add(Sense::Filler, Unstated,
        "to of in is at or and the from since after until up any all first known alv not yes no disease distant "
        "diagnosis "
        "surgery "
        "patient patients donor subject case cases demographic diagnoses ups clinical characteristics ch1 s");
    return all;
  }();
  return words;
}

/// The known words that make up a word, longest first: "os" and "time" of "ostime". Empty if there are none.
Names knownPartsOf(std::string_view word) {
  constexpr std::size_t longestWord = 30;
  if (vocabulary().contains(word)) return {std::string(word)};
  for (std::size_t length = word.size() > longestWord ? 0 : word.size() - 1; length >= 2; --length) {
    if (word.size() - length < 2 || !vocabulary().contains(word.substr(0, length))) continue;
    Names parts = knownPartsOf(word.substr(length));
    if (parts.empty()) continue;
    parts.emplace(parts.begin(), word.substr(0, length));
    return parts;
  }
  return {};
}

Names wordsOfHeading(std::string_view heading, const Names& ignored) {
  const std::size_t legend = heading.find_first_of("([");
  const std::size_t close = heading.find_first_of(")]", legend);
  if (legend != std::string_view::npos && legend > 0 &&
      std::ranges::any_of(heading.substr(legend, close - legend), isDigit))
    heading = heading.substr(0, legend);
  Names words;
  for (std::string& word : wordsOf(heading)) {
    if (std::ranges::count(ignored, word) > 0) continue;
    Names parts = knownPartsOf(word);
    // Short words run together by chance, as in "mosin" or "stator".
    const auto isTelling = [](const std::string& part) {
      return part.size() > 2 && vocabulary().at(part).sense != Sense::Filler;
    };
    if (parts.size() < 2 || std::ranges::none_of(parts, isTelling)) parts = {std::move(word)};
    words.insert(words.end(), parts.begin(), parts.end());
  }
  return words;
}

std::string unitCalled(std::string_view word) {
  return word[0] == 'd' ? "days" : word[0] == 'w' ? "weeks" : word[0] == 'm' ? "months" : "years";
}

/// Kinds that take two words to name.
EndpointKind kindOfPhrase(const Names& words, EndpointKind kind) {
  using enum EndpointKind;
  const auto has = [&](Words any) { return hasAnyOf(words, any); };
  if (kind == RelapseFree && has({"distant"})) return DistantRelapseFree;
  if (kind == ProgressionFree && has({"interval"}) && has({"free"})) return ProgressionFreeInterval;
  if (kind == Overall && has({"disease", "cancer"}) && !has({"overall", "os", "vital"})) return DiseaseSpecific;
  if (kind != Unstated) return kind;
  if (has({"disease"}) && has({"free"})) return has({"interval"}) ? DiseaseFreeInterval : DiseaseFree;
  return has({"event"}) && has({"free", "first"}) ? EventFree : Unstated;
}

void takeWord(OutcomeHeading& heading, const std::string& word, WordMeaning meaning) {
  // An abbreviation outranks the event that is named beside it, as in "dfs_death"; anything outranks death.
  if (meaning.kind > EndpointKind::Overall ? heading.kind <= EndpointKind::Overall || meaning.sense == Sense::Endpoint
                                           : heading.kind == EndpointKind::Unstated) {
    heading.kind = meaning.kind;
  }
  if (meaning.sense == Sense::Unit) heading.unit = unitCalled(word);
  heading.time |= meaning.sense == Sense::Time || meaning.sense == Sense::Unit;
  heading.date |= meaning.sense == Sense::Date;
  heading.flag |= meaning.sense == Sense::Flag;
  heading.event |= meaning.sense == Sense::Event;
  heading.contact |= meaning.sense == Sense::Contact;
  heading.endpoint |= meaning.sense == Sense::Endpoint;
  heading.unrelated |= meaning.sense == Sense::Unrelated;
}

}  // namespace

OutcomeHeading readOutcomeHeading(std::string_view text, const Names& ignored) {
  OutcomeHeading heading{.words = wordsOfHeading(text, ignored)};
  const Names& words = heading.words;
  for (const std::string& word : words) {
    if (const auto known = vocabulary().find(word); known != vocabulary().end()) {
      takeWord(heading, word, known->second);
    } else if (words.size() > 1 && isAnyOf(word, {"t", "e"})) {
      (word == "t" ? heading.time : heading.flag) = true;
    } else if (words.size() > 1 && isAnyOf(word, {"d", "m", "y"})) {
      takeWord(heading, word, {Sense::Unit});
    } else if (!isAnyOf(word, {"0", "1"})) {
      heading.rest += word;
    }
  }
  heading.kind = kindOfPhrase(words, heading.kind);
  const auto follows = [&](std::string_view first, Words second) {
    return std::ranges::adjacent_find(
               words, [&](const auto& a, const auto& b) { return a == first && isAnyOf(b, second); }) != words.end();
  };
  const bool namesOutcome = heading.event || heading.contact || heading.endpoint || heading.flag;
  heading.unrelated |= follows("year", {"of"}) || follows("month", {"of"}) || follows("day", {"of"}) ||
                       (!namesOutcome && hasAnyOf(words, {"diagnosis", "surgery", "year"}));
  // "Disease status" and "surgery status" are not those of survival.
  if (heading.flag && heading.kind == EndpointKind::Unstated && !heading.endpoint) {
    for (const std::string& word : words)
      heading.rest += isAnyOf(word, {"disease", "diagnosis", "surgery"}) ? word : "";
  }
  return heading;
}

std::vector<OutcomeHeading> readOutcomeHeadings(const Table& table) {
  std::map<std::string, int> uses;
  for (const Column& column : table.columns) {
    const Names words = wordsOf(column.name);
    for (const std::string& word : std::set(words.begin(), words.end())) uses[word] += words.size() > 1 ? 1 : 0;
  }
  Names shared;
  for (const auto& [word, count] : uses) {
    if (count > 2 && 2 * count > sizeOf(table.columns) && knownPartsOf(word).empty()) shared.push_back(word);
  }
  std::vector<OutcomeHeading> headings;
  headings.reserve(table.columns.size());
  for (const Column& column : table.columns) headings.push_back(readOutcomeHeading(column.name, shared));
  return headings;
}

std::string labelOf(EndpointKind kind) {
  constexpr std::array labels{"",
                              "Overall survival",
                              "Disease-specific survival",
                              "Disease-free survival",
                              "Progression-free survival",
                              "Relapse-free survival",
                              "Distant metastasis-free survival",
                              "Distant relapse-free survival",
                              "Event-free survival",
                              "Disease-free interval",
                              "Progression-free interval",
                              "Biochemical recurrence-free survival"};
  return labels.at(static_cast<std::size_t>(kind));
}

}  // namespace exprism
