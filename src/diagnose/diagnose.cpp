#include <fmt/core.h>

#include "diagnose/causes.hpp"

namespace gridwork {
namespace {

bool is_about_indexing(const Evidence& evidence) {
  return evidence.launch != nullptr && evidence.buffer != nullptr && evidence.buffer->space != Space::local &&
         !evidence.elements.empty() &&
         evidence.is({FaultType::stray_read, FaultType::stray_write, FaultType::overlap,
                      FaultType::same_value_overlap, FaultType::unwritten_copied, FaultType::uninitialized,
                      FaultType::race});
}

std::optional<Cause> own_cause(const Evidence& evidence, const std::vector<Evidence>& all, const Trace& trace,
                               const DiagnosisOptions& options) {
  if (evidence.type == FaultType::host_pointer) return host_member_cause(evidence);
  if (auto cause = size_cause(evidence, trace)) return cause;
  if (auto cause = total_cause(evidence)) return cause;
  if (evidence.is({FaultType::empty_launch, FaultType::block_too_large, FaultType::grid_too_large}))
    return launch_cause(evidence, options);
  if (evidence.is({FaultType::barrier_skipped, FaultType::barrier_diverged, FaultType::warp_diverged})) {
    return Cause{CauseId::barrier_in_branch,
                 "Only some threads get to this point. Let every thread reach the barrier, and guard the "
                 "work before and after it."};
  }
  if (evidence.type == FaultType::absent_lane) {
    return Cause{
        CauseId::absent_lane,
        "That value is undefined. Keep every lane in the shuffle, with a value that changes nothing, "
        "or use the result only if the other lane exists."};
  }
  if (evidence.type == FaultType::use_after_free) {
    return particular_cause(
        CauseId::use_after_free,
        fmt::format("It was freed at {}.", name_line(evidence.buffer->freed_at, evidence.site)));
  }
  if (!is_about_indexing(evidence)) return std::nullopt;
  // A buffer may be larger than its data. Only the kernel's arguments, or the host's use, say that it is not.
  if (evidence.holds_garbage && evidence.severity == Severity::warning &&
      !arguments_give(*evidence.launch, evidence.expected.count()))
    return std::nullopt;
  if (auto cause = index_cause(evidence)) return cause;
  if (evidence.type == FaultType::unwritten_copied) return coverage_cause(evidence);
  // Places that a counter hands out can equal the threads' own numbers by chance.
  if (evidence.type == FaultType::stray_write && evidence.launch->uses_atomic_results) return std::nullopt;
  return evidence.is({FaultType::uninitialized, FaultType::race}) ? std::nullopt : guard_cause(evidence, all);
}

/// Threads that left before a barrier explain the shared memory that their block found unset, and their
/// races.
bool follows_from_skipping(const Evidence& evidence, const Evidence& skipped) {
  if (skipped.type != FaultType::barrier_skipped ||
      !evidence.is({FaultType::uninitialized, FaultType::race}) || evidence.launch != skipped.launch ||
      evidence.buffer->space != Space::shared)
    return false;
  const std::int64_t block = volume(evidence.launch->block);
  const auto left = [&](std::int64_t thread) { return skipped.elements.covers(thread, thread + 1); };
  return std::all_of(evidence.accesses.begin(), evidence.accesses.end(), [&](const FaultyAccess& access) {
    if (evidence.type == FaultType::race) return left(access.thread) || left(access.other_thread);
    const RangeSet own_block(access.thread / block * block, (access.thread / block + 1) * block);
    return own_block.without(skipped.elements) != own_block;
  });
}

/// One mistake shows in several ways: the same threads stray in every buffer, and race where they overlap.
bool shares_cause(const Evidence& unexplained, const Evidence& explained, const Cause& cause) {
  if (follows_from_skipping(unexplained, explained)) return true;
  if (!is_about_indexing(unexplained) || !is_about_indexing(explained) ||
      unexplained.launch != explained.launch)
    return false;
  if (unexplained.buffer != explained.buffer) return false;
  if (cause.id == CauseId::index_overflow || cause.id == CauseId::axes_swapped ||
      cause.id == CauseId::size_without_sizeof || cause.id == CauseId::guard_axes_swapped)
    return true;
  const bool clash = unexplained.is({FaultType::race, FaultType::overlap, FaultType::same_value_overlap});
  return clash && unexplained.elements.without(explained.elements).empty();
}

std::vector<std::optional<Cause>> find_causes(const std::vector<Evidence>& all, const Trace& trace,
                                              const DiagnosisOptions& options) {
  std::vector<std::optional<Cause>> causes;
  causes.reserve(all.size());
  for (const Evidence& evidence : all) causes.push_back(own_cause(evidence, all, trace, options));
  const auto spread = [&] {
    for (std::size_t to = 0; to < all.size(); ++to) {
      for (std::size_t from = 0; from < all.size() && !causes[to]; ++from) {
        if (causes[from] && shares_cause(all[to], all[from], *causes[from])) causes[to] = causes[from];
      }
    }
  };
  spread();
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (!causes[at] && all[at].type == FaultType::race) causes[at] = race_cause(all[at], trace);
  }
  spread();
  // A guard with its extents swapped is too strict on one axis, and seems to be missing on the other.
  for (std::size_t from = 0; from < all.size(); ++from) {
    for (std::size_t to = 0;
         to < all.size() && causes[from] && causes[from]->id == CauseId::guard_axes_swapped; ++to) {
      if (causes[to] && causes[to]->id == CauseId::guard_missing && all[to].launch == all[from].launch)
        causes[to] = causes[from];
    }
  }
  // One mistake of one launch gets one explanation, unless that would quote another buffer's pitch.
  for (std::size_t to = 0; to < all.size(); ++to) {
    for (std::size_t from = 0; from < to && causes[to]; ++from) {
      const bool same = causes[from] && causes[from]->id == causes[to]->id &&
                        all[from].launch == all[to].launch && all[from].shape.pitch == all[to].shape.pitch;
      if (same && !causes[to]->is_particular) causes[to]->explanation = causes[from]->explanation;
    }
  }
  return causes;
}

}  // namespace

Outcome diagnose(const Trace& trace, const DiagnosisOptions& options) {
  constexpr std::size_t kMostFindings = 200;
  Outcome outcome;
  if (options.stop) outcome.findings.push_back(*options.stop);
  if (const auto& refused = trace.refused_allocation) {
    const auto place = locate(refused->first);
    outcome.findings.push_back(
        {.kind = Kind::unsupported,
         .severity = Severity::warning,
         .message = fmt::format("An allocation of {} bytes failed. The simulator has {} GiB of device memory "
                                "in all, or less in a browser or under ulimit -v.",
                                refused->second, kDeviceMemory >> 30),
         .file = place.file,
         .line = place.line});
  }

  auto all = gather_evidence(trace, options);
  std::stable_sort(all.begin(), all.end(), [](const Evidence& a, const Evidence& b) {
    return std::pair(a.severity, a.type == FaultType::stray_read) <
           std::pair(b.severity, b.type == FaultType::stray_read);
  });
  all.resize(std::min(all.size(), kMostFindings));
  const auto causes =
      options.finds_causes ? find_causes(all, trace, options) : std::vector<std::optional<Cause>>(all.size());
  for (std::size_t at = 0; at < all.size(); ++at) {
    Finding& finding = outcome.findings.emplace_back(word_finding(all[at]));
    if (!causes[at]) continue;
    finding.cause = id_of(causes[at]->id);
    finding.explanation = causes[at]->explanation;
    if (const auto alternative = causes[at]->alternative) finding.or_cause = id_of(*alternative);
    if (finding.kind == Kind::missed && causes[at]->site != nullptr) {
      finding.file = locate(causes[at]->site).file;
      finding.line = locate(causes[at]->site).line;
    }
  }
  std::stable_sort(outcome.findings.begin(), outcome.findings.end(), [](const Finding& a, const Finding& b) {
    return std::tie(a.severity, a.kind) < std::tie(b.severity, b.kind);
  });
  outcome.launches = summarize_launches(trace);
  outcome.maps = map_coverage(trace, all, options);
  return outcome;
}

}  // namespace gridwork
