#include "check/lab/lab.hpp"

namespace gridwork::lab {

TEST_CASE("14c-two-launches") {
  const auto dot_product = learners_function<void(const float*, const float*, float*, int)>();
  // The last size needs more than 1,024 blocks of 256 threads.
  const Size size = GENERATE(over_the_range(sizes({10'007, 1, 2, 33, 256, 257, 1025, 270'000}, 1100, 9000)));
  // Small halves, never 0, so that every order of adding is exact and a single lost product shows.
  const auto half = [](int, int, int) {
    const auto halves = static_cast<float>(random_between(1, 7));
    return halves / (random_between(0, 3) == 0 ? -2.0F : 2.0F);
  };
  const auto as = tabulate(size, half);
  const auto bs = tabulate(size, half);
  float sum = 0;
  for (std::size_t i = 0; i < size.count(); ++i) sum += as[i] * bs[i];

  Trial trial(size);
  const auto a = trial.input("a", as);
  const auto b = trial.input("b", bs);
  const auto result = trial.accumulated("result", std::vector{sum}, {.size = Size(1)});
  trial.call(dot_product, a, b, result, size.width);

  CHECK_THAT(trial, runs_cleanly());
  CHECK_THAT(trial, stays_in_bounds());
  CHECK_THAT(result, holds_the_right_values());
  CHECK_THAT(trial, launches_at_most(2));
  CHECK_THAT(trial, reads_per_thread_at_most(128));
  CHECK_THAT(trial,
             uses_no_atomics(
                 "Atomics add in a different order in each run, which changes a float sum's last bits."));
}

}  // namespace gridwork::lab
