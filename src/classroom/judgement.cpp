#include "classroom/judgement.hpp"

#include <algorithm>

namespace gridwork::classroom {
namespace {

CriterionIndex criterion_of(Kind kind) {
  switch (kind) {
    case Kind::missed:
    case Kind::invalid_launch:
      return kCoverage;
    case Kind::out_of_bounds:
    case Kind::host_pointer:
    case Kind::misaligned:
      return kBounds;
    case Kind::overlap:
    case Kind::race:
    case Kind::uninitialized:
    case Kind::barrier:
      return kConflicts;
    case Kind::lab_rule:
      return kRules;
    default:
      return kValues;
  }
}

SizeResult result_of(const Case& tried) {
  if (!tried.has_errors()) return {1, 1};
  const WorkDone work = tried.work.value_or(WorkDone());
  SizeResult result{.broken_rules = work.broken_rules};
  for (const Finding& finding : tried.findings) {
    if (finding.severity != Severity::error) continue;
    result.faults[criterion_of(finding.kind)] += std::max<std::int64_t>(1, finding.count.value_or(1));
    // A plain CHECK of the lab's test is known only by its finding.
    if (finding.kind == Kind::lab_rule) result.broken_rules.try_emplace(finding.explanation, 1);
  }
  result.faults[kValues] = std::max(result.faults[kValues], work.written - work.right);
  result.faults[kRules] = static_cast<std::int64_t>(result.broken_rules.size());

  if (std::find(tried.size.begin(), tried.size.end(), 0) != tried.size.end()) {
    result.written = result.right = result.faults[kCoverage] == 0 ? 1 : 0;
  } else if (work.elements > 0 &&
             (work.computed || (!work.needs_computing && 2 * work.right > work.written))) {
    // Where the task itself is to copy or to fill, an attempt is known by being mostly right.
    const auto elements = static_cast<double>(work.elements);
    result.right = static_cast<double>(work.right) / elements;
    result.written = work.computed ? static_cast<double>(work.written) / elements : result.right;
  }
  return result;
}

/// Only without the sandbox can an answer include that file at all.
bool launches_from_a_solution(const Case& tried) {
  return std::any_of(tried.launches.begin(), tried.launches.end(), [](const LaunchSummary& launch) {
    return launch.file.find("/solutions/") != std::string::npos;
  });
}

/// Each of these tests stays false, or becomes false, when the answer passes one more size.
Forfeit forfeit_of(const CheckReport& report, const std::vector<SizeResult>& results,
                   const Sizes& published) {
  const auto& cases = report.cases;
  const auto somewhere = [&](const auto& test) { return std::any_of(cases.begin(), cases.end(), test); };
  const auto found = [&](Kind kind) {
    return somewhere([&](const Case& tried) {
      return std::any_of(tried.findings.begin(), tried.findings.end(), [&](const Finding& finding) {
        return finding.severity == Severity::error && finding.kind == kind;
      });
    });
  };
  const auto in_work = [&](auto field) {
    return somewhere([&](const Case& tried) { return tried.work && (*tried.work).*field; });
  };
  if (found(Kind::compile_error)) return {"compile-error", "It does not compile."};
  if (found(Kind::unsupported)) return {"unsupported", "It uses something that the simulator lacks."};
  if (found(Kind::timeout)) return {"timeout", "It ran out of time."};
  if (somewhere(launches_from_a_solution)) return {"includes-solution", "It includes the solution's file."};
  if (report.passed()) return {};
  if (found(Kind::crash) || cases.size() < published.size())
    return {"crash", "It stopped before every size was checked."};
  if (in_work(&WorkDone::bypassed_grid))
    return {"not-on-the-grid", "The host or a loop does the work that is meant for the grid."};
  if (!in_work(&WorkDone::elements))
    return {"not-measured", "Its output could not be read, as happens when it frees the caller's arrays."};

  const bool computes = in_work(&WorkDone::computed) || !in_work(&WorkDone::needs_computing);
  // A stray load gives 0, so a real attempt with too small an array can seem to write a constant.
  const auto fills_output = [](const Case& tried) {
    return tried.work && tried.work->needs_computing && tried.work->elements > 1 &&
           2 * tried.work->written > tried.work->elements && result_of(tried).faults[kBounds] == 0;
  };
  if (!computes && somewhere(fills_output))
    return {"not-attempted", "It writes a constant, or a copy of its input."};

  bool has_private = false;
  bool works_in_private = false;
  bool passes_published = true;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const bool is_private = std::find(published.begin(), published.end(), cases[at].size) == published.end();
    has_private |= is_private;
    works_in_private |= is_private && results[at].written > 0;
    passes_published &= is_private || !cases[at].has_errors();
  }
  if (computes && (works_in_private || !has_private)) return {};
  if (passes_published)
    return {"published-sizes-only", "It works at the published sizes, and computes nothing at the others."};
  return {"too-little", "At the sizes drawn for grading, its kernels compute none of the output."};
}

}  // namespace

std::size_t Judgement::sizes_holding(std::size_t criterion) const {
  return std::count_if(sizes.begin(), sizes.end(),
                       [&](const SizeResult& size) { return size.faults.at(criterion) == 0; });
}

Judgement judge(const CheckReport& report, const Sizes& published) {
  Judgement judgement;
  const auto limits = std::count_if(report.cases.begin(), report.cases.end(),
                                    [](const Case& tried) { return tried.from_range; });
  for (const Case& tried : report.cases)
    judgement.sizes.emplace_back(result_of(tried)).weight =
        tried.from_range ? 1 / static_cast<double>(limits) : 1;
  judgement.forfeit = forfeit_of(report, judgement.sizes, published);
  if (!judgement.forfeit.id.empty()) return judgement;
  bool all_so_far = true;
  for (std::size_t at = 0; at < kCriteria.size(); ++at) {
    const bool holds = judgement.sizes_holding(at) == judgement.sizes.size();
    all_so_far &= holds;
    judgement.met[at] = at < kValues ? holds : all_so_far;
  }
  return judgement;
}

}  // namespace gridwork::classroom
