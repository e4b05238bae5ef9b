#include "driver/investigate.hpp"

#include <nlohmann/json.hpp>

#include "diagnose/threads.hpp"
#include "driver/across_sizes.hpp"
#include "driver/suspect_search.hpp"
#include "model/causes.hpp"
#include "support/parallel.hpp"

namespace gridwork {
namespace {

Case& told_case(CheckReport& report) { return report.cases[most_telling_case(report) - report.cases.data()]; }

/// If a verdict is about values, its small case should have some to show.
bool has_bad_values(const Case& tried) {
  return std::any_of(tried.findings.begin(), tried.findings.end(), [](const Finding& finding) {
    return finding.severity == Severity::error &&
           (finding.kind == Kind::missed || finding.kind == Kind::wrong_value);
  });
}

/// Whether a kernel ran out of time at a size that is small enough to try edits at.
bool is_endless(const Case& failed, const CheckRequest& request) {
  return failed.findings.at(0).kind == Kind::timeout && !failed.size.empty() && !request.range.axes.empty() &&
         element_count(failed.size) <= 100'000 && !failed.launches.empty() && !failed.launches.back().ran;
}

bool may_have_a_suspect(const Case& failed, const CheckRequest& request) {
  // An edit can only hide an empty launch, by adding a block.
  if (failed.findings.at(0).cause == id_of(CauseId::empty_grid)) return false;
  return can_be_replayed(failed) || is_endless(failed, request);
}

/// Which thread of a case's only launch a finding names.
std::optional<std::int64_t> thread_named(const Case& tried, const Finding& finding) {
  if (!finding.block || !finding.thread || tried.launches.size() != 1 || tried.launches[0].times != 1)
    return std::nullopt;
  return thread_number(tried.launches[0].grid, tried.launches[0].block, *finding.block, *finding.thread);
}

}  // namespace

bool can_be_replayed(const Case& failed) {
  const Kind kind = failed.findings.at(0).kind;
  return !failed.size.empty() && kind != Kind::compile_error && kind != Kind::unsupported &&
         kind != Kind::timeout;
}

SmallCase narrow_down(const BuiltAnswer& answer, const CheckRequest& request, CheckReport& report) {
  Case& told = told_case(report);
  Finding& finding = told.findings[0];
  Extents smallest = told.size;
  int failures = 0;
  for (const Case& tried : report.cases) {
    if (!tried.has_errors() || !can_be_replayed(tried)) continue;
    ++failures;
    if (element_count(tried.size) < element_count(smallest) &&
        (has_bad_values(tried) || !has_bad_values(told)))
      smallest = tried.size;
  }
  // A budget that is set for one size says nothing of the others.
  const bool shrinks =
      request.size.empty() && (failures > 1 || finding.kind != Kind::lab_rule || told.sampled);
  Json task{{"task", "narrow"},
            {"told_size", told.size},
            {"failing_size", smallest},
            {"shrinks", shrinks},
            {"needs_bad_values", has_bad_values(told)},
            {"finding", finding}};
  if (const auto thread = thread_named(told, finding)) task["thread"] = *thread;
  const Json result = answer.ask(task);
  SmallCase small{smallest};
  if (result.contains("variables")) result["variables"].get_to(finding.variables);
  if (result.contains("size")) result["size"].get_to(small.size);
  if (result.contains("table")) result["table"].get_to(small.table);
  return small;
}

void check_and_investigate(const BuiltAnswer& answer, const CheckRequest& request, CheckReport& report) {
  // The edits are compiled while the later sizes run.
  std::future<std::unique_ptr<SuspectSearch>> search;
  const auto prepare_search = [&] {
    if (!search.valid())
      search = std::async(kAlongside, [&] { return std::make_unique<SuspectSearch>(request); });
  };
  answer.check(report, [&](const Case& failed) {
    if (may_have_a_suspect(failed, request)) prepare_search();
  });
  if (report.passed()) return;
  const bool is_replayed = can_be_replayed(told_case(report));
  const bool is_searched = may_have_a_suspect(told_case(report), request);
  if (is_searched) prepare_search();
  if (is_replayed) report.small_case = narrow_down(answer, request, report);
  if (!is_searched) return;
  // Of several faults, the later ones in the file tend to follow from the earliest.
  int line = told_case(report).findings[0].line;
  for (const Finding& finding : told_case(report).findings) {
    if (finding.severity == Severity::error && finding.line > 0) line = std::min(line, finding.line);
  }
  const auto searcher = search.get();
  const auto edit = searcher->find(report, line, !is_replayed);
  if (!edit) return name_harmless_strays(report.cases);
  correct_causes(report.cases, edit->changes[0].cures);
  Finding& finding = told_case(report).findings[0];
  finding.suspect = searcher->suspect_at(edit->changes[0]);
  if (edit->changes.size() > 1) finding.second_suspect = searcher->suspect_at(edit->changes[1]);
}

}  // namespace gridwork
