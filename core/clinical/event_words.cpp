#include "clinical/event_words.h"

#include "io/text.h"

namespace exprism {
namespace {

// DOD, DOC, NED and AWD: dead of disease, dead of other causes, no evidence of disease, alive with disease.
const Words deadWords{"dead", "died", "death", "deceased", "expired", "dod", "doc", "dood", "dwd"};
const Words aliveWords{"alive",     "living",   "live", "survived", "survival",
                       "surviving", "survivor", "ned",  "aned",     "awd"};
const Words negations{"no", "not", "non", "without", "never"};

bool namesFailure(std::string_view word) {
  return word == "mets" ||
         std::ranges::any_of(Words{"event", "fail", "relaps", "recur", "progress", "metasta", "uncensored"},
                             [word](std::string_view stem) { return word.starts_with(stem); });
}

/// As wordsOf, with "norelapse" and "eventfree" in two.
Names wordsOfValue(std::string_view value) {
  Names words;
  for (const std::string& word : wordsOf(value)) {
    const std::size_t denial = word.starts_with("non") || word.starts_with("not") ? 3 : word.starts_with("no") ? 2 : 0;
    if (denial > 0 && namesFailure(word.substr(denial))) {
      words.insert(words.end(), {"no", word.substr(denial)});
    } else if (word.size() > 4 && word.ends_with("free")) {
      words.insert(words.end(), {word.substr(0, word.size() - 4), "free"});
    } else {
      words.push_back(word);
    }
  }
  return words;
}

/// Only a death from the disease is an event of disease-specific survival.
EventMeaning meaningOfDeath(const Names& words, EndpointKind kind) {
  using enum EventMeaning;
  if (isAnyOf(words[0], negations)) return Censored;
  if (kind != EndpointKind::DiseaseSpecific) return Event;
  if (hasAnyOf(words, {"other", "unrelated", "free", "doc", "dood"}) || hasAnyOf(words, negations)) return Censored;
  return hasAnyOf(words, {"unknown"}) ? Unknown : Event;
}

EventMeaning meaningOfPhrase(const Names& words, EndpointKind kind) {
  using enum EventMeaning;
  const bool dead = hasAnyOf(words, deadWords);
  const bool alive = hasAnyOf(words, aliveWords);
  if (dead) return alive ? Unknown : meaningOfDeath(words, kind);
  const bool denied = hasAnyOf(words, negations) || hasAnyOf(words, {"free"});
  const bool failed = std::ranges::any_of(words, namesFailure);
  const bool countsDeaths = kind == EndpointKind::Overall || kind == EndpointKind::DiseaseSpecific;
  if (alive) {
    if (words[0] == "not") return Event;
    const bool ill = !denied && (failed || hasAnyOf(words, {"awd", "with"}));
    return ill && !countsDeaths && kind != EndpointKind::Unstated ? Unknown : Censored;
  }
  if (hasAnyOf(words, {"unknown", "missing", "reported", "available", "applicable", "evaluated"})) return Missing;
  if (hasAnyOf(words, {"censored", "censor", "censoring"})) return denied ? Event : Censored;
  if (failed && denied) return Censored;
  // A relapse does not say whether the patient died.
  if (failed) return countsDeaths && !hasAnyOf(words, {"event", "uncensored"}) ? Unknown : Event;
  const bool well = denied && hasAnyOf(words, {"disease", "tumor", "tumour"}) && words[0] != "never";
  return well || words[0] == "lost" || words == Names{"none"} ? Censored : Unknown;
}

}  // namespace

EventMeaning oppositeOf(EventMeaning meaning) {
  using enum EventMeaning;
  return meaning == Event ? Censored : meaning == Censored ? Event : meaning;
}

EventMeaning meaningOfWords(std::string_view value, EndpointKind kind) {
  using enum EventMeaning;
  const Names words = wordsOfValue(value);
  if (words.empty()) return Unknown;
  const EventMeaning meaning = meaningOfPhrase(words, kind);
  // In cBioPortal's "0:ALIVE OR DEAD TUMOR FREE", the code is always 1 for the event.
  if (meaning == Unknown && isAnyOf(value.substr(0, 2), {"0:", "1:"})) return value[0] == '1' ? Event : Censored;
  return meaning;
}

bool isVitalStatus(std::string_view value) {
  const Names words = wordsOfValue(value);
  return hasAnyOf(words, deadWords) || hasAnyOf(words, aliveWords);
}

std::optional<bool> truthOf(std::string_view value) {
  const std::string word = lowerCase(value);
  if (isAnyOf(word, {"true", "t", "yes", "y"})) return true;
  return isAnyOf(word, {"false", "f", "no", "n"}) ? std::optional(false) : std::nullopt;
}

std::map<std::string, std::string> legendIn(std::string_view heading, const Names& values) {
  const std::size_t bracket = heading.find_first_of("([");
  const bool bracketed = bracket != std::string_view::npos;
  const Names words = wordsOf(heading.substr(bracketed ? bracket : 0));
  const auto valueAt = [&](int position) { return std::ranges::find(values, words[position], lowerCase); };
  // A legend also explains the codes that no patient happens to have.
  const Indices codes = indicesWhere(sizeOf(words), [&](int position) {
    const std::string& word = words[position];
    const bool mayBeCode = word.size() == 1 || (truthOf(word) && contains(heading, "="));
    return mayBeCode && (isDigits(word) || valueAt(position) != values.end());
  });
  // A lone number at the end of a name, as in "censor.1", only tells two columns apart.
  const bool codesFollow = !codes.empty() && codes.back() + 1 == sizeOf(words);
  if (codesFollow && codes.size() == 1 && !contains(heading, "=")) return {};
  std::map<std::string, std::string> legend;
  for (int i = 0; i < sizeOf(codes); ++i) {
    int begin = codesFollow ? (i > 0 ? codes[i - 1] + 1 : 0) : codes[i] + 1;
    const int end = codesFollow ? codes[i] : (i + 1 < sizeOf(codes) ? codes[i + 1] : sizeOf(words));
    // In "censor_0_1", the numbers only list the codes.
    if (begin == end) return {};
    // Without brackets, the first label follows the column's own name.
    if (codesFollow && i == 0 && !bracketed) begin = end - (end > 1 && isAnyOf(words[end - 2], negations) ? 2 : 1);
    if (valueAt(codes[i]) == values.end()) continue;
    std::string& label = legend[*valueAt(codes[i])];
    for (int position = begin; position < end; ++position) label += (position > begin ? " " : "") + words[position];
  }
  return legend;
}

}  // namespace exprism
