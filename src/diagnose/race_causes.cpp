// Why threads race, judged by who they are and by which of the two accesses comes first in the program.
#include <fmt/core.h>

#include "diagnose/causes.hpp"

namespace gridwork {
namespace {

/// Whether the two threads of every race lie in the same run of this many.
bool all_pairs_share(const Evidence& race, std::int64_t threads) {
  const std::int64_t block = volume(race.launch->block);
  return std::all_of(race.accesses.begin(), race.accesses.end(), [&](const FaultyAccess& access) {
    return access.thread / block == access.other_thread / block &&
           access.thread % block / threads == access.other_thread % block / threads;
  });
}

/// One warp of a larger block works alone, where __syncthreads() would wait for the others in vain.
bool is_one_warps_work(const Evidence& race) {
  const std::int64_t block = volume(race.launch->block);
  const auto in_that_warp = [&](const FaultyAccess& access) {
    return access.thread % block / kWarpSize == race.lowest.thread % block / kWarpSize;
  };
  // The last steps of a block's reduction involve one warp too, but there all the warps go round the loop.
  const auto others_come_too = [&](const Traffic& traffic) {
    const auto is_at = [&](const FaultyAccess& access) {
      return locate(traffic.site) == locate(access.site) || locate(traffic.site) == locate(access.other_site);
    };
    return traffic.buffer == race.buffer && std::any_of(race.accesses.begin(), race.accesses.end(), is_at) &&
           traffic.warps != 1U << race.lowest.thread % block / kWarpSize;
  };
  return block > kWarpSize && all_pairs_share(race, kWarpSize) &&
         std::all_of(race.accesses.begin(), race.accesses.end(), in_that_warp) &&
         std::none_of(race.launch->traffic.begin(), race.launch->traffic.end(), others_come_too);
}

std::string where_the_barrier_belongs(const Evidence& race, const char* barrier) {
  if (race.follows_a_read && locate(race.site) == locate(race.other_site)) {
    return fmt::format(
        "In this statement, one thread reads what another overwrites. Read into a variable, call {0}, "
        "store, and call {0} again.",
        barrier);
  }
  if (!race.follows_a_write) {
    return fmt::format(
        "The write at {} replaces values that other threads may not have read yet at {}. Put {} "
        "after that read, before the memory is used again.",
        name_line(race.site, race.site), name_line(race.other_site, race.site), barrier);
  }
  return fmt::format(
      "There is no barrier between the write and the read. Threads of a block run in any order: put {} "
      "between them{}.",
      barrier, race.follows_a_read ? ", and again after the read, before the memory is written again" : "");
}

}  // namespace

std::optional<Cause> race_cause(const Evidence& race, const Trace& trace) {
  const LaunchRecord& launch = *race.launch;
  // Both threads stored to the very element that the read found, so this is an update of it.
  const std::int64_t byte = race.lowest.offset * race.buffer->element_size();
  const auto overlap = std::find_if(trace.faults.begin(), trace.faults.end(), [&](const Fault& fault) {
    return fault.type == FaultType::overlap && fault.buffer == race.buffer && fault.launch == &launch &&
           !fault.bytes.within(byte, byte + race.buffer->element_size()).empty();
  });
  if (overlap != trace.faults.end() && overlap->follows_a_read &&
      locate(race.site) == locate(race.other_site)) {
    return Cause{
        CauseId::update_not_atomic,
        std::string("Several threads read, change and store the same element, so updates get lost. Give each "
                    "element to one thread, or use an atomic.") +
            (launch.uses_atomic_results
                 ? " If a lock guards it, call __threadfence() after taking the lock and before releasing it."
                 : "")};
  }
  // Where the stores race with each other from the start, a barrier before the read would not help.
  if (overlap != trace.faults.end() && locate(overlap->site) == locate(overlap->other_site))
    return std::nullopt;
  // Threads that also leave the array, or its part that is set, have a wrong index or guard, which no barrier
  // would put right.
  RangeSet bytes_raced_for;
  for (const Fault& fault : trace.faults) {
    if (fault.type == FaultType::race && fault.buffer == race.buffer) bytes_raced_for.add(fault.bytes);
  }
  const auto strays = [&](const Fault& fault) {
    return fault.buffer == race.buffer && fault.launch == &launch &&
           locate(fault.site) == locate(race.site) &&
           (fault.type == FaultType::stray_read || fault.type == FaultType::stray_write ||
            (fault.type == FaultType::uninitialized && !fault.bytes.without(bytes_raced_for).empty() &&
             locate(race.site) == locate(race.other_site)));
  };
  if (std::any_of(trace.faults.begin(), trace.faults.end(), strays)) return std::nullopt;
  if (race.buffer->space != Space::shared) {
    const auto in_one_block = [&](const FaultyAccess& access) {
      return access.thread / volume(launch.block) == access.other_thread / volume(launch.block);
    };
    if (!race.spans_a_barrier || launch.uses_atomic_results || overlap != trace.faults.end() ||
        std::any_of(race.accesses.begin(), race.accesses.end(), in_one_block))
      return std::nullopt;
    return Cause{CauseId::barrier_across_blocks,
                 "These threads are in different blocks, and __syncthreads() waits only for a thread's own "
                 "block. All blocks are finished only when the launch ends. Make each step a launch of its "
                 "own, which reads one array and writes another."};
  }
  if (is_one_warps_work(race)) {
    return particular_cause(CauseId::syncwarp_missing,
                            "These threads are in one warp, but its lanes can still run separately. " +
                                where_the_barrier_belongs(race, "__syncwarp()"));
  }
  return particular_cause(CauseId::barrier_missing, where_the_barrier_belongs(race, "__syncthreads()"));
}

}  // namespace gridwork
