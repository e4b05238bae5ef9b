// What only a lab's contract can show: elements missed, written twice, or written though they are not to be.
#include "diagnose/evidence.hpp"

namespace gridwork {
namespace {

Evidence about(const Buffer& buffer, const Contract& contract, FaultType type, RangeSet elements,
               const Trace& trace) {
  Evidence evidence{.type = type,
                    .buffer = &buffer,
                    .launch = buffer.last_writer,
                    .name = contract.name,
                    .shape = contract.shape,
                    .elements = std::move(elements),
                    .expected = contract.places};
  if (evidence.launch == nullptr && !trace.launches.empty()) evidence.launch = &trace.launches.back();
  evidence.occurrences = evidence.elements.count();
  if (type == FaultType::unwritten_copied || evidence.elements.empty()) return evidence;
  const LastWrite mark = buffer.last_write(evidence.elements.lowest() * contract.element_size);
  evidence.lowest = {evidence.elements.lowest(), mark.thread};
  evidence.site = mark.site;
  return evidence;
}

/// Replaces the simulator's overlaps, and the races that they bring, with one that holds every doubled
/// element.
void add_doubled(std::vector<Evidence>& all, Evidence doubled) {
  for (Evidence& known : all) {
    if (known.buffer != doubled.buffer ||
        !known.is({FaultType::overlap, FaultType::same_value_overlap, FaultType::race}))
      continue;
    if (known.type != FaultType::race && known.launch == doubled.launch) {
      if (known.lowest.offset == doubled.lowest.offset) doubled.lowest = known.lowest;
      doubled.accesses.insert(doubled.accesses.end(), known.accesses.begin(), known.accesses.end());
    }
    known.elements = known.elements.without(doubled.elements);
  }
  all.push_back(std::move(doubled));
}

void add_for(std::vector<Evidence>& all, const Buffer& buffer, const Contract& contract, const Trace& trace) {
  RangeSet bytes = buffer.written();
  const bool is_input = contract.role == Contract::Role::input;
  const RangeSet forbidden =
      elements_touched(bytes, contract.element_size).without(is_input ? RangeSet() : contract.places);
  if (!forbidden.empty()) {
    Evidence stray = about(buffer, contract, FaultType::stray_write, forbidden, trace);
    stray.forbidden = is_input ? Forbidden::input : Forbidden::outside_the_data;
    for (const auto& [first, end] : forbidden) {
      for (auto index = first; index < end && stray.accesses.size() < Fault::kMostAccesses; ++index) {
        stray.accesses.push_back({index, buffer.last_write(index * contract.element_size).thread});
      }
    }
    all.push_back(std::move(stray));
  }
  if (const RangeSet by_calls = elements_touched(buffer.set_by_calls, contract.element_size)
                                    .without(is_input ? RangeSet() : contract.places);
      !by_calls.empty()) {
    all.push_back({.type = FaultType::stray_write,
                   .site = buffer.last_set_at,
                   .buffer = &buffer,
                   .name = contract.name,
                   .forbidden = is_input ? Forbidden::input : Forbidden::outside_the_data,
                   .shape = contract.shape,
                   .elements = by_calls});
  }
  if (!contract.is_judged() || (contract.is_accumulated && contract.role == Contract::Role::in_place)) return;
  if (contract.is_accumulated) bytes.add(buffer.filled);
  if (trace.has_run_whole())
    all.push_back(about(buffer, contract, FaultType::unwritten_copied,
                        contract.places.without(elements_covered(bytes, contract.element_size)), trace));
  if (buffer.updated_atomically || contract.is_accumulated) return;
  const RangeSet doubled = elements_touched(buffer.rewritten(), contract.element_size);
  add_doubled(all, about(buffer, contract, FaultType::overlap, doubled, trace));
}

}  // namespace

const Contract* contract_for(const Buffer* buffer, const DiagnosisOptions& options) {
  for (const Contract& contract : options.contracts) {
    if (buffer != nullptr && contract.address == buffer->base) return &contract;
  }
  return nullptr;
}

void add_contract_evidence(std::vector<Evidence>& all, const Trace& trace, const DiagnosisOptions& options) {
  // These are the learner's own buffers on their way to a lab's host array, so they are outputs too.
  for (Evidence& evidence : all) {
    const bool global = evidence.buffer != nullptr && evidence.buffer->space != Space::shared;
    const bool copied_back = std::any_of(trace.copies.begin(), trace.copies.end(), [&](const Copy& copy) {
      return copy.from == evidence.buffer && contract_for(copy.to, options) != nullptr;
    });
    if (global && copied_back && evidence.is({FaultType::unwritten_copied, FaultType::same_value_overlap}))
      evidence.severity = Severity::error;
  }
  std::erase_if(all, [&](const Evidence& evidence) {
    return evidence.type == FaultType::unwritten_copied && contract_for(evidence.buffer, options) != nullptr;
  });
  for (const Buffer& buffer : trace.buffers) {
    const Contract* contract = contract_for(&buffer, options);
    if (contract != nullptr && !contract->on_host) add_for(all, buffer, *contract, trace);
  }
}

}  // namespace gridwork
