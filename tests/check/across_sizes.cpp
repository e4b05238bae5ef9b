#include "driver/across_sizes.hpp"

#include <catch2/catch_test_macros.hpp>

namespace gridwork {

TEST_CASE("a cause that the cure refutes takes its alternative and its explanation along") {
  std::vector<Case> cases(1);
  cases[0].findings = {
      {.cause = "guard-missing", .explanation = "No guard.", .or_cause = "guard-off-by-one"}};
  correct_causes(cases, suspect::Cures::launch_order);
  const Finding& finding = cases[0].findings[0];
  CHECK((finding.cause + finding.or_cause + finding.explanation).empty());
}

}  // namespace gridwork
