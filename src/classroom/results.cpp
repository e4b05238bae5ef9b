#include "classroom/results.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "classroom/copying.hpp"
#include "classroom/feedback.hpp"
#include "classroom/summary.hpp"
#include "report/html.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gridwork::classroom {
namespace {

std::string csv_cell(const std::string& text) {
  // A spreadsheet would run what starts like a formula.
  const bool formula = trim(text).find_first_of("=+-@") == 0;
  const std::string cell = (formula ? "'" : "") + replace_all(text, "\"", "\"\"");
  return cell.find_first_of("\",;\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

Json lab_json(const LabGrade& grade) {
  Json json{{"lab", grade.lab},
            {"score", grade.mark() / 100.0},
            {"max_score", grade.points},
            {"passed", grade.passed()},
            {"status", grade.status()}};
  if (!grade.file.empty()) json["file"] = grade.file;
  if (!grade.judgement.forfeit.id.empty()) json["reason"] = grade.judgement.forfeit.reason;
  if (!grade.note.empty()) json["note"] = grade.note;
  if (grade.overridden)
    json["override"] = {{"note", grade.overridden->note}, {"computed_score", grade.hundredths / 100.0}};
  for (std::size_t at = 0; at < kCriteria.size(); ++at)
    json["criteria"][std::string(kCriteria[at].id)] = grade.judgement.met[at];
  const Case* told = grade.report ? most_telling_case(*grade.report) : nullptr;
  json["findings"] = told != nullptr ? told->findings : std::vector<Finding>();
  return json;
}

void write_keeping_previous(const std::filesystem::path& file, const std::string& bytes) {
  if (exists(file) && read_file(file) != bytes)
    write_file(std::filesystem::path(file).replace_extension(".previous.csv"), read_file(file));
  write_file(file, bytes);
}

}  // namespace

std::string gradebook_csv(const Gradebook& gradebook) {
  std::string text = "name,score,max_score";
  for (const LabGrade& lab : gradebook.students.at(0).labs) text += "," + csv_cell(lab.lab);
  text += ",notes\r\n";
  for (const StudentGrade& student : gradebook.students) {
    text += fmt::format("{},{},{}", csv_cell(student.name), format_score(student.hundredths()),
                        gradebook.assignment.points());
    std::string notes = student.late ? "Late." : "";
    if (student.overridden)
      notes += (notes.empty() ? "" : " ") + ("Total overridden: " + student.overridden->note);
    for (const LabGrade& lab : student.labs) {
      text += "," + format_score(lab.mark());
      const std::string by_hand = lab.overridden ? "Overridden: " + lab.overridden->note : "";
      for (const std::string& note : {by_hand, lab.judgement.forfeit.reason, lab.note}) {
        if (!note.empty()) notes += fmt::format("{}{}: {}", notes.empty() ? "" : " ", lab.lab, note);
      }
    }
    text += "," + csv_cell(printable(notes)) + "\r\n";
  }
  return text;
}

std::string gradebook_junit(const Gradebook& gradebook) {
  std::string text = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\">\n",
                                 escape_html(gradebook.assignment.title));
  for (const StudentGrade& student : gradebook.students) {
    const auto failures = std::count_if(student.labs.begin(), student.labs.end(),
                                        [](const LabGrade& lab) { return !lab.passed(); });
    text += fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n",
                        escape_html(student.name), student.labs.size(), failures);
    for (const LabGrade& lab : student.labs) {
      text += fmt::format(R"(    <testcase classname="{}" name="{}">)", escape_html(student.name),
                          escape_html(lab.lab));
      if (!lab.passed()) {
        text += fmt::format(R"(<failure type="{}" message="{} of {}">{}</failure>)", lab.status(),
                            format_score(lab.mark()), counted(lab.points, "point"),
                            escape_html(feedback_text(lab)));
      }
      text += "</testcase>\n";
    }
    text += "  </testsuite>\n";
  }
  return text + "</testsuites>\n";
}

std::string gradebook_json(const Gradebook& gradebook) {
  Json submissions = Json::array();
  for (const StudentGrade& student : gradebook.students) {
    Json json{{"name", student.name},
              {"score", student.hundredths() / 100.0},
              {"max_score", gradebook.assignment.points()}};
    if (!student.submission.uploads.empty()) json["id"] = student.submission.id();
    if (student.late) json["late"] = true;
    if (student.overridden) json["override"] = {{"note", student.overridden->note}};
    for (const LabGrade& lab : student.labs) json["labs"].push_back(lab_json(lab));
    submissions.push_back(std::move(json));
  }
  return json_line({{"schema", 1}, {"sandbox", gradebook.isolation}, {"submissions", submissions}});
}

std::string gradescope_results(const StudentGrade& student) {
  Json json{{"score", student.hundredths() / 100.0}, {"visibility", "visible"},
            {"stdout_visibility", "hidden"},         {"test_name_format", "text"},
            {"test_output_format", "text"},          {"extra_data", {{"schema", 1}}}};
  for (const LabGrade& lab : student.labs) {
    json["tests"].push_back({{"name", lab.lab + ": " + lab.title},
                             {"score", lab.mark() / 100.0},
                             {"max_score", lab.points},
                             {"status", lab.passed() ? "passed" : "failed"},
                             {"output", feedback_text(lab)}});
  }
  return json_line(json);
}

std::string write_results(const Gradebook& gradebook, const std::optional<Roster>& roster,
                          const std::filesystem::path& folder) {
  for (const StudentGrade& student : gradebook.students) {
    const auto own = folder / "students" / student.name;
    write_file(own / "feedback.html", feedback_page(gradebook.assignment, student));
    write_file(own / "results.json", gradescope_results(student));
  }
  write_file(folder / "junit.xml", gradebook_junit(gradebook));
  export_for_comparison(gradebook, folder / "similarity");
  write_keeping_previous(folder / "gradebook.csv", gradebook_csv(gradebook));
  std::string summary = class_summary(gradebook);
  if (roster) {
    const FilledRoster filled = fill_roster(*roster, gradebook);
    write_keeping_previous(folder / "roster.csv", filled.bytes);
    summary += filled.account;
  } else if (exists(folder / "roster.csv")) {
    summary +=
        "\nroster.csv still has the marks of an earlier run. Before you upload it, grade again with "
        "--roster.\n";
  }
  write_file(folder / "summary.txt", summary);
  if (const Files files = feedback_for_upload(gradebook); !files.empty())
    write_zip(folder / "feedback.zip", files);
  return summary;
}

}  // namespace gridwork::classroom
