#include <limits>

#include "diagnose/evidence.hpp"
#include "diagnose/shared_maps.hpp"

namespace gridwork {
namespace {

constexpr std::size_t kMostMaps = 8;
constexpr std::size_t kMostRanges = 100'000;

std::vector<IndexRange> ranges_for_map(CoverageMap& map, const Shape& shape, const RangeSet& elements) {
  auto ranges = shape.dense(elements);
  if (ranges.size() > kMostRanges) {
    map.listed_until = std::min(map.listed_until.value_or(shape.count()), ranges[kMostRanges][0]);
    ranges.resize(kMostRanges);
  }
  return ranges;
}

bool was_written(const Buffer& buffer) { return buffer.last_writer != nullptr && !buffer.writes.empty(); }

/// The launch whose grid a map shows, or null. A buffer that was only read gets a map for its strays alone.
const LaunchRecord* launch_to_map(const Buffer& buffer, const std::vector<const Evidence*>& faults,
                                  const DiagnosisOptions& options) {
  if (was_written(buffer)) return buffer.last_writer;
  for (const Evidence* evidence : faults) {
    if (options.detailed_maps && evidence->is({FaultType::stray_read, FaultType::stray_write}))
      return evidence->launch;
  }
  return nullptr;
}

CoverageMap map_of(const Buffer& buffer, const LaunchRecord& launch, const Trace& trace,
                   const std::vector<const Evidence*>& faults, const DiagnosisOptions& options) {
  const Shape shape = shape_of(buffer, &launch, options);
  CoverageMap map{name_of(buffer), shape.noun, shape.size, triple(launch.grid), triple(launch.block)};
  RangeSet missed;
  RangeSet doubled;
  RangeSet strays;
  for (const Evidence* evidence : faults) {
    map.buffer = evidence->name;
    if (evidence->type == FaultType::unwritten_copied) missed.add(evidence->elements);
    if (evidence->is({FaultType::stray_read, FaultType::stray_write})) strays.add(evidence->elements);
    if (evidence->is({FaultType::overlap, FaultType::same_value_overlap})) doubled.add(evidence->elements);
  }
  map.pitch = shape.pitch;
  map.missed = ranges_for_map(map, shape, missed);
  map.doubled = ranges_for_map(map, shape, doubled);
  map.strays_before = strays.within(std::numeric_limits<std::int64_t>::min(), 0).count();
  map.strays_after = strays.within(shape.allocated(), std::numeric_limits<std::int64_t>::max()).count();
  map.rewritten = buffer.updated_atomically;
  if (!options.detailed_maps) return map;

  const RangeSet data = shape.box(shape.size);
  map.strays_between = strays.within(0, shape.allocated()).count();
  map.unwritten = !was_written(buffer);
  const auto elements_of = [&](const RangeSet& bytes) {
    return elements_touched(bytes, buffer.element_size());
  };
  map.untouched = ranges_for_map(map, shape, data.without(elements_of(buffer.written())).without(missed));
  map.rewritten = map.rewritten || !elements_of(buffer.rewritten()).without(doubled).empty();
  add_touches(map, buffer, shape, faults, trace);
  return map;
}

std::vector<CoverageMap> map_allocations(const Trace& trace, const std::vector<Evidence>& all,
                                         const DiagnosisOptions& options) {
  std::vector<CoverageMap> maps;
  // The faulty buffers come first, and of each sort those that were written.
  for (const auto& [faulty, read] : {std::pair{true, false}, {true, true}, {false, false}, {false, true}}) {
    for (const Buffer& buffer : trace.buffers) {
      if (maps.size() == kMostMaps) return maps;
      std::vector<const Evidence*> faults;
      for (const Evidence& evidence : all) {
        if (evidence.buffer == &buffer) faults.push_back(&evidence);
      }

      if (faults.empty() == faulty || was_written(buffer) == read) continue;
      if (const LaunchRecord* launch = launch_to_map(buffer, faults, options))
        maps.push_back(map_of(buffer, *launch, trace, faults, options));
    }
  }
  return maps;
}

}  // namespace

std::vector<CoverageMap> map_coverage(const Trace& trace, const std::vector<Evidence>& all,
                                      const DiagnosisOptions& options) {
  auto maps = map_allocations(trace, all, options);
  if (!options.detailed_maps) return maps;
  // A page opens on its first faulty map, and an error in a tile comes before the wrong output that it
  // causes.
  const bool shared_first = std::any_of(all.begin(), all.end(), [](const Evidence& evidence) {
    return is_in_shared_array(evidence) && evidence.severity == Severity::error;
  });
  const auto shared = map_shared_arrays(trace, all, options);
  maps.insert(shared_first ? maps.begin() : maps.end(), shared.begin(), shared.end());
  return maps;
}

}  // namespace gridwork
