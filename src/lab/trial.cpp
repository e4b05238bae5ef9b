#include "lab/trial.hpp"

#include <fmt/core.h>

#include "lab/runner.hpp"
#include "lab/target.hpp"

namespace gridwork::lab {
namespace {

const Trial* trial_under_way = nullptr;

}  // namespace

const Trial& current_trial() {
  if (trial_under_way == nullptr) throw std::logic_error("a lab's checks belong inside a Trial's lifetime");
  return *trial_under_way;
}

void* entry_address(const std::type_info& type) {
  const target::Entry entry = target::entry();
  if (entry.type != type.name()) {
    throw std::logic_error("the lab's test calls a function of another type than its signature in lab.yaml");
  }
  return entry.address;
}

Trial::Trial(const Size& size, const std::string& device, int registers)
    : size_(size), device_(device), registers_(registers) {
  outcome_.size = size.extents();
  outcome_.from_range = size.may_be_sampled;
  outcome_.target = target::name();
  target::begin_trial(device, registers);
  current_round().begin(outcome_.size);
  trial_under_way = this;
}

Trial::~Trial() {
  if (called_) {
    // A broken rule says more, so this comes last.
    if (auto finding = outcome_.has_errors() ? std::nullopt : target::missed_beyond_the_sample(arrays_))
      report(std::move(*finding));
    // Such values are garbage in a lab, and have done no harm.
    if (!outcome_.has_errors())
      std::erase_if(outcome_.findings,
                    [](const Finding& known) { return known.cause == id_of(CauseId::absent_lane); });
    if (outcome_.has_errors()) note_failed_trial(outcome_.work && outcome_.work->bypassed_grid);
    current_round().end(*this);
  }
  trial_under_way = nullptr;
}

bool Trial::is_sampled(const Layout& layout) const {
  constexpr std::size_t kAlwaysRunWhole = 1 << 11;
  constexpr std::size_t kMostRunWhole = 1 << 21;
  return !layout.on_host && !target::largest_size() &&
         size_.count() > (size_.may_be_sampled ? kAlwaysRunWhole : kMostRunWhole);
}

const ArrayState* Trial::add(ArrayState array, const Layout& layout, std::optional<RangeSet> places) {
  constexpr std::array kNouns{"element", "pixel", "voxel"};
  const Size size = layout.size.value_or(size_);
  array.shape = {{size.width, size.height, size.depth},
                 size.rank,
                 static_cast<std::int64_t>(layout.pitch) / array.element_size,
                 layout.noun.empty() ? kNouns.at(size.rank - 1) : layout.noun};
  array.on_host = layout.on_host;
  array.about = layout.about;
  if (layout.only.empty()) array.places = places ? *places : array.shape.box(array.shape.size);
  for (const std::int64_t index : layout.only) array.places.add(index, index + 1);
  if (array.role == Contract::Role::output) array.poison();
  const auto bytes =
      array.is_on_demand() ? 0 : static_cast<std::size_t>(array.places.count() * array.element_size);
  if (array.before.size() != bytes ||
      (array.role != Contract::Role::input && array.expected.size() != bytes) ||
      layout.pitch % array.element_size != 0 || array.places.count() > array.shape.count()) {
    throw std::logic_error(fmt::format("the values or the pitch of {} do not fit its size", array.name));
  }
  target::provide(arrays_.emplace_back(std::move(array)));
  return &arrays_.back();
}

void Trial::watch(const std::function<void()>& call) {
  if (std::exchange(called_, true)) throw std::logic_error("a Trial makes one call");
  std::optional<Finding> thrown;
  static_cast<Outcome&>(outcome_) = target::watch(
      [&] {
        try {
          call();
        } catch (const std::exception& error) {
          thrown = {.message = fmt::format("It threw an exception: {}", error.what())};
        } catch (...) {
          thrown = {.message = "It threw an exception."};
        }
      },
      arrays_);
  outcome_.sampled = std::any_of(outcome_.launches.begin(), outcome_.launches.end(),
                                 [](const LaunchSummary& launch) { return launch.sampled; });
  if (outcome_.target == "sim" && current_round().is_reported) {
    // No matcher has run yet, so a broken rule is the target's own: the host did the work, or it freed an
    // array. Neither leaves outputs worth reading.
    const auto by_host = std::find_if(outcome_.findings.begin(), outcome_.findings.end(),
                                      [](const Finding& known) { return known.kind == Kind::lab_rule; });
    outcome_.work = by_host == outcome_.findings.end()
                        ? measure_work(arrays_)
                        : WorkDone{.bypassed_grid = by_host->rule == kKernelDoesTheWork};
  }
  if (expects_refusal_) {
    std::erase_if(outcome_.findings, [](const Finding& known) { return known.kind == Kind::invalid_launch; });
  }
  if (thrown) outcome_.findings = {*thrown};
  judge_values();
  std::stable_partition(outcome_.findings.begin(), outcome_.findings.end(),
                        [](const Finding& finding) { return finding.severity == Severity::error; });
}

void Trial::judge_values() {
  for (const ArrayState& array : arrays_) {
    // After any other error, wrong values are only its consequence.
    if (!array.is_judged() || outcome_.has_errors()) continue;
    array.is_on_demand() || outcome_.sampled
        ? compare_values(array.part(target::finished_elements(array)), arrays_, outcome_)
        : compare_values(array, arrays_, outcome_);
  }
  if (outcome_.sampled) outcome_.maps.clear();
}

void Trial::judge_result(const std::string& what, bool is_right, const std::string& got,
                         const std::string& expected) {
  constexpr std::int64_t kBytesOfANumber = 16;
  if (outcome_.sampled) return;
  if (!bytes_for_the_host_ && !outcome_.has_errors()) {
    bytes_for_the_host_ = kBytesOfANumber;
    if (auto finding = target::work_on_the_host(arrays_)) {
      note_bypassed_grid();
      report(std::move(*finding));
    }
  }
  if (auto& work = outcome_.work) {
    ++work->elements;
    ++work->written;
    work->right += is_right ? 1 : 0;
    work->computed |= is_right && expected != "0";
    work->needs_computing |= expected != "0";
  }
  if (is_right || outcome_.has_errors()) return;
  report({.kind = Kind::wrong_value,
          .message = fmt::format("{} is {}, and should be {}.", what, got, expected),
          .count = 1});
}

void Trial::report(Finding finding) const {
  const auto first_warning =
      std::find_if(outcome_.findings.begin(), outcome_.findings.end(),
                   [](const Finding& known) { return known.severity == Severity::warning; });
  outcome_.findings.insert(first_warning, std::move(finding));
}

void Trial::note_bypassed_grid() const {
  if (outcome_.work) outcome_.work->bypassed_grid = true;
}

void Trial::note_broken_rule(const std::string& rule) const {
  if (outcome_.work) outcome_.work->broken_rules[rule] += std::exchange(shortfall_, 1);
}

}  // namespace gridwork::lab
