#include "classroom/overrides.hpp"

#include <cmath>
#include <regex>

#include "classroom/yaml_fields.hpp"
#include "course/workbook.hpp"

namespace gridwork::classroom {
namespace {

std::size_t overridden_lab(const YAML::Node& node, const Assignment& assignment) {
  const std::string wanted = lower_case(node.as<std::string>());
  std::vector<std::string> ids;
  for (const AssignedLab& lab : assignment.labs) {
    // assignment.yaml may have the shorter of the two names.
    if (names_lab(wanted, lab.id) || names_lab(lab.id, wanted) || names_lab(lab.id, "0" + wanted))
      return ids.size();
    ids.push_back(lab.id);
  }
  throw YAML::Exception(node.Mark(),
                        fmt::format("the assignment has no lab '{}', only {}", wanted, listed(ids)));
}

int overriding_score(const YAML::Node& node, int points) {
  static const std::regex number(R"(\d{1,6}([.,]\d{1,2})?)");
  std::string text = node.Scalar().substr(0, 20);
  const bool is_number = std::regex_match(text, number);
  std::replace(text.begin(), text.end(), ',', '.');
  if (!is_number || std::stod(text) > points) {
    throw YAML::Exception(
        node.Mark(), fmt::format("'score' must be a number from 0 to {}, with two decimals at most", points));
  }
  return static_cast<int>(std::lround(100 * std::stod(text)));
}

OverrideEntry read_override(const YAML::Node& node, const Assignment& assignment) {
  expect_fields(node, {"student", "lab", "score", "note"});
  // A forgotten dash would join two entries into one.
  const std::size_t fields = node["lab"] ? 4 : 3;
  if (node.size() > fields)
    throw YAML::Exception(node.Mark(), "a field is given twice. Start each override with '-'");
  OverrideEntry entry{.student = required<std::string>(node, "student"), .line = node.Mark().line + 1};
  if (node["lab"]) entry.lab = overridden_lab(node["lab"], assignment);
  const int points = entry.lab ? assignment.labs[*entry.lab].points : assignment.points();
  entry.mark.hundredths = overriding_score(required<YAML::Node>(node, "score"), points);
  entry.mark.note = trim(required<YAML::Node>(node, "note").Scalar());
  if (entry.mark.note.empty()) throw YAML::Exception(node.Mark(), "'note' must say why, as plain text");
  return entry;
}

}  // namespace

std::vector<OverrideEntry> read_overrides(const Assignment& assignment) {
  if (!exists(assignment.overrides())) return {};
  return read_yaml(assignment.overrides(), 1, [&](const YAML::Node& root) {
    expect_fields(root, {"version", "overrides"});
    const auto list = required<YAML::Node>(root, "overrides");
    if (!list.IsSequence() && !list.IsNull())
      throw YAML::Exception(list.Mark(), "'overrides' must be a list. Start each override with '-'");
    std::vector<OverrideEntry> entries;
    for (const YAML::Node& node : list) entries.push_back(read_override(node, assignment));
    return entries;
  });
}

void apply_overrides(const std::vector<OverrideEntry>& overrides, Gradebook& gradebook) {
  const std::string file = display_path(gradebook.assignment.overrides());
  for (const OverrideEntry& entry : overrides) {
    const auto student =
        std::find_if(gradebook.students.begin(), gradebook.students.end(), [&](const auto& one) {
          return lower_case(one.name) == lower_case(entry.student) || one.submission.id() == entry.student;
        });
    if (student == gradebook.students.end()) {
      gradebook.unused_overrides.push_back(fmt::format("{}:{}: {}", file, entry.line, entry.student));
      continue;
    }
    std::optional<Override>& mark = entry.lab ? student->labs[*entry.lab].overridden : student->overridden;
    if (mark) {
      throw Refusal(fmt::format("{}:{}: this mark of {} is overridden twice. Remove one, and grade again.",
                                file, entry.line, entry.student));
    }
    mark = entry.mark;
  }
}

}  // namespace gridwork::classroom
