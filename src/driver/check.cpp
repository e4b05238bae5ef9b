#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "compile/compile.hpp"
#include "driver/built_answer.hpp"
#include "driver/internal.hpp"
#include "driver/investigate.hpp"
#include "report/channel.hpp"
#include "report/sources.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

void sanitize(const Process& process, const CheckRequest& request, CheckReport& report) {
  auto sanitizer = find_program(find_nvcc().value_or("").replace_filename("compute-sanitizer"));
  if (!sanitizer) sanitizer = find_program("compute-sanitizer");
  if (!sanitizer) return;
  try {
    auto complaint = sanitizer_complaint(*sanitizer, process);
    report.sanitized = true;
    if (!complaint) return;
    complaint->file = request.file.string();
    report.cases.push_back({{{*complaint}}, {}, "gpu"});
  } catch (const Refusal& refusal) {
    std::fprintf(stderr, "compute-sanitizer was left out: %s\n", refusal.what());
  }
}

/// @throws Refusal if the GPU cannot be used, and the simulator has not checked the answer either
void check_on_gpu(const CheckRequest& request, CheckReport& report) {
  const BuiltAnswer answer(request, "gpu");
  if (const std::string why = answer.compiled().has_errors() ? why_nvcc_cannot_build() : ""; !why.empty()) {
    if (report.cases.empty())
      throw Refusal(fmt::format("cannot check on the GPU ({}): {}", find_gpu().detail, why));
    return fmt::print(stderr, "The GPU ({}) was left out: {}\n", find_gpu().detail, why);
  }
  report.gpu = find_gpu().detail;
  answer.check(report);
  // Large sizes would take its tools minutes.
  if (report.passed()) sanitize(answer.runner(false), request, report);
}

/// @throws Refusal
void require_size_in_range(const CheckRequest& request) {
  if (request.size.empty() || request.range.holds(request.size)) return;
  if (request.range.axes.empty())
    throw Refusal(fmt::format(
        "{} states no range of sizes in its lab.yaml, so only its own sizes can be checked", request.lab));
  throw Refusal(fmt::format("{} is outside the range of {}: {}", format_size(request.size), request.lab,
                            request.range.describe()));
}

CheckReport empty_report(const CheckRequest& request) {
  CheckReport report{.lab = request.lab, .lesson = request.lesson, .typed_name = request.typed_name};
  for (const SizeRange::Axis& axis : request.range.axes) report.axes.push_back(axis.name);
  return report;
}

}  // namespace

CheckReport check_lab(const CheckRequest& request) {
  constexpr std::int64_t kLargestOnAGpu = 1 << 26;
  require_size_in_range(request);
  const bool fits_a_gpu = element_count(request.size) <= kLargestOnAGpu;
  const bool simulate = request.targets == Targets::simulator ||
                        (request.targets == Targets::available && (has_simulator() || !find_gpu().usable));
  if (request.targets == Targets::gpu && !find_gpu().usable) {
    throw Refusal(fmt::format("cannot check on a GPU: {}. Without --target gpu, the simulator checks it.",
                              find_gpu().detail));
  }
  if (!simulate && !fits_a_gpu)
    throw Refusal(fmt::format("on a GPU a size may have {} elements. The simulator samples larger ones",
                              with_commas(kLargestOnAGpu)));
  CheckReport report = empty_report(request);
  if (simulate) {
    require_simulator();
    const BuiltAnswer answer(request, "sim");
    request.investigates ? check_and_investigate(answer, request, report) : answer.check(report);
  }
  if (request.targets != Targets::simulator && (!simulate || report.passed()) && fits_a_gpu &&
      find_gpu().usable) {
    check_on_gpu(request, report);
  }
  if (!simulate) {
    report.unchecked.insert(
        report.unchecked.begin(),
        {"elements written twice", "reads of unset shared memory", "the lab's own rules"});
    if (!report.sanitized) report.unchecked.insert(report.unchecked.end(), {"stray reads", "races"});
  }
  for (Case& tried : report.cases) attach_sources(tried);
  return report;
}

std::variant<Explanation, CheckReport> explain_lab(const CheckRequest& request, const Extents& position) {
  require_size_in_range(request);
  require_simulator();
  const BuiltAnswer answer(request, "sim");
  CheckReport report = empty_report(request);
  answer.check(report);
  const Case* told = most_telling_case(report);
  if (told != nullptr && !can_be_replayed(*told)) {
    for (Case& tried : report.cases) attach_sources(tried);
    return report;
  }
  // A position that the learner has read off a verdict belongs to that verdict's size.
  Extents size = told != nullptr ? told->size : report.cases[0].size;
  if (told != nullptr && request.size.empty() && position.empty())
    size = narrow_down(answer, request, report).size;
  Json task{{"task", "explain"}, {"size", size}};
  if (!position.empty()) task["at"] = position;
  const Json result = answer.ask(task);
  if (result.is_null()) throw Refusal("the code did not finish when it was run again");
  auto explanation = result.get<Explanation>();
  explanation.lab = request.lab;
  attach_sources(explanation);
  return explanation;
}

}  // namespace gridwork
