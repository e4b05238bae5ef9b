#include "model/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/causes.hpp"

namespace gridwork {

bool Outcome::has_errors() const {
  return std::any_of(findings.begin(), findings.end(),
                     [](const Finding& finding) { return finding.severity == Severity::error; });
}

void turn_warnings_into_errors(Outcome& outcome) {
  for (Finding& finding : outcome.findings) finding.severity = Severity::error;
}

const Case* most_telling_case(const CheckReport& report) {
  // A lab lists its most telling size first.
  const auto failed = std::find_if(report.cases.begin(), report.cases.end(),
                                   [](const Case& tried) { return tried.has_errors(); });
  return failed == report.cases.end() ? nullptr : &*failed;
}

std::string lesson_to_read(const CheckReport& report) {
  const Case* told = most_telling_case(report);
  const auto lesson = told != nullptr ? lesson_for(told->findings[0].cause) : "";
  // A later lesson may build on what the learner has not read yet.
  return lesson.empty() || lesson > report.lesson ? report.lesson : std::string(lesson);
}

std::vector<std::string> sampled_sizes(const CheckReport& report) {
  std::vector<std::string> sizes;
  for (const Case& tried : report.cases) {
    if (tried.sampled) sizes.push_back(format_size(tried.size));
  }
  return sizes;
}

bool CheckReport::passed() const { return !cases.empty() && most_telling_case(*this) == nullptr; }

std::string format_size(const Triple& size, int rank) {
  if (rank == 0) {
    for (rank = 3; rank > 1 && size.at(rank - 1) == 1;) --rank;
  }
  return format_size(std::vector(size.begin(), size.begin() + rank));
}

std::string format_size(const std::vector<std::int64_t>& size) {
  return fmt::format("{}", fmt::join(size, "x"));
}

std::string say_at_size(const std::vector<std::int64_t>& size, const std::vector<std::string>& axes) {
  if (axes.size() != size.size() || axes[0] == "width") return "at " + format_size(size);
  std::vector<std::string> parts;
  parts.reserve(axes.size());
  for (std::size_t axis = 0; axis < axes.size(); ++axis)
    parts.push_back(fmt::format("{} = {}", axes[axis], size[axis]));
  return fmt::format("with {}", fmt::join(parts, ", "));
}

std::string format_thread(const Triple& thread, const Triple& block_size, const Triple& block,
                          const Triple& grid_size) {
  const auto spell = [](const Triple& at, const Triple& extent) {
    const int rank = extent[2] > 1 ? 3 : 2;
    return extent[1] * extent[2] == 1 ? std::to_string(at[0])
                                      : fmt::format("({})", fmt::join(at.begin(), at.begin() + rank, ", "));
  };
  return fmt::format("thread {} of block {}", spell(thread, block_size), spell(block, grid_size));
}

}  // namespace gridwork
