#include "report/terminal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>

#include "model/causes.hpp"
#include "report/terminal_parts.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

constexpr std::size_t kMostLaunchesTold = 12;

std::string tinted(const std::string& text, bool good, bool colour) {
  return colour ? fmt::format("\033[1;{}m{}\033[0m", good ? 32 : 31, text) : text;
}

std::string tell_launch(const LaunchSummary& launch, bool with_traffic = true) {
  std::string text = fmt::format(
      "\n  {}<<<{}, {}>>> at {}:{}{}\n", launch.kernel, format_size(launch.grid), format_size(launch.block),
      launch.file, launch.line, launch.times > 1 ? fmt::format(", {} times", with_commas(launch.times)) : "");
  if (!launch.ran) return text + "    did not run to its end\n";
  text += "    " + counted(launch.threads, "thread");
  if (launch.sampled) return text + ", of which only some blocks were run\n";
  text += fmt::format(", {} idle\n", with_commas(launch.idle_threads));
  if (!with_traffic) return text;
  const auto place_of = [&](const auto& line) {
    return line.file == launch.file ? fmt::format("line {}", line.line)
                                    : fmt::format("{}:{}", line.file, line.line);
  };
  for (const LineTraffic& line : launch.lines) {
    const auto cost =
        line.is_shared ? counted(line.bank_conflicts, "bank conflict")
                       : fmt::format("{}, {:.1f} per request", counted(line.sectors, "sector"),
                                     static_cast<double>(line.sectors) / static_cast<double>(line.requests));
    text += fmt::format("    {} {} {}: {}, {}\n", place_of(line), line.is_write ? "writes" : "reads",
                        line.buffer, counted(line.requests, "request"), cost);
  }
  for (const LineBranches& line : launch.branches) {
    text += fmt::format("    {} branches: a warp's threads went different ways {} of {}\n", place_of(line),
                        with_commas(line.divergent), counted(line.reached, "time"));
  }
  return text;
}

std::string where(const CheckReport& report, const std::string& target) {
  return target == "sim" ? "the simulator" : fmt::format("the GPU ({})", report.gpu);
}

std::string tell_other_sizes(const CheckReport& report, const Case& told) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<std::string> passing;
  std::int64_t failing = 0;
  // A single block covers one size by chance, not because it divides.
  bool all_divide = !told.launches.empty() && told.launches[0].block_threads() > 1;
  for (const Case& other : report.cases) {
    if (other.target != told.target || &other == &told) continue;
    failing += other.has_errors() ? 1 : 0;
    // A sample that shows no fault is no pass to set against a failure.
    if (other.has_errors() || other.sampled) continue;
    passing.push_back(format_size(other.size));
    for (std::size_t axis = 0; all_divide && axis < other.size.size(); ++axis) {
      const std::int64_t block = told.launches[0].block.at(axis);
      all_divide = block > 0 && other.size[axis] % block == 0;
    }
  }
  // That explains nothing if the size that failed divides evenly too.
  bool has_remainder = false;
  for (std::size_t axis = 0; all_divide && axis < told.size.size(); ++axis) {
    const std::int64_t block = told.launches[0].block.at(axis);
    has_remainder = has_remainder || (block > 0 && told.size[axis] % block != 0);
  }
  std::string text =
      failing > 0
          ? fmt::format("{} too. ", counted(failing, "other size") + (failing == 1 ? " fails" : " fail"))
          : "";
  if (passing.empty() || told.size.empty()) return text;
  const char* verb = passing.size() == 1 ? "passes" : "pass";
  if (told.size.size() == 1) text += passing.size() == 1 ? "Size " : "Sizes ";  // "1 passes" reads as a count
  if (passing.size() > kMostNamed)
    passing = {passing[0], passing[1], fmt::format("{} more", passing.size() - 2)};
  return text + fmt::format("{} {}{}.", listed(passing), verb,
                            has_remainder ? ": sizes that divide evenly hide this mistake" : "");
}

std::string tell_samples(const CheckReport& report) {
  const auto sizes = sampled_sizes(report);
  if (sizes.empty()) return {};
  return "\n" +
         paragraph(fmt::format("At {}, only the launch and some of its blocks were checked.", listed(sizes)));
}

std::string tell_pass(const CheckReport& report, bool colour) {
  const std::string& first_target = report.cases.front().target;
  const auto sizes = std::count_if(report.cases.begin(), report.cases.end(),
                                   [&](const Case& tried) { return tried.target == first_target; });
  std::string places = where(report, first_target);
  if (report.cases.back().target != first_target) places += " and on " + where(report, "gpu");
  std::string text = fmt::format("{} {} at {}, on {}\n", report.lab, tinted("passed", true, colour),
                                 counted(sizes, "size"), places);
  const auto warned = std::find_if(report.cases.begin(), report.cases.end(),
                                   [](const Case& tried) { return !tried.findings.empty(); });
  if (warned != report.cases.end()) text += render_findings(*warned);
  if (const Case& first = report.cases.front(); !first.launches.empty()) {
    // Lesson 10 is the first to explain requests and sectors.
    const bool with_traffic = !report.lesson.starts_with("lessons/0");
    std::string at = say_at_size(first.size, report.axes);
    at[0] = static_cast<char>(std::toupper(at[0]));
    text += fmt::format("\n  {}:", at);
    for (std::size_t told = 0; told < std::min(first.launches.size(), kMostLaunchesTold); ++told)
      text += tell_launch(first.launches[told], with_traffic);
  }
  text += tell_samples(report);
  if (report.sanitized) text += "\n  compute-sanitizer found nothing.\n";
  if (!report.unchecked.empty())
    text += "\n" + paragraph(fmt::format("Not checked{}: {}.",
                                         first_target == "sim"
                                             ? ", since the function copies or allocates whole arrays"
                                             : " without the simulator",
                                         listed(report.unchecked)));
  return text;
}

}  // namespace

bool stdout_takes_colour() {
  const char* refused = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (refused == nullptr || *refused == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string render_terminal(const CheckReport& report, bool colour) {
  constexpr std::size_t kMostLinesShown = 20;
  std::string text;
  const auto printed = split_lines(report.output);
  for (std::size_t at = 0; at < std::min(printed.size(), kMostLinesShown); ++at)
    text += "| " + printed[at] + "\n";
  if (printed.size() > kMostLinesShown) text += "| ... (your code printed more)\n";
  if (!printed.empty()) text += "\n";

  const Case* told = most_telling_case(report);
  if (told == nullptr) return text + tell_pass(report, colour);
  text += fmt::format("{} {}", report.lab, tinted("failed", false, colour));
  if (!told->size.empty()) text += " " + say_at_size(told->size, report.axes);
  if (told->launches.size() == 1) {
    const LaunchSummary& launch = told->launches[0];
    text += fmt::format(" (grid {}, block {})", format_size(launch.grid), format_size(launch.block));
  }
  text += fmt::format(", on {}\n{}", where(report, told->target), render_findings(*told));
  if (told->sampled)
    text += "\n" + paragraph("At this size only some of the blocks were run, so there may be more.");
  const std::string lab =
      report.typed_name.empty() ? report.lab.substr(0, report.lab.find('-')) : report.typed_name;
  if (const auto& small = report.small_case) {
    text += tell_small_case(*small, *told);
    if (!small->table.yours.empty())
      text += fmt::format("  To follow one element: ./gridwork explain {}{}\n", lab, report.typed_options);
  }
  text += "\n";
  const bool are_no_sides = report.axes.size() > 1 && report.axes[0] != "width" && !told->size.empty();
  const std::string order = are_no_sides ? fmt::format("Sizes are {}. ", fmt::join(report.axes, " x ")) : "";
  return text + paragraph(order + tell_other_sizes(report, *told)) +
         fmt::format("  Read {}, or ask: ./gridwork hint {}\n", lesson_to_read(report), lab);
}

std::string render_terminal(const RunReport& report, bool colour) {
  const auto errors =
      std::count_if(report.findings.begin(), report.findings.end(),
                    [](const Finding& finding) { return finding.severity == Severity::error; });
  const auto warnings = static_cast<std::int64_t>(report.findings.size()) - errors;
  std::string text = fmt::format("{} on the simulator: {}, {}",
                                 tinted(report.passed() ? "Passed" : "Failed", report.passed(), colour),
                                 counted(errors, "error"), counted(warnings, "warning"));
  if (report.program_exit) text += fmt::format("; the program exited with {}", *report.program_exit);
  text += "\n" + render_findings(report);
  if (!report.passed() && report.findings.empty()) {
    text += "\n" + paragraph(
                       "The simulator saw no fault in how memory was used. It cannot know the right values, "
                       "so look at the arithmetic.");
  }
  if (const auto lesson = report.findings.empty() ? "" : lesson_for(report.findings[0].cause);
      !lesson.empty()) {
    text += fmt::format("\n  Read {}\n", lesson);
  }
  if (report.explanation) return text + "\n" + render_terminal(*report.explanation);
  if (!report.launches.empty()) text += "\nLaunches\n";
  for (std::size_t at = 0; at < std::min(report.launches.size(), kMostLaunchesTold); ++at)
    text += tell_launch(report.launches[at]);
  if (report.launches.size() > kMostLaunchesTold) {
    text +=
        fmt::format("\n  ... and {} more, which --json lists.\n", report.launches.size() - kMostLaunchesTold);
  }
  return text;
}

}  // namespace gridwork
