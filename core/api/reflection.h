#pragma once

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <boost/type_index/ctti_type_index.hpp>
#include <map>
#include <span>
#include <string_view>
#include <variant>

#include "base/data.h"
#include "base/options.h"

// The names and types of a plain struct's fields.
// A field may be a bool, number, string, named enumeration, optional, vector, map from strings, struct,
// Handle, or (in results only) a variant of two or a Matrix.
// A struct that begins with `Group group;` has that group's fields as its own, so it serves wherever a group does.
// So has one with a member of a type that declares `static constexpr bool flattened = true`.
namespace exprism {

template <class T, template <class...> class Template>
constexpr bool isA = false;
template <class... Arguments, template <class...> class Template>
constexpr bool isA<Template<Arguments...>, Template> = true;

using TypeId = boost::typeindex::ctti_type_index;

/// Without its namespaces.
inline std::string typeName(TypeId type) {
  const std::string qualified = type.pretty_name();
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

template <class Record, std::size_t index>
concept IsFlattened = (EmbedsGroup<Record> && index == 0) || boost::pfr::tuple_element_t<index, Record>::flattened;

template <class Record>
constexpr auto fieldNames = boost::pfr::names_as_array<Record>();

template <class Record, class Visit>
void forEachField(Record& record, Visit&& visit) {
  using Plain = std::remove_const_t<Record>;
  boost::pfr::for_each_field(record, [&](auto& field, auto index) {
    if constexpr (IsFlattened<Plain, decltype(index)::value>) {
      forEachField(field, visit);
    } else {
      visit(fieldNames<Plain>[index], field);
    }
  });
}

/// The description of a type, from which other languages derive theirs. It is constant data, so it adds no code.
struct Shape {
  /// boolean, number, text, choice, optional, either, handle, matrix, list, map or record.
  const char* kind = nullptr;
  /// The enumeration, record or held object.
  std::optional<TypeId> type;
  /// Of a matrix.
  const char* element = "";
  Names (*choices)() = nullptr;
  std::span<const std::string_view> fields;
  /// What the optional, list or map holds, or the record's fields.
  std::span<const Shape* const> parts;
  /// For each of the record's fields, whether its own fields stand in its place.
  std::span<const bool> flattened;
};

template <class T>
constexpr Shape makeShape();

template <class T>
constexpr Shape shapeOf = makeShape<T>();

template <class... Parts>
constexpr std::array<const Shape*, sizeof...(Parts)> shapesOf{&shapeOf<Parts>...};

template <bool... values>
constexpr std::array<bool, sizeof...(values)> flagsOf{values...};

template <class Record, std::size_t... index>
constexpr Shape recordShape(std::index_sequence<index...>) {
  return {.kind = "record",
          .type = TypeId::type_id<Record>(),
          .fields = fieldNames<Record>,
          .parts = shapesOf<boost::pfr::tuple_element_t<index, Record>...>,
          .flattened = flagsOf<IsFlattened<Record, index>...>};
}

template <class T>
constexpr Shape makeShape() {
  if constexpr (NamedEnum<T>) {
    return {.kind = "choice", .type = TypeId::type_id<T>(), .choices = &allNamesOf<T>};
  } else if constexpr (std::is_arithmetic_v<T>) {
    return {.kind = std::is_same_v<T, bool> ? "boolean" : "number"};
  } else if constexpr (std::is_same_v<T, std::string>) {
    return {.kind = "text"};
  } else if constexpr (std::is_same_v<T, SharedNames>) {
    return makeShape<Names>();
  } else if constexpr (isA<T, std::shared_ptr>) {
    return {.kind = "handle", .type = TypeId::type_id<typename T::element_type>()};
  } else if constexpr (isA<T, Matrix>) {
    return {.kind = "matrix", .element = elementName<std::remove_cvref_t<decltype(*T().data())>>()};
  } else if constexpr (isOptional<T> || isA<T, std::vector>) {
    return {.kind = isOptional<T> ? "optional" : "list", .parts = shapesOf<typename T::value_type>};
  } else if constexpr (isA<T, std::variant>) {
    return {.kind = "either", .parts = shapesOf<std::variant_alternative_t<0, T>, std::variant_alternative_t<1, T>>};
  } else if constexpr (isA<T, std::map>) {
    return {.kind = "map", .parts = shapesOf<typename T::mapped_type>};
  } else {
    return recordShape<T>(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
  }
}

}  // namespace exprism
