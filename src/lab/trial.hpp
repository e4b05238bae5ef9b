#pragma once

#include <concepts>
#include <deque>
#include <typeinfo>
#include <utility>

#include "lab/array.hpp"
#include "lab/on_demand.hpp"
#include "lab/remote_call.hpp"
#include "model/causes.hpp"
#include "model/limits.hpp"

namespace gridwork::lab {

/// One call of the learner's function, at one size. Whatever goes wrong in it is reported when it ends,
/// whether or not a matcher asks: a test cannot pass a faulty kernel by leaving a check out.
class Trial {
 public:
  /// @param device the GPU to simulate
  /// @param registers what a thread is taken to need, by the occupancy API and the rules of tuning.hpp
  explicit Trial(const Size& size, const std::string& device = kDefaultDevice, int registers = 32);
  ~Trial();
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  template <class T>
  Array<const T> input(const char* name, const std::vector<T>& values, const Layout& layout = {}) {
    return {add<T>(name, Contract::Role::input, values, {}, layout)};
  }
  template <class T>
  Array<T> output(const char* name, const std::vector<T>& expected, const Layout& layout = {}) {
    return {add<T>(name, Contract::Role::output, {}, expected, layout)};
  }
  template <class T>
  Array<T> in_place(const char* name, const std::vector<T>& before, const std::vector<T>& expected,
                    const Layout& layout = {}) {
    return {add<T>(name, Contract::Role::in_place, before, expected, layout)};
  }

  // With these, a size that is too large to run is sampled.
  template <class T>
  Array<const T> input(const char* name, const Values<T>& values, const Layout& layout = {}) {
    return {add_on_demand<T>(name, Contract::Role::input, values, {}, layout)};
  }
  template <class T>
  Array<T> output(const char* name, const Values<T>& expected, const Layout& layout = {}) {
    return {add_on_demand<T>(name, Contract::Role::output, {}, expected, layout)};
  }
  template <class T>
  Array<T> in_place(const char* name, const Values<T>& before, const Values<T>& expected,
                    const Layout& layout = {}) {
    return {add_on_demand<T>(name, Contract::Role::in_place, before, expected, layout)};
  }

  // An accumulated array may be set by cudaMemset, updated by atomics, and written more than once.
  template <class T>
  Array<T> accumulated(const char* name, const std::vector<T>& expected, const Layout& layout = {}) {
    return let_accumulate(output(name, expected, layout));
  }
  template <class T>
  Array<T> accumulated(const char* name, const Values<T>& expected, const Layout& layout = {}) {
    return let_accumulate(output(name, expected, layout));
  }
  /// Its elements that are right as they start may be left alone.
  template <class T>
  Array<T> accumulated(const char* name, const std::vector<T>& before, const std::vector<T>& expected,
                       const Layout& layout = {}) {
    return let_accumulate(in_place(name, before, expected, layout));
  }
  /// For a small result of a large input. At a sampled size it is neither worked out nor judged.
  template <std::invocable WorkOut, class T = typename std::invoke_result_t<WorkOut>::value_type>
  Array<T> accumulated(const char* name, WorkOut work_out, const Layout& layout = {}) {
    return is_sampled(layout) ? scratch<T>(name, layout.size.value_or(size_))
                              : accumulated(name, work_out(), layout);
  }

  /// It has room for the whole size, but only its first elements, as many as are expected, are to be written.
  template <class T>
  Array<T> prefix_output(const char* name, const std::vector<T>& expected, const Layout& layout = {}) {
    ArrayState array = empty_array<T>(name, Contract::Role::output, layout);
    array.expected = detail::bytes_of(expected);
    return {add(std::move(array), layout, RangeSet(0, std::ssize(expected)))};
  }

  /// Memory that the caller lends. It starts unset, and may end with any values.
  template <class T>
  Array<T> scratch(const char* name, const Size& size) {
    const Array<T> array = accumulated(name, std::vector<T>(size.count()), {.size = size});
    arrays_.back().is_scratch = true;
    return array;
  }

  /// Host code may take this many bytes from the device, work on them, and supply the result.
  void allow_a_finish_on_the_host(std::int64_t bytes) { bytes_for_the_host_ = bytes; }
  [[nodiscard]] std::optional<std::int64_t> bytes_for_the_host() const { return bytes_for_the_host_; }

  /// Judges a number that the function returned. Unless more was allowed, only that number may have come to
  /// the host.
  /// @param what "The sum"
  template <class T>
  void expect_result(const std::string& what, T got, std::type_identity_t<T> expected, double margin = 0) {
    const auto bytes = [](const T& value) { return reinterpret_cast<const char*>(&value); };
    judge_result(what, detail::is_close<T>(bytes(got), bytes(expected), 0, margin),
                 detail::spell<T>(bytes(got)), detail::spell<T>(bytes(expected)));
  }

  /// The call's arguments ask for an illegal launch, so making one is no fault.
  void expect_a_refused_launch() { expects_refusal_ = true; }

  /// Calls the learner's function, once, and returns what it returns.
  template <class Result, class... Parameters>
  Result call(Result (*function)(Parameters...), std::type_identity_t<Parameters>... arguments) {
    if constexpr (std::is_void_v<Result>) {
      watch([&] { function(arguments...); });
    } else {
      Result result{};
      watch([&] { result = function(arguments...); });
      return result;
    }
  }

  [[nodiscard]] const Size& size() const { return size_; }
  [[nodiscard]] const std::string& device() const { return device_; }
  [[nodiscard]] int registers() const { return registers_; }
  /// Its launches are known on the simulator only.
  [[nodiscard]] const Case& outcome() const { return outcome_; }
  [[nodiscard]] const std::deque<ArrayState>& arrays() const { return arrays_; }
  /// Matchers get their subject as const, and report through this.
  void report(Finding finding) const;
  /// For a rule's test that is about to fail: by how much it was missed, or that a loop did the grid's work.
  void note_shortfall(std::int64_t amount) const { shortfall_ = amount; }
  void note_bypassed_grid() const;
  /// Likewise, a cause that its failure proves.
  void note_cause(CauseId cause) const { cause_ = cause; }
  [[nodiscard]] std::optional<CauseId> take_noted_cause() const {
    return std::exchange(cause_, std::nullopt);
  }
  void note_broken_rule(const std::string& rule) const;

 private:
  template <class T>
  Array<T> let_accumulate(Array<T> last_added) {
    arrays_.back().is_accumulated = true;
    return last_added;
  }
  template <class T>
  const ArrayState* add(const char* name, Contract::Role role, const std::vector<T>& before,
                        const std::vector<T>& expected, const Layout& layout) {
    ArrayState array = empty_array<T>(name, role, layout);
    array.before = detail::bytes_of(before);
    array.expected = detail::bytes_of(expected);
    return add(std::move(array), layout);
  }
  template <class T>
  const ArrayState* add_on_demand(const char* name, Contract::Role role, const Values<T>& before,
                                  const Values<T>& expected, const Layout& layout) {
    ArrayState array = empty_array<T>(name, role, layout);
    const auto give = [&](const Values<T>& values, std::vector<char>& packed, ArrayState::Maker& maker) {
      const auto make = [values](std::size_t index, char* value) {
        const T made = values[index];
        std::memcpy(value, &made, sizeof made);
      };
      if (!values.at) return;
      if (is_sampled(layout)) return void(maker = make);
      packed.resize(layout.size.value_or(size_).count() * sizeof(T));
      for (std::size_t index = 0; index < packed.size() / sizeof(T); ++index)
        make(index, &packed[index * sizeof(T)]);
    };
    give(before, array.before, array.make_before);
    give(expected, array.expected, array.make_expected);
    return add(std::move(array), layout);
  }
  template <class T>
  static ArrayState empty_array(const char* name, Contract::Role role, const Layout& layout) {
    const double tolerance = layout.tolerance;
    const auto is_close = [tolerance](const char* got, const char* right) {
      return detail::is_close<T>(got, right, tolerance);
    };
    ArrayState array{
        {.name = name, .role = role, .element_size = sizeof(T)}, {}, {}, is_close, detail::spell<T>};
    if (layout.margin) {
      array.is_within_margin = [tolerance, margin = layout.margin](const char* got, const char* right,
                                                                   std::size_t index) {
        return detail::is_close<T>(got, right, tolerance, margin(index));
      };
    }
    return array;
  }
  [[nodiscard]] bool is_sampled(const Layout& layout) const;
  const ArrayState* add(ArrayState array, const Layout& layout, std::optional<RangeSet> places = {});
  void watch(const std::function<void()>& call);
  void judge_values();
  void judge_result(const std::string& what, bool is_right, const std::string& got,
                    const std::string& expected);

  Size size_;
  std::string device_;
  int registers_;
  std::deque<ArrayState> arrays_;
  mutable Case outcome_;
  mutable std::int64_t shortfall_ = 1;
  mutable std::optional<CauseId> cause_;
  std::optional<std::int64_t> bytes_for_the_host_;
  bool called_ = false;
  bool expects_refusal_ = false;
};

/// The trial that is under way.
const Trial& current_trial();

/// The lab's function, or null if it is in another process.
/// @throws std::logic_error if lab.yaml's signature has another type
void* entry_address(const std::type_info& type);
template <class Function>
Function* learners_function() {
  auto* const function = reinterpret_cast<Function*>(entry_address(typeid(Function)));
  return function != nullptr ? function : detail::stand_in_for(function);
}

/// Compares an output's values with the expected ones, and adds what it finds to the outcome.
void compare_values(const ArrayState& array, const std::deque<ArrayState>& all, Outcome& outcome);

/// The values round an output's first bad element, or nothing if every one is right.
std::optional<ValueTable> first_bad_values(const std::deque<ArrayState>& arrays);

/// What one element holds, if it was written, and what it should.
std::pair<std::optional<std::string>, std::string> spell_element(const ArrayState& array, std::int64_t index);

/// The first of an output's elements that was missed or is wrong.
std::optional<std::int64_t> first_bad_element(const ArrayState& array);

/// Counts what the outputs hold after the call.
WorkDone measure_work(const std::deque<ArrayState>& arrays);

}  // namespace gridwork::lab
