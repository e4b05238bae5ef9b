#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "bench/results.hpp"
#include "course/solution.hpp"
#include "helpers/program.hpp"
#include "support/files.hpp"

namespace gridwork::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("a lab that is not timed is refused, and the others are listed") {
  const ScratchFolder workbook;
  const std::string lab = "{version: 1, title: t, lesson: l, signature: void f(), points: 1, hints: []";
  write_file(workbook / "labs/01a-plain/lab.yaml", lab + "}");
  write_file(workbook / "labs/02a-timed/lab.yaml", lab + ", bench: {size: [9], experiment: guard}}");
  std::filesystem::create_directory(workbook / "solutions");
  const ProcessResult refused = run_gridwork({"bench", "01a"}, workbook.path());
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err,
             ContainsSubstring("01a-plain is not one of the timed labs") && ContainsSubstring("are: 02a."));
}

TEST_CASE("a name that starts with a letter is an experiment's first, and then a lab's") {
  const ScratchFolder workbook;
  for (const char* name : {"stencil", "guard"}) {
    write_file(workbook / "labs" / name / "lab.yaml",
               "{version: 1, title: t, lesson: l, signature: void f(), points: 1, hints: []}");
  }
  write_file(workbook / "labs/damaged/lab.yaml", "{");
  std::filesystem::create_directory(workbook / "solutions");
  CHECK_THAT(run_gridwork({"bench", "damaged"}, workbook.path()).err, ContainsSubstring("damaged/lab.yaml"));
  CHECK_THAT(run_gridwork({"bench", "stencil"}, workbook.path()).err,
             ContainsSubstring("stencil is not one of the timed labs"));
  CHECK(run_gridwork({"bench", "guard", "--recorded"}, workbook.path()).succeeded());
  CHECK_THAT(run_gridwork({"bench", "gaurd", "--recorded"}, workbook.path()).err,
             ContainsSubstring("there is no experiment"));
}

TEST_CASE("every timed lab has recorded results to show when there is no GPU") {
  const Workbook workbook(source_path());
  const bench::Results recorded = bench::recorded_results();
  for (const Lab& lab : workbook.labs()) {
    if (!lab.bench_size.empty()) CHECK_NOTHROW(bench::find_experiment(recorded, lab.bench_experiment));
  }
  if (find_gpu().usable) return;
  const ProcessResult shown = run_gridwork({"bench", "05a"});
  CHECK_THAT(shown.err, ContainsSubstring("Your kernel was not timed"));
  CHECK_THAT(shown.out, ContainsSubstring("Recorded on") && ContainsSubstring("tuned-greyscale"));
}

TEST_CASE("on a GPU, a right answer is timed and a wrong one is not", "[slow]") {
  if (!find_gpu().usable) SKIP(find_gpu().detail);
  const Workbook workbook(source_path());
  for (const Lab& each : workbook.labs()) {
    if (each.bench_size.empty()) continue;
    INFO(each.id);
    const auto timed = json_of(run_gridwork({"bench", each.id, "--file", each.solution(), "--json"}));
    CHECK(timed.at("recorded") == false);
    CHECK(timed.at("experiments").at(0).at("rows").at(1).at("label") == "yours");
  }

  const Lab& lab = workbook.lab("05a");
  const ScratchFolder folder;
  write_file(folder / "idle.cu", lab.signature + " {}");
  const ProcessResult failed = run_gridwork({"bench", "05a", "--file", folder / "idle.cu"});
  CHECK(failed.status == 1);
  CHECK_THAT(failed.err, ContainsSubstring("elements wrong"));
}

}  // namespace
}  // namespace gridwork::testing
