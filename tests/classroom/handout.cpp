#include "classroom/handout.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <regex>

#include "classroom/fixture.hpp"
#include "classroom/generated_files.hpp"
#include "classroom/links.hpp"

namespace gridwork::testing {
namespace {

/// So that a text is found however it is wrapped or quoted.
std::string letters_of(std::string text) {
  std::erase_if(text, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  return text;
}

TEST_CASE("a handout of every lab has no third hint and no solution") {
  const Workbook workbook(source_path());
  const auto files = classroom::handout_files({}, workbook.labs(), workbook.root());
  std::string everything;
  for (const auto& [name, bytes] : files) {
    for (const char* folder : {"solutions/", "bench/tuned/", ".git/"}) CHECK_FALSE(name.starts_with(folder));
    if (name.starts_with("tests/")) CHECK(name.starts_with("tests/labs/"));
    everything += letters_of(bytes);
  }
  for (const Lab& lab : workbook.labs()) {
    INFO(lab.id);
    CHECK(files.at("labs/" + lab.id + "/kernel.cu") == starter_text(lab));
    CHECK(holds(everything, letters_of(lab.hints.at(1))));
    CHECK_FALSE(holds(everything, letters_of(lab.hints.at(2))));
    const std::string solution = solution_text(lab);
    const std::string code = letters_of(solution.substr(solution.find("__global__")));
    const bool starter_has_it =
        holds(letters_of(starter_text(lab)), code);  // The task lies above the kernel.
    CHECK_FALSE(holds(everything, starter_has_it ? letters_of(solution) : code));
  }
}

TEST_CASE("an assignment is made, edited and made again") {
  Course course("03a");
  const auto handout = course.folder / "handout";
  const auto zip = unzipped(course.folder / "gradescope.zip");
  CHECK(zip.at("setup.sh").starts_with("#!"));
  CHECK(zip.at("run_autograder").starts_with("#!"));
  CHECK(holds(zip.at("assignment/assignment.yaml"), course.seed));
  for (const auto& file : std::filesystem::recursive_directory_iterator(handout)) {
    if (file.is_regular_file()) REQUIRE_FALSE(holds(read_file(file), course.seed));
  }
  CHECK(find_program(handout / "gridwork"));
  CHECK(holds(read_file(handout / ".github/workflows/labs.yml"), "gridwork check 03a-last-block"));
  CHECK(run_gridwork({"check", "03a"}, handout).status == 1);
  CHECK(run_gridwork({"check", "03a", "--solution"}, handout).status == 2);

  write_file(course.folder / "assignment.yaml", "version: 1\nseed: 99\nlabs: [{id: 1b, points: 7}]\n");
  CHECK(holds(run_gridwork({"grade", course.folder, handout, "--allow-unsandboxed"}).err,
              "Run: ./gridwork assignment"));
  write_file(handout / "notes.txt", "mine");
  REQUIRE(run_gridwork({"assignment", course.folder}).status == 0);
  CHECK_FALSE(exists(handout / "labs/03a-last-block"));
  CHECK(exists(handout / "notes.txt"));
  CHECK(Workbook(handout).lab("01b").points == 7);
  const auto tests = nlohmann::json::parse(read_file(course.folder / "classroom50.json"));
  CHECK(tests[1] == nlohmann::json::parse(R"({"name": "01b-global-index", "type": "run",
    "run": "./gridwork check 01b-global-index", "timeout": 600, "points": 7})"));
  CHECK(run_gridwork({"grade", course.folder, handout, "--allow-unsandboxed"}).status == 0);
  REQUIRE(run_gridwork({"assignment", course.folder, "--labs", "01b"}).status == 0);
  CHECK(Workbook(handout).lab("01b").points == 7);
}

TEST_CASE("a link to a missing file becomes text, and code stays as it is") {
  const std::string rest =
      " [b](../labs/x/) [c](a.md#top) [d](https://example.org) `[&](int)`\n```\nf[i](x);\n```\n";
  classroom::Files files{{"lessons/a.md", "[two\n`lines[0]`](../gone.md#x) ![picture](gone.svg)" + rest},
                         {"labs/x/kernel.cu", ""}};
  classroom::unlink_missing_files(files);
  CHECK(files.at("lessons/a.md") == "two\n`lines[0]` picture" + rest);
}

TEST_CASE("a handout has a dev container, and no link to a missing file") {
  const auto files = classroom::handout_files({}, {stock_lab("05a")}, source_path());
  CHECK(nlohmann::json::parse(files.at(".devcontainer/devcontainer.json")).contains("image"));
  const std::regex link(R"(\]\(([\w./-]+(\.\w+|/))[#?)])");
  int links = 0;
  for (const auto& [name, bytes] : files) {
    if (!name.ends_with(".md")) continue;
    for (std::sregex_iterator found(bytes.begin(), bytes.end(), link); found != std::sregex_iterator();
         ++found, ++links) {
      const std::string path = (std::filesystem::path(name).parent_path() / found->str(1)).lexically_normal();
      INFO(name << " links to " << path);
      CHECK(files.contains(path.ends_with('/') ? path + "lab.yaml" : path));
    }
  }
  CHECK(links > 50);
}

TEST_CASE("a handout without execute bits starts, and takes a later week with no build and no loss") {
  const ScratchFolder workbook;
  for (const auto& [name, bytes] : classroom::handout_files({}, {stock_lab("03a")}, source_path()))
    write_file(workbook / name, bytes);
  // In place of minutes of compiling, this build links to the program under test.
  write_file(workbook / "scripts/build", R"(#!/bin/sh
    mkdir -p .gridwork/build/bin && ln -s "$PROGRAM" .gridwork/build/bin/gridwork && echo "$2" >.gridwork/build/built
    echo building >&2)");
  const auto start = [&](std::vector<std::string> command) {
    return run_process({.command = std::move(command),
                        .directory = workbook.path(),
                        .environment = {{"PROGRAM", program_path()}}});
  };
  REQUIRE_FALSE(find_program(workbook / "gridwork"));
  REQUIRE(start({"bash", "gridwork", "--version"}).err == "building\n");
  write_file(workbook / "labs/03a-last-block/kernel.cu", "mine");

  const std::vector<Lab> later{stock_lab("03a"), stock_lab("02a")};
  const classroom::Assignment week{.folder = "week2", .title = "Week 2"};
  for (const auto& [name, bytes] :
       classroom::later_week_files(week, later, classroom::handout_files(week, later, source_path())))
    write_file(workbook / name, bytes);
  const auto checked = start({workbook / "gridwork", "check", "02a"});
  CHECK(checked.err.empty());
  CHECK(holds(checked.out, "02a-divup failed"));
  CHECK(exists(workbook / "tests/labs/02a-divup.cpp"));
  CHECK(read_file(workbook / "labs/03a-last-block/kernel.cu") == "mine");
  CHECK(holds(read_file(workbook / "README-week2.md"), "labs/02a-divup/kernel.cu"));
}

TEST_CASE("a lab's own weights are read, written and handed out") {
  const ScratchFolder scratch;
  write_file(
      scratch / "assignment.yaml",
      "version: 1\nseed: 5\nlabs:\n- {id: 03a, points: 1}\n"
      "- {id: 05a, points: 1, criteria: {coverage: 1, bounds: 2, conflicts: 3, values: 4, rules: 5}}\n");
  write_file(scratch / "assignment.yaml",
             classroom::assignment_text(classroom::read_assignment(scratch.path())));
  const auto assignment = classroom::read_assignment(scratch.path());
  CHECK(assignment.weights_of(0) == classroom::kDefaultWeights);
  CHECK(assignment.weights_of(1) == classroom::Weights{1, 2, 3, 4, 5});
  CHECK(holds(classroom::handout_files(assignment, {stock_lab("03a"), stock_lab("05a")}, source_path())
                  .at("README.md"),
              "outside its array | 20 | 2 |"));
}

TEST_CASE("making a handout again undoes no edit") {
  const ScratchFolder scratch;
  classroom::replace_generated(scratch.path(), {{"a", "1"}, {"b", "1"}}, scratch / "record");
  write_file(scratch / "b", "edited");
  CHECK_THROWS(classroom::replace_generated(scratch.path(), {{"a", "2"}}, scratch / "record"));
  CHECK(read_file(scratch / "a") == "1");
  CHECK(read_file(scratch / "b") == "edited");
}

TEST_CASE("a faulty assignment file is refused by line and cause") {
  const auto [text, complaint] = GENERATE(table<std::string, std::string>({
      {"version: 2\n", "format version 2"},
      {"version: 1\nseed: -5\n", ":2: 'seed' must be a whole number"},
      {"version: 1\nseed: 1\n", "the seed that students check with"},
      {"version: 1\nseed: 5\nlabs: []\n", "lists no lab"},
      {"version: 1\nseed: 5\nlabs: [05a]\n", "expected the fields id, points, from and criteria"},
      {"version: 1\nseed: 5\nlabs: [{id: 05a, points: 2.5}]\n", ":3: 'points' must be a whole number"},
      {"version: 1\nseed: 5\ncritera: {}\n", "Did you mean 'criteria'?"},
  }));
  const ScratchFolder scratch;
  write_file(scratch / "assignment.yaml", text);
  const auto result = run_gridwork({"grade", scratch.path(), scratch.path()});
  INFO(result.err);
  CHECK(result.status == 2);
  CHECK(holds(result.err, complaint));
}

TEST_CASE("an unknown or repeated lab makes no assignment") {
  const ScratchFolder scratch;
  for (const char* labs : {"05a,99z", "05a,5a"})
    CHECK(run_gridwork({"assignment", scratch / "a", "--labs", labs}).status == 2);
  CHECK_FALSE(exists(scratch / "a"));
}

}  // namespace
}  // namespace gridwork::testing
