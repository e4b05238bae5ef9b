#include "driver/runners/investigation.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "diagnose/events.hpp"
#include "diagnose/follow_back.hpp"
#include "driver/runners/lab_on_simulator.hpp"
#include "lab/shrink.hpp"
#include "lab/target.hpp"
#include "lab/trial.hpp"
#include "report/channel.hpp"
#include "support/error.hpp"

namespace gridwork::lab {
namespace {

/// Counts effort in the simulator's units of work, and not in seconds, so that results never vary.
class Budget {
 public:
  /// @param milliseconds on a usual laptop, roughly
  explicit Budget(std::int64_t milliseconds) : end_(spent() + milliseconds * kWorkInAMillisecond) {}

  /// Making and comparing the arrays takes time too, and so does each faulty access.
  void note_trial(const Trial& trial) {
    end_ -= kWorkInAMillisecond / 4;
    for (const Fault& fault : target::trace().faults) end_ -= 200 * fault.occurrences;
    for (const ArrayState& array : trial.arrays())
      end_ -= array.is_on_demand() ? kWorkInAMillisecond / 8 : 16 * array.places.count();
  }
  [[nodiscard]] bool is_spent() const { return spent() >= end_; }

 private:
  static constexpr std::int64_t kWorkInAMillisecond = 2'000'000;
  static std::int64_t spent() {
    return target::work_done + target::sessions_started * 60 * kWorkInAMillisecond;
  }

  std::int64_t end_;
};

/// Runs one size, and calls `look` while its arrays and its Trace exist. A test that cannot be told its sizes
/// runs them all.
void look_at(Round round, const Extents& size, Journal* journal,
             const std::function<void(const Trial&)>& look) {
  bool is_done = false;
  std::exception_ptr failure;
  round.sizes = {size};
  round.begin = [&](const Extents& begun) {
    target::keep_journal(begun == size && !is_done ? journal : nullptr);
  };
  round.end = [&](const Trial& trial) {
    if (trial.outcome().size != size || std::exchange(is_done, true)) return;
    try {
      look(trial);
    } catch (...) {
      failure = std::current_exception();
    }
  };
  play(round);
  target::keep_journal(nullptr);
  if (failure) std::rethrow_exception(failure);
}

/// The named thread's variables, and a smaller size that fails.
Json narrow_down(const Json& request, const Round& round) {
  Json result;
  if (request.contains("thread")) {
    const ThreadId thread{0, request["thread"]};
    Journal journal{.followed = {thread}};
    look_at(round, request["told_size"], &journal, [&](const Trial& /*trial*/) {
      result["variables"] = variables_at(request["finding"].get<Finding>(), journal.events[thread]);
    });
  }
  Extents size = request["failing_size"];
  Budget budget(100);
  if (request["shrinks"]) {
    size = shrink(size, round.range, [&](const Extents& smaller) {
      const bool is_possible = !budget.is_spent() && target::sessions_started == 1;
      bool fails = false;
      if (is_possible)
        look_at(round, smaller, nullptr, [&](const Trial& trial) {
          budget.note_trial(trial);
          fails = trial.outcome().has_errors() &&
                  (!request["needs_bad_values"] || (target::is_alive() && first_bad_values(trial.arrays())));
        });
      return is_possible && follows_the_range() ? std::optional(fails) : std::nullopt;
    });
  }
  result["size"] = size;
  look_at(round, size, nullptr, [&](const Trial& trial) {
    if (const auto table = target::is_alive() ? first_bad_values(trial.arrays()) : std::nullopt)
      result["table"] = *table;
  });
  return result;
}

/// The first of some edits with which every size passes. Most fail at the first size, which is the smallest
/// that failed, and nearly all the others at one of the quick sizes.
Json screen_edits(const Json& request, const Round& first) {
  const std::vector<Extents> quick_sizes = request["quick_sizes"];
  const std::vector<Extents> failing_sizes = request["failing_sizes"];
  Budget budget(400);
  std::vector<Extents> left_off;
  const auto passes = [&](std::vector<Extents> sizes) {
    Round round = first;
    round.sizes = std::move(sizes);
    round.stops_at_failure = true;
    round.end = [&](const Trial& trial) {
      budget.note_trial(trial);
      const auto& launches = target::trace().launches;
      if (std::any_of(launches.begin(), launches.end(), std::mem_fn(&LaunchRecord::left_a_block_off)))
        left_off.push_back(trial.outcome().size);
    };
    left_off.clear();
    return play(round);
  };
  // The switches are work too, so a sample may end before it comes to the fault, with or without the edit.
  const auto is_cured = [&](const Extents& size, EditChoice edit) {
    if (std::count(failing_sizes.begin(), failing_sizes.end(), size) == 0) return true;
    for (const int patience : {1, 16}) {
      target::settings = {.patience = patience};
      if (passes({size})) continue;
      target::settings.edits = edit;
      return patience == 1 || passes({size});
    }
    return false;
  };
  // An edit may make a loop endless.
  const std::int64_t work_before = target::work_done;
  const bool is_endless = request.contains("is_endless");
  if (is_endless) target::settings = {.seconds_a_size = 0.3, .most_work = 1 << 22};
  // If the switches hide the fault, every edit would seem to cure it.
  if (passes({quick_sizes.at(0)})) return Json::object();
  const std::int64_t most_work = (is_endless ? 0 : 3) * (target::work_done - work_before) + (1 << 22) +
                                 2000 * std::min<std::int64_t>(element_count(quick_sizes[0]), 1 << 17);
  const Json& edits = request["edits"];
  for (std::size_t at = 0; at < edits.size() && !budget.is_spent(); ++at) {
    const EditChoice edit{edits[at][0], edits[at][1]};
    const double seconds = 0.1 + static_cast<double>(most_work) * 4e-9;
    target::settings = {seconds, edit, follows_the_range() ? most_work : INT64_MAX};
    if (!passes({quick_sizes[0]})) continue;
    target::settings = {seconds + 0.2, edit};
    if (!passes(quick_sizes)) continue;
    target::settings = {.edits = edit};
    if (!passes({})) continue;
    const std::vector<Extents> unsure = std::exchange(left_off, {});
    if (std::all_of(unsure.begin(), unsure.end(), [&](const Extents& size) { return is_cured(size, edit); }))
      return {{"passing", at}};
  }
  return Json::object();
}

/// The device's buffer that holds an output: its own, or the one that was copied to it.
std::string buffer_behind(const ArrayState& output) {
  for (const Copy& copy : target::trace().copies) {
    if (output.on_host && copy.to != nullptr && copy.to->base == output.address && copy.from != nullptr)
      return copy.from->name;
  }
  return output.name;
}

/// @throws Refusal
std::int64_t index_at(const ArrayState& output, Extents position) {
  const Shape& shape = output.shape;
  const std::string size = format_size(shape.size, shape.rank);
  // An image is a volume of one slice, so X,Y,0 is in it too. A map always gives three numbers.
  while (std::ssize(position) > shape.rank && position.back() == 0) position.pop_back();
  if (std::ssize(position) != shape.rank)
    throw Refusal(fmt::format("{} is {}, so --at takes {}", output.name, size,
                              std::array{"one number", "X,Y", "X,Y,Z"}.at(shape.rank - 1)));
  position.resize(3);
  if (!std::equal(position.begin(), position.end(), shape.size.begin(), std::less<>()))
    throw Refusal(
        fmt::format("that position is outside {}, which is {}. To choose a size: --size", output.name, size));
  return shape.index({position[0], position[1], position[2]});
}

Json explain_element(const Json& request, Round round) {
  const Extents size = request["size"];
  round.runs_whole = true;
  std::string buffer;
  std::string summary;
  std::int64_t index = 0;
  look_at(round, size, nullptr, [&](const Trial& trial) {
    const auto& arrays = trial.arrays();
    const auto is_output = [](const ArrayState& array) { return array.is_judged() && !array.places.empty(); };
    const auto output = std::find_if(arrays.begin(), arrays.end(), is_output);
    if (!target::is_alive()) throw Refusal("the function does not return at this size. Check it to see why");
    if (output == arrays.end()) throw Refusal("at this size the function has no element to write");
    index = request.contains("at") ? index_at(*output, request["at"])
                                   : first_bad_element(*output).value_or(output->places.lowest());
    const auto [got, expected] = spell_element(*output, index);
    const std::string element =
        output->name + (output->shape.rank == 1 ? fmt::format("[{}]", index) : output->shape.name_of(index));
    if (!got && !target::has_run_whole())
      throw Refusal(fmt::format(
          "this size is too large to run whole, and the blocks that were sampled do not write {}", element));
    summary = !got ? fmt::format("{} was never written, and should hold {}.", element, expected)
              : *got == expected
                  ? fmt::format("{} holds {}, as expected.", element, *got)
                  : fmt::format("{} holds {}, and the expected value is {}.", element, *got, expected);
    if (!trial.outcome().findings.empty() && trial.outcome().findings[0].kind == Kind::invalid_launch)
      summary += " " + trial.outcome().findings[0].message;
    buffer = target::trace().launches.empty() ? "" : buffer_behind(*output);
  });
  if (summary.empty()) throw Refusal("the lab's test does not run that size");
  Explanation explanation;
  if (!buffer.empty()) {
    explanation = follow_back(buffer, index, [&](Journal& journal, const auto& read) {
      look_at(round, size, &journal,
              [&](const Trial& trial) { read(target::trace(), target::options_for(trial.arrays())); });
    });
  }
  explanation.size = size;
  explanation.summary = summary;
  return explanation;
}

}  // namespace

void investigate(const Json& request, const Round& first) try {
  const std::string task = request["task"];
  channel::send({{"result", task == "narrow"   ? narrow_down(request, first)
                            : task == "screen" ? screen_edits(request, first)
                                               : explain_element(request, first)}});
} catch (const Refusal& refusal) {
  channel::send({{"refused", refusal.what()}});
}

}  // namespace gridwork::lab
