#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "helpers/small_workbook.hpp"

namespace gridwork::testing {

using Catch::Matchers::ContainsSubstring;
using Json = nlohmann::json;

TEST_CASE("a verdict points at the suspect, and shows its thread and a small case") {
  const SmallWorkbook workbook;
  workbook.answer_with("05a", "blockDim.y + threadIdx.y", "blockDim.y + threadIdx.x");
  const auto report = json_of(workbook.run({"check", "05a", "--json"}));
  const auto& finding = report["cases"][0]["findings"][0];
  CHECK(finding["suspect"]["file"] == "labs/05a-greyscale/kernel.cu");
  CHECK(finding["suspect"]["column"] == 43);
  CHECK(finding["suspect"]["text"] == "threadIdx.x");
  CHECK(finding["thread"] == Json{0, 1, 0});
  CHECK(finding["variables"] == Json{{"x", 0}, {"y", 0}, {"i", 0}});
  CHECK(report["smallest_failing_size"] == Json{1, 2});
  CHECK(report["values_there"]["yours"][0] == report["values_there"]["expected"][0]);
  CHECK(report["values_there"]["yours"][1] == Json{"-"});
  CHECK_THAT(workbook.run({"check", "05a"}).out,
             ContainsSubstring("      const int y = blockIdx.y * blockDim.y + threadIdx.x;\n"
                               "                                              ^^^^^^^^^^^\n"
                               "  Changing this one term makes every size pass."));
}

/// The first finding of a stock lab's solution with one change.
Json first_finding_with(const std::string& name, const std::string& from, const std::string& to) {
  const ScratchFolder scratch;
  write_file(scratch / "mine.cu", mistaken_text(Workbook(source_path()).lab(name), {.edits = {{from, to}}}));
  const auto report =
      json_of(run_gridwork({"check", name, "--file", scratch / "mine.cu", "--target", "sim", "--json"}));
  for (const auto& tried : report["cases"]) {
    if (tried["passed"] == false) return tried["findings"][0];
  }
  return Json::object();
}

TEST_CASE("a loop that never ends has a suspect") {
  auto finding = first_finding_with("14c", "half > 0", "half >= 0");
  CHECK(finding["kind"] == "timeout");
  CHECK(finding["suspect"]["text"] == ">=");
}

TEST_CASE("a suspect refutes a missing barrier") {
  auto finding = first_finding_with("14c", "t < half", "t <= half");
  CHECK(finding["suspect"]["text"] == "<=");
  CHECK(!finding.contains("cause"));
}

TEST_CASE("a guard is all that is missing only if the values are right without the strays") {
  CHECK(first_finding_with("15a", "i >= distance ?", "true ?")["cause"] == "guard-missing");
  CHECK(!first_finding_with("15a", "i >= distance ? sums[i - distance]", "true ? 2 * sums[i - distance]")
             .contains("cause"));
}

TEST_CASE("an edit that cures only one of two mistakes makes no suspect") {
  const SmallWorkbook workbook;
  const Lab lab = workbook.lab("03a");
  write_file(lab.answer(),
             mistaken_text(
                 lab, {.edits = {{"i >= count", "i > count"},
                                 {"divup(count, block), block", "min(divup(count, block), 9000), block"}}}));
  const auto result = workbook.run({"check", "03a", "--json"});
  CHECK(json_of(result)["cases"][0]["findings"][0]["variables"]["i"] == 1000);
  CHECK_THAT(result.out, !ContainsSubstring("suspect"));
}

TEST_CASE("a broken rule has an id") {
  const SmallWorkbook workbook;
  workbook.answer_with("03a", "block = 32", "block = 64");
  CHECK(json_of(workbook.run({"check", "03a", "--json"}))["cases"][0]["findings"][0]["rule"] ==
        "block-shape");
}

TEST_CASE("explain follows the element that is asked for, or else the first bad one") {
  const SmallWorkbook workbook;
  const auto asked = workbook.run({"explain", "05a", "--solution", "--size", "317x217", "--at", "300,17"});
  CHECK(asked.status == 0);
  CHECK_THAT(asked.out, ContainsSubstring("grey(300, 17) was written by thread (12, 1) of block (18, 1)") &&
                            ContainsSubstring("x = 300\n") && ContainsSubstring("i = 5689\n") &&
                            ContainsSubstring("reads rgba(300, 17) = ("));

  workbook.answer_with("03a", "i >= count", "i >= count - 1");
  CHECK_THAT(workbook.run({"explain", "03a"}).out, ContainsSubstring("03a-last-block at 1\n") &&
                                                       ContainsSubstring("values[0] was never written") &&
                                                       ContainsSubstring("i = 0\n"));

  CHECK_THAT(workbook.run({"explain", "05a", "--solution", "--at", "317,0"}).err,
             ContainsSubstring("outside grey, which is 317x217"));
  CHECK_THAT(workbook.run({"explain", "05a", "--solution", "--at", "3"}).err,
             ContainsSubstring("--at takes X,Y"));
  CHECK_THAT(workbook.run({"explain", "03a", "--solution", "--at", "1,000"}).err,
             ContainsSubstring("Write 1000 for one axis, or 1x0 for 2 axes"));
  workbook.answer_with("03a", "i >= count", "i >= length");
  const auto uncompiled = workbook.run({"explain", "03a"});
  CHECK(uncompiled.status == 1);
  CHECK_THAT(uncompiled.out, ContainsSubstring("It does not compile"));
}

TEST_CASE("explain tells a buffer that outlived an earlier call from the lab's arrays") {
  const ScratchFolder scratch;
  write_file(scratch / "mine.cu", R"(
__global__ void add(const float* a, const float* b, float* sum, float* kept) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  sum[i] = a[i] - b[i];
  if (i == 0) kept[0] = 1;
}
void add_arrays(const float* a, const float* b, float* sum, int blocks, int threads) {
  static float *first, *second;
  if (!first) cudaMalloc(&first, 4), cudaMalloc(&second, 4);
  add<<<blocks, threads>>>(a, b, sum, second);
})");
  const auto told = run_gridwork({"explain", "01b", "--file", scratch / "mine.cu", "--at", "0"}).out;
  CHECK_THAT(told, ContainsSubstring("sum[0] was written by thread 0") && ContainsSubstring("reads a[0]"));
}

TEST_CASE("explain finds the device's buffer behind a host array") {
  CHECK_THAT(run_gridwork({"explain", "01a", "--solution", "--at", "7"}).out,
             ContainsSubstring("out[7] was written by thread 7 of block 0"));
}

}  // namespace gridwork::testing
