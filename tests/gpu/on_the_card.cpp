#include <catch2/catch_test_macros.hpp>
#include <future>

#include "course/solution.hpp"
#include "course/verify.hpp"
#include "helpers/program.hpp"
#include "report/terminal.hpp"
#include "support/files.hpp"

namespace gridwork::testing {
namespace {

void need_gpu() {
  if (!find_gpu().usable) SKIP(find_gpu().detail);
}

/// Checks one text for each lab, a few labs at a time.
std::vector<CheckReport> check_each_lab(std::string (*text_of)(const Lab&)) {
  constexpr std::size_t kAtOnce = 4;
  const Workbook workbook(source_path());
  std::vector<CheckReport> reports;
  for (std::size_t first = 0; first < workbook.labs().size(); first += kAtOnce) {
    std::vector<std::future<CheckReport>> checks;
    for (std::size_t at = first; at < std::min(first + kAtOnce, workbook.labs().size()); ++at) {
      checks.push_back(std::async(std::launch::async, check_text, workbook.labs()[at],
                                  text_of(workbook.labs()[at]), Targets::gpu, false));
    }
    for (auto& check : checks) reports.push_back(check.get());
  }
  return reports;
}

}  // namespace

TEST_CASE("every solution passes on the GPU, and compute-sanitizer finds nothing") {
  need_gpu();
  for (const CheckReport& report : check_each_lab(solution_text)) {
    INFO(render_terminal(report));
    CHECK(report.passed());
    CHECK(report.sanitized == find_program("compute-sanitizer").has_value());
  }
}

TEST_CASE("every starter whose fault a GPU can show fails there") {
  need_gpu();
  const auto unseen = read_file(source_path("tests/gpu/unseen-starters.txt"));
  for (const CheckReport& report : check_each_lab(starter_text)) {
    INFO(render_terminal(report));
    if (unseen.find("\n" + report.lab + ":") == std::string::npos) CHECK(!report.passed());
  }
}

TEST_CASE("guard bands show a missing guard without compute-sanitizer") {
  need_gpu();
  const Workbook workbook(source_path());
  const Lab& lab = workbook.lab("05a");
  const CheckReport report = check_text(
      lab, mistaken_text(lab, {.edits = {{"if (x >= width || y >= height) return;", ""}}}), Targets::gpu);
  REQUIRE(!report.cases.at(0).findings.empty());
  CHECK(report.cases[0].findings[0].kind == Kind::out_of_bounds);
  CHECK(report.cases[0].findings[0].count == 2222);
}

TEST_CASE("an answer may have a variable with a name that the C library uses") {
  need_gpu();
  const Workbook workbook(source_path());
  const Lab& lab = workbook.lab("05a");
  const std::string text =
      "int error;\n" + mistaken_text(lab, {.edits = {{"const dim3 block", "error = 1; const dim3 block"}}});
  const CheckReport report = check_text(lab, text, Targets::gpu);
  INFO(render_terminal(report));
  CHECK(report.passed());
}

TEST_CASE("the recorded outputs are what an H100 prints") {
  need_gpu();
  if (find_gpu().detail.find("H100") == std::string::npos) SKIP("they hold an H100's properties");
  const ScratchFolder scratch;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/run/programs"))) {
    if (entry.path().extension() != ".txt") continue;
    const std::string stem = entry.path().parent_path() / entry.path().stem().stem();
    std::vector<std::string> command{
        "nvcc", "-std=c++17",       "-arch=native", "--extended-lambda", "-Werror=all-warnings",
        "-o",   scratch / "program"};
    if (std::filesystem::is_directory(stem)) {
      command.insert(command.end(), {stem + "/main.cu", stem + "/square.cu"});
    } else {
      command.push_back(stem + ".cu");
    }
    const auto built = run_process({.command = command});
    INFO(stem << built.err);
    REQUIRE(built.succeeded());
    CHECK(run_process({.command = {scratch / "program"}, .wall_seconds = 60}).out == read_file(entry.path()));
  }
}

}  // namespace gridwork::testing
