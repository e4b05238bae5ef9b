// Mistakes with a result that threads share: who gives it its first value, who stores it, and what it leaves
// out.
#include <fmt/core.h>

#include <gridwork/divup.hpp>

#include "diagnose/causes.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

enum class Use { read, store, atomic };

Use use_at(const Evidence& evidence, Site site) {
  for (const Traffic& traffic : evidence.launch->traffic) {
    if (traffic.site == site && traffic.buffer == evidence.buffer && traffic.is_write)
      return traffic.is_atomic ? Use::atomic : Use::store;
  }
  return Use::read;
}

std::optional<Cause> unset_total(const Evidence& unset) {
  const Buffer& buffer = *unset.buffer;
  const auto& traffic = unset.launch->traffic;
  // A store that comes after the atomics, or sets other elements, has some other mistake behind it.
  const auto stores = [&](const Traffic& use) {
    return use.buffer == &buffer && use.is_write && !use.is_atomic;
  };
  if (use_at(unset, unset.site) != Use::atomic || !buffer.filled.empty() ||
      std::any_of(traffic.begin(), traffic.end(), stores))
    return std::nullopt;
  bool was_stored_earlier = false;
  buffer.for_each_write(0, buffer.size, [&](std::size_t /*offset*/, const LastWrite& write) {
    was_stored_earlier = was_stored_earlier || write.launch != unset.launch;
  });
  if (was_stored_earlier) return std::nullopt;
  return Cause{
      CauseId::total_not_zeroed,
      buffer.space == Space::shared
          ? "An atomic changes the value that is already there, and shared memory starts with garbage. "
            "Let the block's threads set it, and call __syncthreads() before the first atomic."
          : "An atomic changes the value that is already there, and nothing has set it. Set it before "
            "this launch, with cudaMemset or with a kernel of its own."};
}

std::optional<Cause> late_start(const Evidence& race) {
  Site store = nullptr;
  const std::int64_t block = volume(race.launch->block);
  bool spans_blocks = false;
  for (const FaultyAccess& access : race.accesses) {
    const bool is_store_first = use_at(race, access.site) == Use::atomic;
    const Site atomic = is_store_first ? access.site : access.other_site;
    store = is_store_first ? access.other_site : access.site;
    if (use_at(race, atomic) != Use::atomic || use_at(race, store) != Use::store ||
        !(locate(store) < locate(atomic)))
      return std::nullopt;
    spans_blocks = spans_blocks || access.thread / block != access.other_thread / block;
  }
  if (store == nullptr || (!spans_blocks && volume(race.launch->grid) > 1)) return std::nullopt;
  return particular_cause(
      CauseId::zeroed_in_the_kernel,
      fmt::format("The store at {} may come after other threads' atomics, and erase what they "
                  "added. Blocks run in any order, and __syncthreads() waits for one block only. Set "
                  "the first value before this launch.",
                  name_line(store, race.site)));
}

/// The warp or the block with number n stores to element n, and all of its threads do.
std::optional<Cause> stored_by_all(const Evidence& overlap) {
  const std::int64_t block = volume(overlap.launch->block);
  const std::int64_t warps = divup(block, kWarpSize);
  const bool is_shared = overlap.buffer->space == Space::shared;
  const auto each_is_by = [&](auto group_of, std::int64_t threads) {
    const auto is_its_own = [&](const FaultyAccess& access) {
      return group_of(access.thread) == access.offset && group_of(access.other_thread) == access.offset;
    };
    return overlap.elements.count() > 1 && overlap.occurrences >= overlap.elements.count() * (threads / 2) &&
           std::all_of(overlap.accesses.begin(), overlap.accesses.end(), is_its_own);
  };
  const bool by_block = !is_shared && each_is_by([&](std::int64_t thread) { return thread / block; }, block);
  const auto warp_of = [&](std::int64_t thread) {
    return (is_shared ? 0 : thread / block * warps) + thread % block / kWarpSize;
  };
  if (overlap.accesses.empty() || (!by_block && !each_is_by(warp_of, kWarpSize))) return std::nullopt;
  return Cause{CauseId::stored_by_every_thread,
               fmt::format("Each {0} has one element, and all of its threads store there. Let only one "
                           "thread of the {0} store it.",
                           by_block ? "block" : "warp")};
}

}  // namespace

std::optional<Cause> unread_input_cause(const Trace& trace, const DiagnosisOptions& options) {
  for (const Buffer& buffer : trace.buffers) {
    const Contract* input = contract_for(&buffer, options);
    if (input == nullptr || input->role != Contract::Role::input || input->shape.rank != 1) continue;
    const std::int64_t count = input->shape.count();
    for (const LaunchRecord& launch : trace.launches) {
      // Each thread read one element, and the first of them the first.
      const auto stops_short = [&](const Traffic& read) {
        return read.buffer == &buffer && read.origin == 0 && !read.origin_again &&
               read.access_size == buffer.element.size &&
               read.bytes == launch.threads() * input->element_size;
      };
      const auto reads = [&](const Traffic& any) { return any.buffer == &buffer; };
      if (launch.is_sampled || launch.threads() >= count || launch.threads() == 1 ||
          !arguments_give(launch, count) ||
          std::count_if(launch.traffic.begin(), launch.traffic.end(), reads) != 1 ||
          std::none_of(launch.traffic.begin(), launch.traffic.end(), stops_short))
        continue;
      return Cause{
          count / volume(launch.block) == volume(launch.grid) && volume(launch.grid) > 1
              ? CauseId::grid_rounded_down
              : CauseId::grid_too_small,
          fmt::format(
              "The launch of {} has {}, which read one element of {} each. That leaves out {} of its {}.",
              launch.kernel, counted(launch.threads(), "thread"), input->name,
              with_commas(count - launch.threads()), with_commas(count)),
          launch.site};
    }
  }
  return std::nullopt;
}

std::optional<Cause> total_cause(const Evidence& evidence) {
  if (evidence.launch == nullptr || evidence.buffer == nullptr) return std::nullopt;
  if (evidence.is({FaultType::overlap, FaultType::same_value_overlap})) return stored_by_all(evidence);
  if (evidence.type == FaultType::uninitialized) return unset_total(evidence);
  if (evidence.type == FaultType::race && evidence.buffer->space != Space::shared)
    return late_start(evidence);
  return std::nullopt;
}

}  // namespace gridwork
