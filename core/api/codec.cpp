#include "api/codec.h"

#include <array>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

namespace exprism {
namespace {

/// With the fewest digits that read back as the same value.
template <class Number>
void appendNumber(std::string& text, Number value) {
  std::array<char, 32> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  text.append(digits.data(), end - digits.data()) += ',';
}

}  // namespace

void Encoder::scalar(bool value) { literal(value ? "true" : "false"); }
void Encoder::scalar(std::int64_t value) { appendNumber(document_.text, value); }
void Encoder::scalar(float value) { std::isfinite(value) ? appendNumber(document_.text, value) : literal("null"); }
void Encoder::scalar(double value) { std::isfinite(value) ? appendNumber(document_.text, value) : literal("null"); }
void Encoder::scalar(const std::string& value) { quoted(value, ','); }

void Encoder::literal(std::string_view text) { document_.text.append(text) += ','; }

void Encoder::quoted(std::string_view text, char after) {
  std::string& json = document_.text;
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    (json += '"').append(text) += '"';
  } else {
    json += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
  json += after;
}

void Encoder::handle(TypeId type, std::shared_ptr<const void> object) {
  const std::string kind = typeName(type);
  open('{');
  member("handle", kind);
  member("id", store_.add(kind, std::move(object)));
  close('}');
}

void Encoder::matrix(const char* element, int rows, int columns, std::span<const std::byte> cells) {
  open('{');
  member("rows", rows);
  member("columns", columns);
  member("$element", std::string(element));
  member("$block", document_.blocks.size());
  close('}');
  document_.blocks.push_back(cells);
}

void Encoder::sharedNames(const SharedNames& list) {
  if (list.empty()) return literal("[]");
  auto& lists = document_.lists;
  const auto found = std::ranges::find_if(lists, [&](const SharedNames& other) {
    return &other.names() == &list.names() || other.names() == list.names();
  });
  open('{');
  member("$list", found - lists.begin());
  close('}');
  if (found == lists.end()) lists.push_back(list);
}

void Encoder::open(char bracket) { document_.text += bracket; }

void Encoder::close(char bracket) {
  if (document_.text.back() == ',') document_.text.pop_back();
  literal({&bracket, 1});
}

std::string Encoder::finish() {
  std::string& text = document_.text;
  if (text.empty()) return "null";
  if (!document_.lists.empty()) {
    // Opens the record again.
    text.replace(text.size() - 2, 2, ",");
    quoted("$lists", ':');
    open('[');
    for (const SharedNames& list : document_.lists) write(list.names());
    close(']');
    close('}');
  }
  text.pop_back();
  return std::move(text);
}

Source::Source(const Json* source, std::string_view name, const Store& store, Lists& lists)
    : source_(source), name_(name), store_(store), lists_(lists) {
  if (source && lists.given && source->contains("$list")) source_ = &lists.given->at(member("$list").integer());
}

bool Source::isAbsent() const { return source_ == nullptr || source_->is_null(); }

void Source::reject(std::string_view expected) const {
  if (isAbsent()) refuse("\"", name_, "\" is missing: it must be ", expected, ".");
  refuse("\"", name_, "\" must be ", expected, ", not ", source_->is_primitive() ? source_->dump() : "what was given",
         ".");
}

bool Source::boolean() const {
  if (isAbsent() || !source_->is_boolean()) reject("true or false");
  return source_->get<bool>();
}

double Source::number() const {
  if (isAbsent() || !source_->is_number()) reject("a number");
  return source_->get<double>();
}

int Source::integer() const {
  const double value = number();
  if (value != std::floor(value) || std::abs(value) > std::numeric_limits<int>::max()) {
    reject("a whole number no larger than 2,147,483,647");
  }
  return static_cast<int>(value);
}

std::string Source::text() const {
  if (isAbsent() || !source_->is_string()) reject("text");
  return source_->get<std::string>();
}

int Source::choice(const Names& choices) const {
  if (!isAbsent() && source_->is_string()) {
    const auto found = std::ranges::find(choices, lowerCase(text()), lowerCase);
    if (found != choices.end()) return static_cast<int>(found - choices.begin());
  }
  reject(message("one of ", listed(choices, sizeOf(choices))));
}

std::shared_ptr<const void> Source::handle(TypeId type) const {
  const std::string kind = typeName(type);
  if (isAbsent() || !source_->contains("handle")) reject(message("a ", kind));
  return store_.get(kind, member("id").integer());
}

SharedNames Source::sharedNames() const {
  const auto [place, isNew] = lists_.read.try_emplace(source_);
  if (isNew) {
    Names names;
    read(names);
    place->second = std::move(names);
  }
  return place->second;
}

int Source::length() const {
  if (isAbsent()) return 0;
  if (!source_->is_array()) reject("a list");
  return sizeOf(*source_);
}

Names Source::keys() const {
  if (isAbsent()) return {};
  if (!source_->is_object()) reject("an object");
  Names keys;
  for (const auto& entry : source_->items()) keys.push_back(entry.key());
  return keys;
}

Source Source::item(int index) const { return {&(*source_)[index], name_, store_, lists_}; }

Source Source::member(std::string_view name) const {
  if (isAbsent()) return {nullptr, name, store_, lists_};
  if (!source_->is_object()) reject("an object");
  const auto found = source_->find(name);
  return {found == source_->end() ? nullptr : &*found, name, store_, lists_};
}

void Source::refuseOtherKeys(std::string_view what, const Names& known) const {
  for (const auto& key : keys()) {
    if (std::ranges::find(known, key) != known.end()) continue;
    refuse("Unknown ", what, " \"", key, "\". ",
           known.empty() ? "There are none." : message("There are: ", listed(known, sizeOf(known)), "."));
  }
}

Option::Value Source::optionValue(const Option& option) const {
  const auto inRange = [&](const Source& entry, double value) {
    if (value >= option.minimum && value <= option.maximum) return value;
    entry.reject(std::isinf(option.maximum) ? message("at least ", option.minimum)
                                            : message("between ", option.minimum, " and ", option.maximum));
  };
  using enum Option::Type;
  switch (option.type) {
    case Boolean: return boolean();
    case Integer: return inRange(*this, integer());
    case Number: return inRange(*this, number());
    case Text: return text();
    case Choice: return option.choices[choice(option.choices)];
    case Numbers: {
      std::vector<double> numbers(length());
      for (int i = 0; i < sizeOf(numbers); ++i) numbers[i] = inRange(item(i), item(i).number());
      return numbers;
    }
    case Texts: break;
  }
  Names texts;
  read(texts);
  return texts;
}

void Source::readOptions(const OptionSheet& sheet) const {
  Names known;
  for (const Option& option : sheet.options()) known.push_back(option.name);
  refuseOtherKeys("option", known);
  for (const Option& option : sheet.options()) {
    if (const Source given = member(option.name); !given.isAbsent()) option.set(given.optionValue(option));
  }
}

}  // namespace exprism
