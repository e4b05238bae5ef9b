#include "classroom/results.hpp"

#include "classroom/feedback.hpp"
#include "classroom/fixture.hpp"
#include "report/html.hpp"

namespace gridwork::testing {
namespace {

/// A student whose name, file and source line all try to be markup.
classroom::Gradebook awkward_gradebook() {
  const std::string markup = "<script>\"&]]>\x1B\xFF";
  const Finding finding{
      .kind = Kind::wrong_value, .message = markup, .file = "kernel.cu", .line = 1, .source = markup};
  const classroom::LabGrade lab{
      .lab = "05a-greyscale",
      .title = "Grey",
      .points = 10,
      .hundredths = 750,
      .overridden = classroom::Override{750, markup},
      .file = markup,
      .text = markup,
      .judgement = {.met = {true, true, true, false, false}, .sizes = {{.faults = {0, 0, 0, 3, 0}}}},
      .report = std::make_shared<CheckReport>(
          CheckReport{.lab = "05a-greyscale", .cases = {{{{finding}}, {4}, "sim"}}})};
  return {{.title = "Week <2>", .labs = {{"05a-greyscale", 10}}}, "bubblewrap", {{"=1+1,\"<script>", {lab}}}};
}

TEST_CASE("a name stays text in the gradebook") {
  auto gradebook = awkward_gradebook();
  gradebook.students[0].labs[0].overridden.reset();
  CHECK(classroom::gradebook_csv(gradebook) ==
        "name,score,max_score,05a-greyscale,notes\r\n\"'=1+1,\"\"<script>\",7.5,10,7.5,\r\n");
}

TEST_CASE("names and findings stay text in HTML and XML") {
  const auto gradebook = awkward_gradebook();
  for (const std::string& text : {classroom::gradebook_junit(gradebook),
                                  classroom::feedback_page(gradebook.assignment, gradebook.students[0])}) {
    CHECK(holds(text, escape_html("<script>")));
    for (const char* raw : {"<script", "]]>", "\x1B", "\xFF", "<2>"}) CHECK_FALSE(holds(text, raw));
  }
}

TEST_CASE("results.json has the fields of Gradescope's specification") {
  const auto gradebook = awkward_gradebook();
  auto json = nlohmann::json::parse(classroom::gradescope_results(gradebook.students[0]));
  CHECK(holds(json["tests"][0]["output"],
              "not met  The values that are written are right (weight 20; fails at 1 of 1 sizes)"));
  json["tests"][0].erase("output");
  CHECK(json ==
        nlohmann::json::parse(R"({"score": 7.5, "visibility": "visible", "stdout_visibility": "hidden",
    "test_name_format": "text", "test_output_format": "text", "extra_data": {"schema": 1},
    "tests": [{"name": "05a-greyscale: Grey", "score": 7.5, "max_score": 10, "status": "failed"}]})"));
}

}  // namespace
TEST_CASE("a roster that an earlier run filled is said to be out of date") {
  const ScratchFolder results;
  CHECK_FALSE(holds(classroom::write_results(awkward_gradebook(), {}, results.path()), "roster.csv"));
  write_file(results / "roster.csv", "earlier");
  CHECK(
      holds(classroom::write_results(awkward_gradebook(), {}, results.path()), "grade again with --roster"));
  CHECK(read_file(results / "roster.csv") == "earlier");
}

}  // namespace gridwork::testing
