#include "report/html.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/causes.hpp"
#include "report/html_parts.hpp"
#include "support/files.hpp"
#include "support/installation.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

constexpr std::size_t kPageBytes = 4'900'000;
constexpr std::size_t kFindingBytes = 150'000;
constexpr std::size_t kLaunchBytes = 150'000;
constexpr const char* kSampledNote =
    "<p>This size is too large to run whole, so only some of its blocks were run. The findings and the "
    "counts are of those blocks.</p>\n";

std::string page_file(const char* name) { return read_file(shared_resource("report") / name); }

std::string case_name(const CheckReport& report, const Case& tried) {
  return (tried.size.empty() ? "" : "at " + format_size(tried.size) + ", ") +
         (tried.target == "sim" ? "on the simulator" : "on the GPU (" + html::clipped(report.gpu) + ")");
}

/// The case that a page opens on: the most telling failure, or else one with a warning, or else the first.
std::size_t opening_case(const CheckReport& report) {
  if (const Case* failed = most_telling_case(report))
    return static_cast<std::size_t>(failed - report.cases.data());
  for (std::size_t at = 0; at < report.cases.size(); ++at) {
    if (!report.cases[at].findings.empty()) return at;
  }
  return 0;
}

std::string samples_html(const CheckReport& report) {
  const auto sizes = sampled_sizes(report);
  return sizes.empty() ? ""
                       : fmt::format("<p>At {}, only the launch and some of its blocks were checked.</p>\n",
                                     listed(sizes));
}

std::string lab_verdict(const CheckReport& report) {
  if (report.cases.empty()) return html::verdict(false, "before anything ran");
  const Case& told = report.cases[opening_case(report)];
  std::int64_t sizes = 0;
  std::int64_t failures = 0;
  for (const Case& tried : report.cases) {
    sizes += tried.target == told.target ? 1 : 0;
    failures += tried.target == told.target && tried.has_errors() ? 1 : 0;
  }
  if (!report.passed()) {
    return html::verdict(false,
                         case_name(report, told) +
                             (sizes > 1 ? fmt::format(". Sizes that fail: {} of {}.", failures, sizes) : ""));
  }
  const auto where = [&](const Case& tried) { return case_name(report, {{}, {}, tried.target}); };
  const bool both = report.cases.front().target != report.cases.back().target;
  return html::verdict(true, fmt::format("at {}, {}{}", counted(sizes, "size"), where(report.cases.front()),
                                         both ? " and " + where(report.cases.back()) : "")) +
         samples_html(report) +
         (report.unchecked.empty()
              ? ""
              : fmt::format("<p>Not checked{}: {}.</p>\n",
                            report.cases.front().target == "sim" ? "" : " without the simulator",
                            html::clipped(listed(report.unchecked))));
}

std::string reading(std::string_view lesson) {
  return lesson.empty() ? "" : fmt::format("<p>Read <code>{}</code>.</p>\n", html::clipped(lesson));
}

/// Puts the map between the two halves of a page, and gives it the bytes that they leave.
std::string page_with_map(const std::string& title, const std::string& above, const std::string& below,
                          const std::vector<const Outcome*>& outcomes, std::size_t opening) {
  std::string body =
      fmt::format("<h1>{}</h1>\n{}{}{}", html::clipped(title), above, page_file("map.html"), below);
  std::string scripts = "<script>\n";
  for (const char* name : {"map-data.js", "map-regions.js", "map-words.js", "map-shared.js", "map-cells.js",
                           "map-paint.js", "map-view.js", "report.js"})
    scripts += page_file(name);
  const std::size_t used = html_page(title, body).size() + scripts.size();
  return html_page(
      title,
      fmt::format("{}<script type=\"application/json\" id=\"maps\">{}</script>\n{}</script>\n", body,
                  html::map_data(outcomes, opening, kPageBytes - std::min(used, kPageBytes)), scripts));
}

}  // namespace

std::string findings_html(const CheckReport& report) {
  return lab_verdict(report) +
         (report.cases.empty() ? ""
                               : html::findings(report.cases[opening_case(report)].findings, kFindingBytes));
}

std::string html_page(std::string_view title, std::string_view body) {
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" "
      "content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
      "<title>{}</title>\n<style>\n{}</style>\n<main>\n{}</main>\n</html>\n",
      html::clipped(title), page_file("report.css"), body);
}

std::string render_html(const CheckReport& report) {
  const std::size_t opening = opening_case(report);
  std::vector<const Outcome*> outcomes;
  std::string choices;
  std::string findings;
  std::string launches;
  for (const Case& tried : report.cases) {
    const bool opens = outcomes.size() == opening;
    const std::size_t share = opens ? 1 : report.cases.size();
    const auto section =
        fmt::format("<section data-case=\"{}\"{}>\n", outcomes.size(), opens ? "" : " hidden");
    choices += fmt::format("<option{}>{} {}{}{}</option>\n", opens ? " selected" : "",
                           tried.has_errors() ? "✗" : "✓", format_size(tried.size),
                           tried.target == "sim" ? "" : " on the GPU", tried.sampled ? " (sampled)" : "");
    findings += section + (tried.sampled ? kSampledNote : "") +
                html::findings(tried.findings, kFindingBytes / share) +
                (tried.findings.empty() ? "<p>No findings at this size.</p>\n" : "") + "</section>\n";
    launches += section + html::launches(tried.launches, kLaunchBytes / share) + "</section>\n";
    outcomes.push_back(&tried);
  }
  const auto chooser =
      fmt::format("<p class=\"controls\"{}><label>Size <select id=\"case\">\n{}</select></label></p>\n",
                  outcomes.size() > 1 ? "" : " hidden", choices);
  const auto advice = (report.small_case ? html::small_case(*report.small_case) : "") +
                      (report.passed() ? "" : reading(lesson_to_read(report)));
  return page_with_map(report.lab, lab_verdict(report) + chooser + findings + advice,
                       launches + html::output("Output", report.output), outcomes, opening);
}

std::string render_html(const RunReport& report) {
  const auto errors =
      std::count_if(report.findings.begin(), report.findings.end(),
                    [](const Finding& finding) { return finding.severity == Severity::error; });
  const auto warnings = static_cast<std::int64_t>(report.findings.size()) - errors;
  std::string above = html::verdict(
      report.passed(),
      fmt::format(
          "on the simulator: {}, {}{}", counted(errors, "error"), counted(warnings, "warning"),
          report.program_exit ? fmt::format("; the program exited with {}", *report.program_exit) : ""));
  if (!report.findings.empty()) {
    above += html::findings(report.findings, kFindingBytes) + reading(lesson_for(report.findings[0].cause));
  } else if (!report.passed()) {
    above += "<p>The simulator saw no fault in how memory was used. It cannot know the right values.</p>\n";
  }
  std::string title = report.launches.empty() ? "" : report.launches[0].file;
  if (title.empty() && !report.findings.empty()) title = report.findings[0].file;
  return page_with_map(title.empty() ? "gridwork run" : title, above,
                       html::launches(report.launches, kLaunchBytes) + html::output("Output", report.out) +
                           html::output("Standard error", report.err),
                       {&report}, 0);
}

}  // namespace gridwork
