#include "check/lab/lab.hpp"

namespace gridwork::lab {

TEST_CASE("15b-running-totals") {
  const auto running_totals = learners_function<void(const int*, int*, int)>();
  // 20,000 values make more totals than one block of 128 threads can take.
  const Size size = GENERATE(over_the_range(sizes({1000, 1, 2, 33, 127, 128, 129, 256, 20'000}, 130, 900)));
  const auto values = tabulate(size, [&](int i, int /*y*/, int /*z*/) {
    if (size == Size(20'000))
      return random_between(900, 1000);  // The totals pass what a float holds exactly.
    if (i % 11 == 5) return 0;
    const int magnitude = random_between(1, 1000);
    return random_between(0, 1) == 0 ? -magnitude : magnitude;
  });
  int sum = 0;
  const auto sums = each(values, [&](int value) { return sum += value; });
  const auto meaning = [&](std::int64_t i) {
    return fmt::format("It is the sum of in[0] to in[{}], and the last of those is {}.", i, values[i]);
  };

  Trial trial(size);
  const auto in = trial.input("in", values);
  const auto out = trial.accumulated("out", sums, {.about = meaning});
  trial.call(running_totals, in, out, size.width);

  const auto has_small_blocks = [](const LaunchSummary& launch) -> std::optional<std::string> {
    if (launch.block_threads() <= 128) return std::nullopt;
    return fmt::format("A block of {} has {} threads.", launch.kernel, launch.block_threads());
  };

  CHECK_THAT(trial, runs_cleanly());
  CHECK_THAT(trial, stays_in_bounds());
  CHECK_THAT(out, holds_the_right_values());
  CHECK_THAT(trial, launches_at_most(8));
  CHECK_THAT(trial, reads_per_thread_at_most(32));
  CHECK_THAT(trial, every_launch("In this lab a block has at most 128 threads.", has_small_blocks));
}

}  // namespace gridwork::lab
