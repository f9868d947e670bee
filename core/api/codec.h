#pragma once

#include <nlohmann/json_fwd.hpp>

#include "api/reflection.h"
#include "api/store.h"

// Turns plain structs into JSON and back. A Matrix leaves as one block of memory.
// SharedNames are written as {"$list": n}, an index into the document's "$lists", where each list stands once.
// The JSON library stays behind Encoder and Source, which keeps each command quick to compile.
namespace exprism {

using Json = nlohmann::ordered_json;

/// JSON as it is being written, with a comma after each value, and what it refers to by number.
struct Document {
  std::string text;
  /// The cells of its matrices.
  std::vector<std::span<const std::byte>> blocks;
  std::vector<SharedNames> lists;
};

/// Writes straight to text: building a tree first took a quarter of the time of a quick analysis.
class Encoder {
 public:
  Encoder(Document& document, Store& store) : document_(document), store_(store) {}

  template <class T>
  void write(const T& value) {
    if constexpr (NamedEnum<T>) {
      scalar(nameOf(value));
    } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
      scalar(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
      scalar(value);
    } else if constexpr (std::is_same_v<T, SharedNames>) {
      sharedNames(value);
    } else if constexpr (isOptional<T>) {
      value ? write(*value) : literal("null");
    } else if constexpr (isA<T, std::variant>) {
      std::visit([this](const auto& held) { this->write(held); }, value);
    } else if constexpr (isA<T, std::shared_ptr>) {
      value ? handle(TypeId::type_id<typename T::element_type>(), value) : literal("null");
    } else if constexpr (isA<T, Matrix>) {
      using Element = std::remove_cvref_t<decltype(*value.data())>;
      matrix(elementName<Element>(), value.rows(), value.columns(), std::as_bytes(value.cells()));
    } else if constexpr (isA<T, std::vector>) {
      open('[');
      for (const typename T::value_type& item : value) write(item);
      close(']');
    } else if constexpr (isA<T, std::map>) {
      open('{');
      for (const auto& [key, item] : value) member(key, item);
      close('}');
    } else {
      open('{');
      forEachField(value, [this](std::string_view name, const auto& field) { this->member(name, field); });
      close('}');
    }
  }

  /// The text of the one value that was written, with its shared lists.
  std::string finish();

 private:
  template <class T>
  void member(std::string_view name, const T& value) {
    quoted(name, ':');
    write(value);
  }

  void scalar(bool value);
  void scalar(std::int64_t value);
  void scalar(float value);
  void scalar(double value);
  void scalar(const std::string& value);
  void literal(std::string_view text);
  void quoted(std::string_view text, char after);
  void handle(TypeId type, std::shared_ptr<const void> object);
  void matrix(const char* element, int rows, int columns, std::span<const std::byte> cells);
  void sharedNames(const SharedNames& list);
  void open(char bracket);
  void close(char bracket);

  Document& document_;
  Store& store_;
};

/// Reads one place in a JSON document. Absent lists and maps are empty; extra fields are passed over.
class Source {
 public:
  /// The document's "$lists", and those of them that have been read.
  struct Lists {
    const Json* given = nullptr;
    std::map<const Json*, SharedNames> read;
  };

  Source(const Json* source, std::string_view name, const Store& store, Lists& lists);

  template <class T>
  void read(T& value) const {
    if constexpr (NamedEnum<T>) {
      value = static_cast<T>(choice(allNamesOf<T>()));
    } else if constexpr (std::is_same_v<T, bool>) {
      value = boolean();
    } else if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(integer());
    } else if constexpr (std::is_floating_point_v<T>) {
      value = static_cast<T>(number());
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = text();
    } else if constexpr (std::is_same_v<T, SharedNames>) {
      value = sharedNames();
    } else if constexpr (isOptional<T>) {
      if (!isAbsent()) read(value.emplace());
    } else if constexpr (isA<T, std::shared_ptr>) {
      value = std::static_pointer_cast<typename T::element_type>(handle(TypeId::type_id<typename T::element_type>()));
    } else if constexpr (isA<T, std::vector>) {
      for (int i = 0, count = length(); i < count; ++i) {
        typename T::value_type entry{};
        item(i).read(entry);
        value.push_back(std::move(entry));
      }
    } else if constexpr (isA<T, std::map>) {
      for (const auto& key : keys()) member(key).read(value[key]);
    } else {
      forEachField(value, [this](std::string_view name, auto& field) { member(name).read(field); });
    }
  }

  /// Sets the options that are given; refuses unknown ones and values out of range.
  void readOptions(const OptionSheet& sheet) const;
  void refuseOtherKeys(std::string_view what, const Names& known) const;
  [[nodiscard]] Source member(std::string_view name) const;

 private:
  [[nodiscard]] bool isAbsent() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] int integer() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] int choice(const Names& choices) const;
  [[nodiscard]] std::shared_ptr<const void> handle(TypeId type) const;
  [[nodiscard]] SharedNames sharedNames() const;
  [[nodiscard]] int length() const;
  [[nodiscard]] Names keys() const;
  [[nodiscard]] Source item(int index) const;
  [[nodiscard]] Option::Value optionValue(const Option& option) const;
  [[noreturn]] void reject(std::string_view expected) const;

  const Json* source_;
  std::string_view name_;
  const Store& store_;
  Lists& lists_;
};

}  // namespace exprism
