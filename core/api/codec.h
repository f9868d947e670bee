#pragma once

#include <boost/core/type_name.hpp>
#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string_view>

#include "api/store.h"
#include "base/data.h"
#include "base/options.h"

// Turns plain structs into JSON and back, and describes their types, by reflection over their fields.
// A field may be a bool, number, string, named enumeration, optional, vector, map from strings, struct,
// Handle, or (in results only) a variant of two or a Matrix, which leaves as one block of memory.
// A struct that begins with `Group group;` has that group's fields as its own, so it serves wherever a group does.
// SharedNames are written as {"$list": n}, an index into the document's "$lists", where each list stands once.
// The JSON library stays behind Encoder and Source, which keeps each command quick to compile.
namespace exprism {

using Json = nlohmann::ordered_json;

template <class T, template <class...> class Template>
constexpr bool isA = false;
template <class... Arguments, template <class...> class Template>
constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T>
std::string typeName() {
  const std::string qualified = boost::core::type_name<std::remove_cv_t<T>>();
  return qualified.substr(qualified.rfind(':') + 1);
}

template <class T>
constexpr const char* elementName() {
  if constexpr (std::is_same_v<T, float>) return "Float32";
  if constexpr (std::is_same_v<T, double>) return "Float64";
  if constexpr (std::is_same_v<T, int>) return "Int32";
  if constexpr (std::is_same_v<T, std::int8_t>) return "Int8";
  if constexpr (std::is_same_v<T, std::uint8_t>) return "Uint8";
}

template <class Record>
concept EmbedsGroup = requires(Record record) { requires std::is_same_v<decltype(record.group), Group>; } &&
                      std::is_same_v<boost::pfr::tuple_element_t<0, Record>, Group>;

template <class Record>
constexpr std::size_t fieldCount() {
  return boost::pfr::tuple_size_v<Record> + (EmbedsGroup<Record> ? boost::pfr::tuple_size_v<Group> - 1 : 0);
}

template <class Record, class Visit>
void forEachField(Record& record, Visit&& visit) {
  static constexpr auto names = boost::pfr::names_as_array<std::remove_const_t<Record>>();
  boost::pfr::for_each_field(record, [&](auto& field, auto index) {
    if constexpr (EmbedsGroup<std::remove_const_t<Record>> && decltype(index)::value == 0) {
      forEachField(field, visit);
    } else {
      visit(names[index], field);
    }
  });
}

/// What a document refers to by number.
struct Attachments {
  /// The cells of its matrices.
  std::vector<std::span<const std::byte>> blocks;
  std::vector<SharedNames> lists;
};

/// Writes one place in a JSON document.
class Encoder {
 public:
  Encoder(Json& target, Store& store, Attachments& attachments)
      : target_(target), store_(store), attachments_(attachments) {}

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
      if (value) write(*value);
    } else if constexpr (isA<T, std::variant>) {
      std::visit([this](const auto& held) { this->write(held); }, value);
    } else if constexpr (isA<T, std::shared_ptr>) {
      if (value) handle(typeName<typename T::element_type>(), value);
    } else if constexpr (isA<T, Matrix>) {
      using Element = std::remove_cvref_t<decltype(*value.data())>;
      matrix(elementName<Element>(), value.rows(), value.columns(), std::as_bytes(value.cells()));
    } else if constexpr (isA<T, std::vector>) {
      beginList();
      for (const typename T::value_type& item : value) append().write(item);
    } else if constexpr (isA<T, std::map>) {
      beginRecord(value.size());
      for (const auto& [key, item] : value) member(key).write(item);
    } else {
      beginRecord(fieldCount<T>());
      forEachField(value, [this](std::string_view name, const auto& field) { member(name).write(field); });
    }
  }

 private:
  void scalar(bool value);
  void scalar(std::int64_t value);
  void scalar(float value);
  void scalar(double value);
  void scalar(const std::string& value);
  void handle(const std::string& kind, std::shared_ptr<const void> object);
  void matrix(const char* element, int rows, int columns, std::span<const std::byte> cells);
  void sharedNames(const SharedNames& list);
  void beginList();
  void beginRecord(std::size_t size);
  Encoder append();
  Encoder member(std::string_view name);

  Json& target_;
  Store& store_;
  Attachments& attachments_;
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
      value = std::static_pointer_cast<typename T::element_type>(handle(typeName<typename T::element_type>()));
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
  [[nodiscard]] std::shared_ptr<const void> handle(const std::string& kind) const;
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

/// The description of a type, from which other languages derive theirs.
struct Shape {
  /// boolean, number, text, choice, optional, either, handle, matrix, list, map or record.
  std::string kind;
  /// Of the enumeration, record, held object or matrix element.
  std::string name;
  /// The choices, or the names of the record's fields.
  Names labels;
  /// What the optional, list or map holds, or the record's fields.
  std::vector<Shape> parts;
};

template <class T>
Shape shapeOf() {
  if constexpr (NamedEnum<T>) {
    return {"choice", typeName<T>(), allNamesOf<T>()};
  } else if constexpr (std::is_arithmetic_v<T>) {
    return {std::is_same_v<T, bool> ? "boolean" : "number"};
  } else if constexpr (std::is_same_v<T, std::string>) {
    return {"text"};
  } else if constexpr (std::is_same_v<T, SharedNames>) {
    return shapeOf<Names>();
  } else if constexpr (isA<T, std::shared_ptr>) {
    return {"handle", typeName<typename T::element_type>()};
  } else if constexpr (isA<T, Matrix>) {
    return {"matrix", elementName<std::remove_cvref_t<decltype(*T().data())>>()};
  } else if constexpr (isOptional<T> || isA<T, std::vector>) {
    return {isOptional<T> ? "optional" : "list", {}, {}, {shapeOf<typename T::value_type>()}};
  } else if constexpr (isA<T, std::variant>) {
    return {
        "either", {}, {}, {shapeOf<std::variant_alternative_t<0, T>>(), shapeOf<std::variant_alternative_t<1, T>>()}};
  } else if constexpr (isA<T, std::map>) {
    return {"map", {}, {}, {shapeOf<typename T::mapped_type>()}};
  } else {
    Shape shape{"record", typeName<T>()};
    const T record{};
    forEachField(record, [&]<class Field>(std::string_view name, const Field&) {
      shape.labels.emplace_back(name);
      shape.parts.push_back(shapeOf<Field>());
    });
    return shape;
  }
}

}  // namespace exprism
