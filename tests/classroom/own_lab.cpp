#include "classroom/fixture.hpp"
#include "support/text.hpp"

namespace gridwork::testing {
namespace {

TEST_CASE("a lab from outside the checkout is made, proved, assigned and graded") {
  const ScratchFolder scratch;
  const auto home = scratch / "my labs";
  REQUIRE(run_gridwork({"new-lab", home, "13a-mirror"}).status == 0);
  const Lab lab = Workbook(home).lab("13a");
  const auto verified = run_gridwork({"verify", home / "labs/13a-mirror"});
  INFO(verified.out << verified.err);
  REQUIRE(verified.status == 0);

  Course course(home / "labs/13a-mirror");
  CHECK(read_file(course.folder / "handout/labs/13a-mirror/test.cpp") == read_file(lab.own_test()));
  CHECK(exists(course.folder / "handout" / lab.lesson));
  for (const auto& file : unzipped(course.folder / "gradescope.zip"))
    REQUIRE_FALSE(holds(file.second, "(width - 1 - x)]"));

  // A student's own copy of the test counts for nothing.
  course.hand_in("right", {{"labs/13a-mirror/kernel.cu", solution_text(lab)}});
  course.hand_in("wrong", {{"labs/13a-mirror/kernel.cu", mistaken_text(lab, mistakes_of(lab)[0])},
                           {"labs/13a-mirror/test.cpp", ""}});
  write_file(lab.own_test(), "#error not yet\n");
  const auto grades = course.grade();
  CHECK(grades.at("right")["score"] == 10);
  CHECK(grades.at("wrong")["labs"][0]["status"] == "not-attempted");  // Not mirrored, so a copy.

  const auto broken = run_gridwork({"check", lab.answer()});
  CHECK(broken.status == 2);
  CHECK(holds(broken.err, "not yet"));
}

TEST_CASE("an own lab keeps its short id, and its test, beside a stock lab that came later") {
  const ScratchFolder scratch;
  const auto add_stock_lab = [&](const std::string& id) {
    create_directories(scratch / "labs");
    copy(source_path("labs") / id, scratch / "labs" / id);
  };
  add_stock_lab("13a-histogram");
  CHECK(Workbook(scratch.path()).lab("13a").typed_name() == "13a");
  REQUIRE(run_gridwork({"new-lab", scratch.path(), "13a-mirror"}).status == 0);
  const Workbook both(scratch.path());
  CHECK(both.lab("13a").id == "13a-mirror");
  CHECK(both.lab("13a-histogram").typed_name() == "13a-histogram");
  CHECK(holds(run_gridwork({"check", "13a-histogram"}, scratch.path()).out, "./gridwork hint 13a-histogram"));
  write_file(both.lab("13a-histogram").answer(), "not CUDA");
  CHECK(
      holds(run_gridwork({"explain", "13a-histogram"}, scratch.path()).out, "./gridwork hint 13a-histogram"));

  REQUIRE(run_gridwork({"new-lab", scratch.path(), "16a-matrix-product"}).status == 0);
  CHECK(run_gridwork({"check", "16a", "--solution"}, scratch.path()).status == 0);
}

// Which names the runner shares with a test depends on its compiler. The C library's always clash.
TEST_CASE("an own lab's test uses its own definitions, and not the runner's of the same name") {
  const ScratchFolder scratch;
  REQUIRE(run_gridwork({"new-lab", scratch.path(), "mirror"}).status == 0);
  const auto test = Workbook(scratch.path()).lab("mirror").own_test();
  std::string text = read_file(test);
  text.insert(text.find("  Trial trial"), "  REQUIRE(warn() == 7);\n  REQUIRE(error == 7);\n");
  write_file(test, "int error = 7;\nextern \"C\" int warn() { return 7; }\n" + text);
  const auto checked = run_gridwork({"check", "mirror", "--solution", "--size", "5x3"}, scratch.path());
  INFO(checked.out << checked.err);
  CHECK(checked.status == 0);
}

TEST_CASE("the commands that new-lab prints work away from any workbook", "[slow]") {
  require_libzip();
  const ScratchFolder scratch;
  const auto shell = [&](const std::string& command) {
    const auto result =
        run_process({.command = {"sh", "-c", "unset GRIDWORK_WORKBOOK; " + command, program_path()},
                     .directory = scratch.path()});
    INFO(command << "\n" << result.out << result.err);
    REQUIRE(result.status == 0);
    return result.out;
  };
  const auto lines = split_lines(shell(R"("$0" new-lab "my lab's" matmul)"));
  for (const std::string& line : {lines[lines.size() - 2], lines.back()})
    shell(line.substr(line.find(':') + 1));
  CHECK(exists(scratch / "DIR/handout/docs/install.md"));
  CHECK(holds(shell(R"("$0" grade DIR "my lab's/solutions" --allow-unsandboxed)"), "matmul: 1 of 1 passed"));
}

TEST_CASE("a lab's name needs no hyphen") {
  const ScratchFolder scratch;
  for (const char* id : {"matmul", "mp3"}) {
    REQUIRE(run_gridwork({"new-lab", scratch.path(), id}).status == 0);
    CHECK(Workbook(scratch.path()).lab(id).id == id);
  }
}

// The sample was made by commit 9204603, with `new-lab` and `assignment`. It must never be made again.
TEST_CASE("an assignment of format version 1, with a lab of its own, still grades") {
  require_libzip();
  const ScratchFolder scratch;
  const auto sample = unzipped(source_path("tests/classroom/assignment-v1.zip"));
  for (const auto& [name, bytes] : sample) write_file(scratch / name, bytes);
  const Lab lab = Workbook(scratch / "my-labs").lab("13a");
  write_file(scratch / "student/13a.cu", solution_text(lab));
  write_file(scratch / "student/03a.cu", listed_mistake(stock_lab("03a"), "guard-off-by-one"));
  const auto labs = json_of(run_gridwork({"grade", scratch / "week", scratch / "student", "--json",
                                          "--allow-unsandboxed"}))["submissions"][0]["labs"];
  CHECK((labs[0]["score"] > 0 && labs[0]["score"] < 10));
  CHECK(labs[1]["score"] == 10);
  for (const auto& [name, bytes] : sample) CHECK(read_file(scratch / name) == bytes);
}

TEST_CASE("new-lab refuses bad and taken names, and overwrites nothing") {
  const ScratchFolder scratch;
  write_file(scratch / "lessons/14a-mine.md", "mine");
  for (const char* id : {"../up", "Two Words", "05a-other", "14a-mine"})
    CHECK(run_gridwork({"new-lab", scratch.path(), id}).status == 2);
  CHECK(read_file(scratch / "lessons/14a-mine.md") == "mine");
  CHECK_FALSE(exists(scratch / "labs"));
}

}  // namespace
}  // namespace gridwork::testing
