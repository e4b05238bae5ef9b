#include "check/lab/lab.hpp"

namespace gridwork::lab {

TEST_CASE("12a-any-image") {
  const auto add_ramp = learners_function<void(const int*, int*, int, int)>();
  const Size size = GENERATE(over_the_range(
      sizes({{317, 217}, {1, 70'001}, {70'001, 1}, {113, 131}, {1, 1}, {33, 31}, {0, 217}, {317, 0}}, {2, 2},
            {200, 200})));
  using Setting = std::pair<const char*, int>;  // a GPU, and the registers that a thread needs
  const std::map<Extents, Setting> chosen{{{317, 217}, {"t4", 72}},    {{1, 70'001}, {"rtx3090", 40}},
                                          {{70'001, 1}, {"h100", 32}}, {{113, 131}, {"jetson-nano", 48}},
                                          {{1, 1}, {"a100", 56}},      {{33, 31}, {"orin", 32}}};
  // Braces fix the order of the two draws, so that a seed means the same with every compiler.
  const auto [gpu, registers] =
      chosen.contains(size.extents())
          ? chosen.at(size.extents())
          : Setting{random_between(0, 1) == 0 ? "gtx1080" : "rtx4090", 8 * random_between(3, 12)};
  const auto pixels = any_ints();
  const auto ramped =
      by_position(size, [&](int x, int y, int /*z*/) { return pixels[size.index(x, y)] + x + 1000 * y; });

  Trial trial(size, gpu, registers);
  const auto in = trial.input("in", pixels);
  const auto out = trial.output("out", ramped);
  trial.call(add_ramp, in, out, size.width, size.height);

  CHECK_THAT(trial, runs_cleanly());
  CHECK_THAT(trial, stays_in_bounds());
  CHECK_THAT(out, is_written_exactly_once());
  CHECK_THAT(out, holds_the_right_values());
  CHECK_THAT(trial, launches_at_most(1));
  CHECK_THAT(trial, reaches_best_occupancy());
  CHECK_THAT(trial, uses_whole_warps());
  CHECK_THAT(trial, fills_the_device());
  if (size.count() >= 10'000) CHECK_THAT(trial, keeps_half_its_threads_busy());
}

}  // namespace gridwork::lab
