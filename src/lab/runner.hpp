#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "model/report.hpp"
#include "model/size_range.hpp"

namespace gridwork::lab {

class Trial;

/// One run of a lab's test.
struct Round {
  std::uint64_t seed = 0;
  SizeRange range;
  std::vector<Extents> sizes;  ///< In place of the test's own, if it uses over_the_range.
  bool runs_whole = false;     ///< Those sizes are sampled only if they are too large for anything else.
  /// If a loop or the host did the grid's work, it would take seconds at each of the range's limits.
  bool spares_hopeless_sizes = false;
  bool stops_at_failure = false;
  bool is_reported = false;  ///< It makes the verdict. The others only help to explain one.
  bool detailed_maps = false;
  std::function<void(const Extents&)> begin = [](const Extents& /*size*/) {};
  /// Called while the trial's arrays and its Trace still exist. It must not throw.
  std::function<void(const Trial&)> end = [](const Trial& /*trial*/) {};
};

/// Returns whether every check held.
bool play(const Round& round);
const Round& current_round();

/// A finding fails the round even if no matcher asks about it.
void note_failed_trial(bool bypassed_grid);
bool round_has_failed();
/// Whether the sizes from this one on are to be left out.
bool round_is_over(bool is_from_range);

/// Whether the test has shown that it takes its sizes from a Round.
bool follows_the_range();
void note_use_of_the_range();
void note_cut_down_size(std::int64_t most_elements);

/// For a failure after which the runner cannot go on.
void report_last_case(const Case& failed);

/// Does what a request asks for in place of the check, and sends its result.
using Task = std::function<void(const nlohmann::ordered_json& request, const Round& first)>;

/// The main function of both lab runners: `RUNNER LAB-ID LIBRARY`.
int run_lab_tests(int argc, char** argv, const Task& investigate = {});

}  // namespace gridwork::lab
