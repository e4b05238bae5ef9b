// What a lab's matchers ask after the call, answered from the simulator's Trace.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "diagnose/causes.hpp"
#include "diagnose/evidence.hpp"
#include "diagnose/host_work.hpp"
#include "driver/runners/lab_on_simulator.hpp"
#include "driver/runners/sampling.hpp"
#include "driver/runners/test_memory.hpp"
#include "lab/target.hpp"
#include "support/text.hpp"

namespace gridwork::lab::target {

std::optional<Finding> work_on_the_host(const std::deque<ArrayState>& arrays) {
  const OutsideTheTest own_work;
  return find_host_work(trace(), options_for(arrays));
}

std::optional<Finding> missed_beyond_the_sample(const std::deque<ArrayState>& arrays) {
  const OutsideTheTest own_work;
  for (const ArrayState& array : arrays) {
    if (auto finding = missed_by_count(trace(), array)) return finding;
  }
  return std::nullopt;
}

RangeSet copied_into(const ArrayState& array) {
  const OutsideTheTest own_work;
  const Buffer* buffer = buffer_of(trace(), array);
  return buffer != nullptr ? elements_covered(buffer->set_by_calls, array.element_size) : RangeSet();
}

bool has_run_whole() { return trace().has_run_whole(); }

RangeSet finished_elements(const ArrayState& array) {
  const OutsideTheTest own_work;
  return lab::finished_elements(trace(), array, array.is_on_demand());
}

void explain_wrong_values(Finding& finding, const std::deque<ArrayState>& arrays) {
  const Trace& trace = target::trace();
  const DiagnosisOptions options = options_for(arrays);
  Site site = nullptr;
  for (const Buffer& buffer : trace.buffers) {
    const Contract* contract = contract_for(&buffer, options);
    if (contract == nullptr || trace.launches.empty()) continue;
    const LastWrite mark = buffer.last_write(finding.first_index.value_or(0) * contract->element_size);
    if (contract->name != finding.buffer || mark.launch == nullptr) continue;
    site = mark.site;
    finding.block = block_of(*mark.launch, mark.thread);
    finding.thread = thread_of(*mark.launch, mark.thread);
  }
  if (const auto cause = wrong_value_cause(trace, options)) {
    finding.cause = id_of(cause->id);
    finding.explanation = cause->explanation;
    site = cause->site;
  }
  finding.file = locate(site).file;
  finding.line = locate(site).line;
}

std::string why_not_copied_back(const ArrayState& array) {
  const Trace& trace = target::trace();
  if (trace.launches.empty()) return "No kernel was launched.";
  const auto copy = std::find_if(trace.copies.begin(), trace.copies.end(), [&](const Copy& made) {
    return made.to != nullptr && made.to->base == array.address;
  });
  if (copy == trace.copies.end())
    return "A kernel ran, but no cudaMemcpy brought its results back to the host. The destination comes "
           "first.";
  if (copy->bytes != array.places.count() || array.element_size == 1) return {};
  return fmt::format("The cudaMemcpy at line {} moved {}. Its size counts bytes, and each element has {}.",
                     locate(copy->site).line, counted(copy->bytes, "byte"), array.element_size);
}

std::optional<std::int64_t> most_elements_by_one_thread() {
  constexpr std::int64_t kRun = 1024;
  const OutsideTheTest own_work;
  std::int64_t most = 0;
  for (const Buffer& buffer : trace().buffers) {
    using Key = std::pair<const LaunchRecord*, std::int64_t>;
    std::map<Key, std::array<std::int32_t, kRun>> cells_by_thread;
    auto run = cells_by_thread.end();
    std::int32_t cells = 0;
    buffer.for_each_write(0, buffer.size, [&](std::size_t /*offset*/, const LastWrite& write) {
      if (const Key key{write.launch, write.thread / kRun}; run == cells_by_thread.end() || run->first != key)
        run = cells_by_thread.try_emplace(key).first;
      cells = std::max(cells, ++run->second[write.thread % kRun]);
    });
    most =
        std::max(most, cells * static_cast<std::int64_t>(buffer.writes.cell_bytes()) / buffer.element_size());
  }
  return most;
}

}  // namespace gridwork::lab::target
