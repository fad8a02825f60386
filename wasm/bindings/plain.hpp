// The bindings register and convert. Everything crosses by value, so JavaScript has nothing to
// delete. Numbers are checked before they get here, in web/api.
#pragma once

#include <emscripten/bind.h>

#include <cstdlib>
#include <type_traits>

#include "bindings/records.hpp"

namespace guohezu {

using emscripten::val;

/// Specialised for each type that embind does not know, and that crosses as a plain value.
template <class T>
struct Plain;

template <class T>
concept IsPlain = requires(const T& value) { Plain<T>::to_js(value); };

template <class T>
val to_js(const T& value) {
  if constexpr (IsPlain<T>)
    return Plain<T>::to_js(value);
  else
    return val(value);
}

inline val to_js(const std::string& text) { return val::u8string(text.c_str()); }

/// As text, like every other number that a double may not hold.
inline val to_js(std::int64_t number) { return to_js(std::to_string(number)); }

template <class T>
val to_js(const std::optional<T>& value) {
  return value ? to_js(*value) : val::undefined();
}

template <class T>
T from_js(const val& value) {
  if constexpr (IsPlain<T>)
    return Plain<T>::from_js(value);
  else if constexpr (requires { T().has_value(); })
    return value.isUndefined() ? T() : from_js<typename T::value_type>(value);
  else
    return value.as<T>();
}

/// Out of line, so that a field costs one call.
template <class T>
[[gnu::noinline]] void put(val& object, const char* name, const T& value) {
  object.set(name, to_js(value));
}

template <class T>
[[gnu::noinline]] void take(const val& object, const char* name, T& value) {
  value = from_js<T>(object[name]);
}

template <Record T>
struct Plain<T> {
  static val to_js(const T& record) {
    val object = val::object();
    fields<T>(record, [&](const char* name, const auto& value) { put(object, name, value); });
    return object;
  }
  static T from_js(const val& object) {
    T record{};
    fields<T>(record, [&](const char* name, auto& value) { take(object, name, value); });
    return record;
  }
};

template <>
struct Plain<Natural> {
  static val to_js(const Natural& number) { return guohezu::to_js(number.decimal()); }
  static Natural from_js(const val& text) { return Natural::from_decimal(text.as<std::string>()); }
};

/// Only inward.
template <>
struct Plain<NumberType> {
  static val to_js(NumberType type);
  static NumberType from_js(const val& name) {
    const auto text = name.as<std::string>();
    if (text == "int32") return NumberType::int32;
    return text == "int64" ? NumberType::int64 : NumberType::exact;
  }
};

/// An unknown name is a bug in the caller, and stops the call. One that a user may have typed comes
/// in as a string.
template <const auto& Names>
struct Plain<Id<Names>> {
  static val to_js(Id<Names> id) { return val::u8string(id.name().data()); }
  static Id<Names> from_js(const val& name) {
    const auto id = Id<Names>::find(name.as<std::string>());
    if (!id) std::abort();
    return *id;
  }
};

template <class Item>
struct Plain<std::vector<Item>> {
  static val to_js(const std::vector<Item>& items) {
    val array = val::array();
    for (const Item& item : items) array.call<void>("push", guohezu::to_js(item));
    return array;
  }
  static std::vector<Item> from_js(const val& array) {
    std::vector<Item> items(array["length"].as<std::size_t>());
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = guohezu::from_js<Item>(array[i]);
    return items;
  }
};

template <>
struct Plain<Cell> {
  static val to_js(Cell cell) { return guohezu::to_js(std::vector{cell.x, cell.y}); }
  static Cell from_js(const val& pair) { return {pair[0].as<int>(), pair[1].as<int>()}; }
};

/// Lists that may be long cross as typed arrays, in one copy.
template <class Item, class Word, std::size_t Words>
struct Packed {
  static val view(const std::vector<Item>& items) {
    const auto* data = reinterpret_cast<const Word*>(items.data());
    return val(emscripten::typed_memory_view(items.size() * Words, data));
  }
  static val to_js(const std::vector<Item>& items) {
    return view(items).template call<val>("slice");
  }
  static std::vector<Item> from_js(const val& array) {
    std::vector<Item> items(array["length"].as<std::size_t>() / Words);
    view(items).template call<void>("set", array);
    return items;
  }
};

template <>
struct Plain<std::vector<Cell>> : Packed<Cell, int, 2> {};
template <>
struct Plain<std::vector<std::uint8_t>> : Packed<std::uint8_t, std::uint8_t, 1> {};

}  // namespace guohezu

template <class T>
  requires guohezu::IsPlain<T>
struct emscripten::internal::BindingType<
    T, std::enable_if_t<std::is_same_v<T, std::remove_cvref_t<T>>>> {
  using WireType = EM_VAL;
  static WireType toWireType(const T& value, rvp::default_tag /*policy*/) {
    return guohezu::Plain<T>::to_js(value).release_ownership();
  }
  static T fromWireType(WireType wire) {
    return guohezu::Plain<T>::from_js(emscripten::val::take_ownership(wire));
  }
};
