#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <random>

#include "helpers/simulator.hpp"
#include "helpers/small_workbook.hpp"
#include "study/pseudo_terminal.hpp"
#include "study/watch_screen.hpp"
#include "support/wrap.hpp"

namespace gridwork::testing {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("watch follows saves and keys at a terminal of 80x24") {
  skip_without_simulator();
  const SmallWorkbook workbook;
  const ScratchFolder temporary;
  PseudoTerminal terminal(workbook.root(), temporary.path());
  CHECK_THAT(terminal.wait_for("03a-last-block failed"),
             ContainsSubstring("Read  lessons/03-guards.md") &&
                 ContainsSubstring("Edit  labs/03a-last-block/kernel.cu") && ContainsSubstring("[q] quit"));
  CHECK_FALSE(terminal.is_as_a_shell_needs_it());

  terminal.type("h");
  CHECK_THAT(terminal.wait_for("Hint 1 of 3"), ContainsSubstring("03a-last-block failed"));
  terminal.type("h");
  terminal.wait_for("Hint 2 of 3");

  const Lab first = workbook.lab("03a");
  remove(first.answer());
  terminal.wait_for("is missing");
  std::ofstream(first.answer()) << solution_text(first);  // In place.
  CHECK_THAT(terminal.wait_for("03a-last-block passed"), ContainsSubstring("1 of 2 labs solved"));

  terminal.type("n");
  terminal.wait_for("Edit  labs/05a-greyscale/kernel.cu");
  // By rename. Neither the map nor what the code prints may push the verdict or its cause off the screen.
  workbook.answer_with(
      "05a", "const dim3 grid(divup(width, block.x),",
      "for (int i = 0; i < 99; ++i) __builtin_printf(\"\\033[2J\\n\");\nconst dim3 grid(width / 16,");
  const std::string screen = terminal.wait_for("was rounded down");
  CHECK(split_lines(screen).at(5).starts_with("05a-greyscale failed at 317x217"));
  terminal.type("    ");
  terminal.wait_for("| ?[2J");

  terminal.type("l");
  terminal.wait_for("solved    03a-last-block");
  terminal.type("\033[A\n");
  terminal.wait_for("Edit  labs/03a-last-block/kernel.cu");
  terminal.type("q");
  CHECK(terminal.wait_for_end() == 0);
  CHECK(terminal.is_as_a_shell_needs_it());
}

TEST_CASE("a signal in mid-check gives the terminal back") {
  const int number = GENERATE(SIGINT, SIGTERM, SIGHUP, SIGABRT);
  const SmallWorkbook workbook;
  const ScratchFolder temporary;
  PseudoTerminal terminal(workbook.root(), temporary.path());
  terminal.wait_for("[q] quit");
  number == SIGINT ? terminal.type("\003") : terminal.signal(number);
  CHECK(terminal.wait_for_end() == 128 + number);
  CHECK(terminal.is_as_a_shell_needs_it());
  if (number != SIGABRT) CHECK(is_empty(temporary.path()));
}

TEST_CASE("whatever the verdict holds, the layout fits the screen") {
  const Workbook course(source_path());
  const std::vector<std::string> pieces{"word", " ", "    ", "\n", "é", "\t", "\033[1;31m", "\033[2J", "\r"};
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    study::WatchScreen shown{.standings = study::Standings(course.labs().size(), study::Standing::failing),
                             .lab = random() % course.labs().size(),
                             .status = "checking...",
                             .scrolled = random() % 50,
                             .hint = random() % 3};
    for (auto count = random() % 300; count > 0; --count) shown.verdict += pieces[random() % pieces.size()];
    if (round % 4 == 0) shown.cursor = shown.lab;
    const study::Screen::Size size{40 + random() % 60, 16 + random() % 30};
    const auto lines = study::lay_out(shown, course, size, round % 2 == 0);
    REQUIRE(lines.size() == size.rows);
    for (const auto& line : lines) {
      REQUIRE(width_of(line) <= size.columns);
      REQUIRE(line.find_first_of("\r\t\n") == std::string::npos);
      REQUIRE(line.find("\033[2J") == std::string::npos);
    }
    CHECK_NOTHROW(study::lay_out(shown, course, {1 + random() % 8, 1 + random() % 8}, true));
  }
}

TEST_CASE("the hint about a verdict comes with the first hint of a visit, whichever that is") {
  skip_without_simulator();
  const SmallWorkbook workbook;
  workbook.answer_with("03a", "i >= count", "i > count");
  REQUIRE(workbook.run({"hint", "03a"}).succeeded());
  const ScratchFolder temporary;
  PseudoTerminal terminal(workbook.root(), temporary.path());
  terminal.wait_for("03a-last-block failed");
  terminal.type("h");
  CHECK_THAT(terminal.wait_for("Hint 2 of 3"), ContainsSubstring("About your verdict"));
  terminal.type("h");
  CHECK_THAT(terminal.wait_for("Hint 3 of 3"), !ContainsSubstring("About your verdict"));
}

}  // namespace gridwork::testing
