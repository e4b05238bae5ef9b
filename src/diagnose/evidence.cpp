#include "diagnose/evidence.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace gridwork {
namespace {

/// Reads and writes that stray on one line are one finding, and so are overlaps whatever they store.
FaultType group_of(FaultType type) {
  if (type == FaultType::stray_read) return FaultType::stray_write;
  return type == FaultType::same_value_overlap ? FaultType::overlap : type;
}

/// The races with one store are one finding, whichever side happened to run first.
Site writer_of(const Fault& race) {
  const auto writes = [&](Site site) {
    return std::any_of(race.launch->traffic.begin(), race.launch->traffic.end(),
                       [&](const Traffic& traffic) { return traffic.site == site && traffic.is_write; });
  };
  if (writes(race.site) == writes(race.other_site))
    return locate(race.site) < locate(race.other_site) ? race.other_site : race.site;
  return writes(race.site) ? race.site : race.other_site;
}

Evidence evidence_of(const Fault& fault, const DiagnosisOptions& options) {
  Evidence evidence{.type = fault.type,
                    .site = fault.site,
                    .other_site = fault.other_site,
                    .buffer = fault.buffer,
                    .launch = fault.launch,
                    .fault = &fault,
                    .elements = fault.bytes,
                    .occurrences = fault.occurrences,
                    .used_at = fault.used_at,
                    .follows_a_write = fault.other_writes,
                    .follows_a_read = !fault.other_writes,
                    .spans_a_barrier = fault.spans_a_barrier,
                    .lowest = fault.lowest,
                    .accesses = fault.accesses};
  if (evidence.is({FaultType::same_value_overlap, FaultType::barrier_skipped, FaultType::absent_lane,
                   FaultType::bad_free, FaultType::division_by_zero, FaultType::fill_of_a_number})) {
    evidence.severity = Severity::warning;
  }
  if (fault.buffer == nullptr) return evidence;

  const std::int64_t element = fault.buffer->element_size();
  evidence.name = fault.buffer_name.empty() ? name_of(*fault.buffer) : fault.buffer_name;
  evidence.shape = shape_of(*fault.buffer, fault.launch, options);
  evidence.elements = elements_touched(fault.bytes, element);
  evidence.lowest.offset = element_at(fault.lowest.offset, element);
  for (FaultyAccess& access : evidence.accesses) access.offset = element_at(access.offset, element);
  if (fault.type == FaultType::unwritten_copied) {
    evidence.expected = evidence.shape.box(evidence.shape.size);
    const RangeSet padding = RangeSet(0, evidence.shape.allocated()).without(evidence.expected);
    evidence.elements = elements_covered(fault.bytes, element).without(padding);
    evidence.accesses.clear();
    // The host's own values may be meant to stay, and a border or a spare part may never be looked at.
    evidence.holds_garbage = !elements_covered(fault.unset, element).without(padding).empty();
    if (!evidence.holds_garbage) evidence.used_at = nullptr;
    if (evidence.used_at == nullptr) evidence.severity = Severity::warning;
    if (!evidence.holds_garbage && fault.buffer->updated_atomically) evidence.elements = {};
  }
  return evidence;
}

void merge_into(Evidence& group, Evidence more) {
  if (more.buffer != group.buffer) {
    if (more.severity < group.severity || group.elements.empty()) group = std::move(more);
    return;
  }
  if (more.type != group.type && more.type == group_of(more.type)) std::swap(group, more);
  group.elements.add(more.elements);
  if (more.type == group.type) group.occurrences += more.occurrences;
  if (more.severity == Severity::error) group.severity = Severity::error;
  if (group.used_at == nullptr) group.used_at = more.used_at;
  group.holds_garbage |= more.holds_garbage;
  group.follows_a_write |= more.follows_a_write;
  group.follows_a_read |= more.follows_a_read;
  group.spans_a_barrier |= more.spans_a_barrier;
  if (more.launch != group.launch) return;
  if (more.lowest.offset < group.lowest.offset) group.lowest = more.lowest;
  group.accesses.insert(group.accesses.end(), more.accesses.begin(), more.accesses.end());
}

/// The indices of a stray access to a declared array, as the source has them. Its offset alone cannot tell
/// [-1][-1] from [-2][17], so this needs to know whether an inner index strayed too.
void name_first_element(Evidence& stray, const std::vector<Evidence>& all) {
  if (!stray.is({FaultType::stray_read, FaultType::stray_write}) || !stray.shape.is_declared) return;
  const auto [columns, rows, slices] = stray.shape.size;
  std::int64_t column = stray.lowest.offset - element_at(stray.lowest.offset, columns) * columns;
  for (const Evidence& inner : all) {
    const auto is_that_thread = [&](const FaultyAccess& access) {
      return access.thread == stray.lowest.thread;
    };
    if (inner.type != FaultType::stray_index || inner.buffer != stray.buffer ||
        locate(inner.site) != locate(stray.site) ||
        std::none_of(inner.accesses.begin(), inner.accesses.end(), is_that_thread))
      continue;
    const auto [index, extent] = inner.fault->dimension;
    if (stray.shape.rank != 2 ||
        element_at(inner.fault->lowest.offset, stray.buffer->element_size()) != stray.lowest.offset)
      return;
    column = index;
  }
  const std::int64_t row = (stray.lowest.offset - column) / columns;
  const std::int64_t slice = element_at(row, rows);
  stray.first_element = stray.shape.rank == 2
                            ? fmt::format("[{}][{}]", row, column)
                            : fmt::format("[{}][{}][{}]", slice, row - slice * rows, column);
}

void drop_consequences(std::vector<Evidence>& all, bool stopped) {
  const bool kernel_did_not_run = std::any_of(all.begin(), all.end(), [](const Evidence& evidence) {
    return evidence.is({FaultType::empty_launch, FaultType::block_too_large, FaultType::grid_too_large,
                        FaultType::shared_too_large, FaultType::host_pointer, FaultType::not_a_symbol,
                        FaultType::bad_copy, FaultType::bad_pitch});
  });
  for (Evidence& evidence : all) {
    if (!evidence.is({FaultType::uninitialized, FaultType::unwritten_copied})) continue;
    for (const Evidence& other : all) {
      // Memory that another thread was about to write only seemed unset.
      if (other.type == FaultType::race && other.buffer == evidence.buffer &&
          evidence.type == FaultType::uninitialized) {
        evidence.elements = evidence.elements.without(other.elements);
      }
    }
    const bool of_shared = evidence.buffer->space == Space::shared;
    // What a stopped program had not yet written is no fault, but what it had already read or copied is.
    if ((kernel_did_not_run && !of_shared) || (stopped && evidence.fault == nullptr)) evidence.elements = {};
  }
  // Where an index also leaves the whole array, that says enough.
  for (Evidence& evidence : all) {
    const auto strays_too = [&](const Evidence& other) {
      return other.is({FaultType::stray_read, FaultType::stray_write}) && other.buffer == evidence.buffer &&
             locate(other.site) == locate(evidence.site);
    };
    if (evidence.type != FaultType::stray_index) continue;
    if (std::any_of(all.begin(), all.end(), strays_too) || evidence.elements.lowest() < 0 ||
        evidence.elements.highest() >= evidence.shape.allocated())
      evidence.elements = {};
  }
  std::erase_if(all, [](const Evidence& evidence) {
    return evidence.is({FaultType::stray_index, FaultType::uninitialized, FaultType::unwritten_copied,
                        FaultType::race, FaultType::overlap, FaultType::same_value_overlap}) &&
           evidence.elements.empty();
  });
}

}  // namespace

std::int64_t vector_width(const Evidence& evidence) {
  if (evidence.fault != nullptr && evidence.fault->access_size != 0)
    return std::max<std::int64_t>(1, evidence.fault->access_size / evidence.buffer->element_size());
  std::size_t widest = 0;
  for (const Traffic& traffic : evidence.launch->traffic) {
    if (traffic.buffer == evidence.buffer) widest = std::max(widest, traffic.access_size);
  }
  return std::max<std::int64_t>(1, static_cast<std::int64_t>(widest) / evidence.buffer->element_size());
}

std::vector<Evidence> gather_evidence(const Trace& trace, const DiagnosisOptions& options) {
  std::vector<Evidence> all;
  // The buffers that one line allocates for one purpose count as one.
  std::map<std::tuple<FaultType, const void*, std::string, SourceLocation>, std::size_t> groups;
  std::map<std::size_t, std::set<const Buffer*>> buffers;
  for (const Fault& fault : trace.faults) {
    const bool is_missed = fault.type == FaultType::unwritten_copied;
    auto place = is_missed ? SourceLocation{} : locate(fault.site);
    if (fault.type == FaultType::race && fault.launch != nullptr) place = locate(writer_of(fault));
    const bool is_allocated = fault.buffer != nullptr && fault.buffer->allocated_at != nullptr;
    const auto [group, added] = groups.try_emplace(
        {group_of(fault.type),
         is_allocated ? static_cast<const void*>(fault.buffer->allocated_at) : fault.buffer,
         is_allocated ? fault.buffer->name : "", place},
        all.size());
    added ? void(all.push_back(evidence_of(fault, options)))
          : merge_into(all[group->second], evidence_of(fault, options));
    buffers[group->second].insert(fault.buffer);
    all[group->second].more_buffers = static_cast<std::int64_t>(buffers[group->second].size()) - 1;
  }
  for (Evidence& evidence : all) name_first_element(evidence, all);
  if (!options.contracts.empty()) add_contract_evidence(all, trace, options);
  drop_consequences(all, options.cut_short || trace.threads_were_abandoned);
  return all;
}

}  // namespace gridwork
