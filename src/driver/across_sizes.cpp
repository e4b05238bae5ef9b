#include "driver/across_sizes.hpp"

#include <algorithm>
#include <utility>

#include "model/causes.hpp"
#include "model/size_range.hpp"

namespace gridwork {
namespace {

/// Whether, at every size, one of the grid's axes is about an extent divided by what a block spans. An extent
/// is an axis or the whole count, and a block spans some multiple of one of its sides or of its threads.
bool grid_follows_a_quotient(const std::vector<Case>& cases, const Case& failed) {
  constexpr std::int64_t kMostPerThread = 64;
  constexpr std::int64_t kMostRows = 65'535;  // A grid may rightly stop growing there.
  constexpr std::size_t kWhole = 3;
  const auto follows = [&](std::size_t extent, std::size_t axis, std::size_t side, std::int64_t per_thread) {
    return std::all_of(cases.begin(), cases.end(), [&](const Case& tried) {
      if (tried.launches.size() != 1 || tried.size.size() != failed.size.size()) return true;
      const LaunchSummary& launch = tried.launches[0];
      const std::int64_t length = extent < tried.size.size() ? tried.size[extent] : element_count(tried.size);
      const std::int64_t span = per_thread * (side == kWhole ? launch.block_threads() : launch.block[side]);
      if (span <= 0 || !launch.ran || launch.grid[axis] == kMostRows) return true;
      if (&tried == &failed) return length % span != 0 && launch.grid[axis] == length / span;
      // A smaller grid that passes has a limit of its own, and a loop.
      return std::abs(launch.grid[axis] - length / span) <= 1 ||
             (launch.grid[axis] < length / span && !tried.has_errors() && !failed.launches.empty() &&
              !failed.launches[0].ran);
    });
  };
  for (std::size_t extent = 0; extent <= failed.size.size(); ++extent) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      for (std::size_t side = 0; side <= kWhole; ++side) {
        for (std::int64_t per_thread = 1; per_thread <= kMostPerThread; ++per_thread) {
          if (follows(extent, axis, side, per_thread)) return true;
        }
      }
    }
  }
  return false;
}

bool some_size_names(const std::vector<Case>& cases, CauseId cause) {
  return std::any_of(cases.begin(), cases.end(), [&](const Case& tried) {
    return std::any_of(tried.findings.begin(), tried.findings.end(),
                       [&](const Finding& finding) { return finding.cause == id_of(cause); });
  });
}

/// A dropped or overrun tail is all that such a mistake can show, wherever the kernel runs.
bool only_tails_fail(const std::vector<Case>& cases) {
  return std::all_of(cases.begin(), cases.end(), [](const Case& tried) {
    const auto is_of_a_tail = [](const Finding& finding) {
      constexpr std::int64_t kWidestVector = 16;
      return finding.cause == id_of(CauseId::vector_tail) ||
             (finding.kind == Kind::missed && finding.count < kWidestVector) ||
             finding.kind == Kind::invalid_launch || finding.kind == Kind::lab_rule;
    };
    return !tried.has_errors() || std::any_of(tried.findings.begin(), tried.findings.end(), is_of_a_tail);
  });
}

/// Where a guard could be missing or one too wide, and is now known to be there.
void blame_the_guards_edge(std::vector<Case>& cases) {
  for (Case& tried : cases) {
    for (Finding& finding : tried.findings) {
      if (finding.or_cause != id_of(CauseId::guard_off_by_one)) continue;
      finding.cause = std::exchange(finding.or_cause, {});
      finding.explanation =
          "These threads are exactly one past the end: the guard lets one too many through.";
    }
  }
}

/// Where a guard could be missing or a size lack its sizeof, and another size has shown which.
void blame_the_size(std::vector<Case>& cases) {
  for (Case& tried : cases) {
    for (Finding& finding : tried.findings) {
      if (finding.or_cause == id_of(CauseId::size_without_sizeof))
        finding.cause = std::exchange(finding.or_cause, {});
    }
  }
}

void drop_causes(std::vector<Case>& cases, std::initializer_list<CauseId> refuted) {
  for (Case& tried : cases) {
    for (Finding& finding : tried.findings) {
      for (const CauseId cause : refuted) {
        if (finding.cause == id_of(cause)) finding.cause = finding.or_cause = finding.explanation = "";
      }
    }
  }
}

}  // namespace

void name_harmless_strays(std::vector<Case>& cases) {
  const auto is_stray = [](const Finding& finding) {
    return finding.kind == Kind::out_of_bounds && finding.thread;
  };
  const auto only_strays = [&](const Case& tried) {
    const auto is_other = [&](const Finding& finding) {
      return finding.severity == Severity::error && !is_stray(finding);
    };
    return !tried.has_errors() ||
           (tried.work && tried.work->right == tried.work->elements &&
            (tried.work->elements > 0 || tried.sampled) && tried.work->broken_rules.empty() &&
            std::none_of(tried.findings.begin(), tried.findings.end(), is_other));
  };
  if (cases.size() < 2 || !std::all_of(cases.begin(), cases.end(), only_strays)) return;
  for (Case& tried : cases) {
    for (Finding& finding : tried.findings) {
      if (!is_stray(finding) || !finding.cause.empty()) continue;
      finding.cause = id_of(CauseId::guard_missing);
      finding.explanation =
          "At every size the results are right if these accesses are left out, with 0 for a load. They need "
          "a guard of their own.";
    }
  }
}

void refute_causes(std::vector<Case>& cases) {
  if (some_size_names(cases, CauseId::guard_off_by_one)) blame_the_guards_edge(cases);
  if (some_size_names(cases, CauseId::size_without_sizeof)) blame_the_size(cases);
  if (!only_tails_fail(cases)) drop_causes(cases, {CauseId::vector_tail});
  for (Case& tried : cases) {
    for (Finding& finding : tried.findings) {
      if (finding.cause != id_of(CauseId::grid_rounded_down) || grid_follows_a_quotient(cases, tried))
        continue;
      finding.cause = id_of(CauseId::grid_too_small);
      finding.explanation = "The grid has too few blocks to reach them.";
    }
  }
}

void correct_causes(std::vector<Case>& cases, suspect::Cures cure) {
  using enum CauseId;
  // These ask for more code.
  drop_causes(cases,
              {barrier_missing, syncwarp_missing, barrier_across_blocks, barrier_in_branch, update_not_atomic,
               zeroed_in_the_kernel, total_not_zeroed, absent_lane, stored_by_every_thread});
  // These blame the kernel.
  if (cure == suspect::Cures::launch_order)
    drop_causes(cases, {wrong_stride, wrong_block_step, wrong_loop_stride, wrong_fold, guard_missing,
                        guard_off_by_one, guard_flat_index_only, guard_axes_swapped, neighbour_past_edge});
  if (cure == suspect::Cures::loose_comparison) blame_the_guards_edge(cases);
}

}  // namespace gridwork
