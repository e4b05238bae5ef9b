#include "report/terminal.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

namespace gridwork {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("a sampled launch shows no count that only its sample made") {
  Case tried{.size = {1 << 30}, .target = "sim"};
  LaunchSummary& launch = tried.launches.emplace_back();
  launch.ran = true;
  launch.threads = 1 << 30;
  CHECK_THAT(render_terminal(CheckReport{.cases = {tried}}),
             ContainsSubstring("1,073,741,824 threads, 0 idle"));
  launch.sampled = true;
  CHECK_THAT(render_terminal(CheckReport{.cases = {tried}}),
             ContainsSubstring("only some blocks") && !ContainsSubstring("idle"));
}

TEST_CASE("a map does not call the elements that atomics update written once") {
  CoverageMap map{"bins", "element", {8, 1, 1}};
  map.missed = {{6, 8}};
  CHECK_THAT(render_terminal(map), ContainsSubstring(". written once"));
  map.rewritten = true;
  CHECK_THAT(render_terminal(map), ContainsSubstring(". written") && !ContainsSubstring("once"));
}

}  // namespace gridwork
