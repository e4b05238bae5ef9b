#pragma once

#include <cmath>
#include <cstring>
#include <functional>
#include <ostream>

#include "lab/sizes.hpp"
#include "model/contract.hpp"

namespace gridwork::lab {

/// How an array departs from the usual: dense, on the device, and of the trial's size.
struct Layout {
  std::optional<Size> size;
  double tolerance = 0;   ///< Absolute for integers; for floats, relative to the expected value or 1.
  std::size_t pitch = 0;  ///< Bytes from row to row: a multiple of the element's size.
  bool on_host = false;
  /// The rising indices of the only elements that hold data, in a huge array.
  std::vector<std::int64_t> only;
  /// A sentence on what the element with this index stands for, to go with its wrong value.
  std::function<std::string(std::int64_t index)> about;
  std::string noun;  ///< What verdicts call an element. If empty: "element", "pixel" or "voxel", by the axes.
  /// How far from its expected value the float with this dense index may be, beside `tolerance`.
  std::function<double(std::size_t index)> margin;
};

/// One of a trial's arrays, without its type. Values are packed, in the order of the contract's places.
struct ArrayState : Contract {
  std::vector<char> before;  ///< For an output, poison that differs from each expected value.
  std::vector<char> expected;
  std::function<bool(const char* got, const char* expected)> is_close;
  std::function<std::string(const char* value)> spell;
  std::function<std::string(std::int64_t index)> about;
  /// Empty unless the layout has a margin.
  std::function<bool(const char* got, const char* expected, std::size_t dense_index)> is_within_margin;

  /// In place of `before` and `expected`, at a size that is only sampled. Each stores one element's value.
  using Maker = std::function<void(std::size_t dense_index, char* value)>;
  Maker make_before;
  Maker make_expected;

  [[nodiscard]] bool is_on_demand() const { return make_before || make_expected; }
  /// The same array with only these of its places, and their values at hand.
  [[nodiscard]] ArrayState part(const RangeSet& wanted) const;
  /// Whether this is a right value for the element with this index, given the expected one.
  [[nodiscard]] bool is_right(const char* got, const char* right, std::int64_t index) const {
    return std::memcmp(got, right, element_size) == 0 || is_close(got, right) ||
           (is_within_margin && is_within_margin(got, right, shape.dense_index(index)));
  }
  /// Sets `before` for an output.
  void poison();
};

/// Calls `visit(offset, packed, bytes)` for each run of places: where it is in the array, and in packed
/// values.
template <class Visit>
void for_each_place(const ArrayState& array, Visit visit) {
  std::size_t packed = 0;
  for (const auto& [first, end] : array.places) {
    const auto bytes = static_cast<std::size_t>((end - first) * array.element_size);
    visit(first * array.element_size, packed, bytes);
    packed += bytes;
  }
}

/// Goes wherever the lab's function takes a pointer.
template <class T>
struct Array {
  const ArrayState* state = nullptr;
  operator T*() const { return reinterpret_cast<T*>(state->address); }  // NOLINT(google-explicit-constructor)
};

/// Without this Catch2 would print an array of bytes as the text that its pointer leads to.
template <class T>
std::ostream& operator<<(std::ostream& out, const Array<T>& array) {
  return out << array.state->name;
}

namespace detail {

/// A number is itself; a vector type is its members.
template <class T>
auto components(const char* bytes) {
  const auto scalar = [] {
    if constexpr (std::is_arithmetic_v<T>) {
      return T{};
    } else {
      return T{}.x;
    }
  };
  using Scalar = decltype(scalar());
  // NOLINTNEXTLINE(bugprone-sizeof-expression): 1 for a number
  std::array<Scalar, sizeof(T) / sizeof(Scalar)> parts{};
  std::memcpy(parts.data(), bytes, sizeof(T));
  return parts;
}

template <class T>
bool is_close(const char* got, const char* expected, double tolerance, double margin = 0) {
  const auto wanted = components<T>(expected);
  return std::equal(wanted.begin(), wanted.end(), components<T>(got).begin(), [&](auto right, auto value) {
    const auto size = std::is_integral_v<decltype(right)>
                          ? 1.0L
                          : std::max(1.0L, std::fabs(static_cast<long double>(right)));
    return std::fabs(static_cast<long double>(value) - static_cast<long double>(right)) <=
           tolerance * size + margin;
  });
}

std::string spell_numbers(const std::vector<long double>& numbers, bool whole);

template <class T>
std::string spell(const char* bytes) {
  const auto parts = components<T>(bytes);
  return spell_numbers({parts.begin(), parts.end()},
                       std::is_integral_v<typename decltype(parts)::value_type>);
}

template <class T>
std::vector<char> bytes_of(const std::vector<T>& values) {
  const auto* first = reinterpret_cast<const char*>(values.data());
  return {first, first + values.size() * sizeof(T)};
}

}  // namespace detail
}  // namespace gridwork::lab
