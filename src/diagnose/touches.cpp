#include <gridwork/divup.hpp>
#include <set>

#include "diagnose/origin_table.hpp"
#include "support/pack.hpp"

namespace gridwork {
namespace {

constexpr std::int64_t kMostDetailedElements = std::int64_t{1} << 24;
constexpr std::size_t kMostPackedBytes = 3'000'000;

/// Lists accesses, each once, up to a limit.
struct TouchList {
  std::vector<Touch>& touches;
  bool& was_cut;
  std::set<std::tuple<std::int64_t, std::int64_t, int>> listed;

  void add(std::int64_t index, std::int64_t thread, int origin) {
    if (thread < 0 || origin < 0 || listed.contains({index, thread, origin})) return;
    if (touches.size() == kMostTouches) {
      was_cut = true;
      return;
    }
    listed.emplace(index, thread, origin);
    touches.push_back({index, thread, origin});
  }
  [[nodiscard]] bool has(std::int64_t index, std::int64_t thread) const {
    const auto next = listed.lower_bound({index, thread, 0});
    return next != listed.end() && std::get<0>(*next) == index && std::get<1>(*next) == thread;
  }
};

/// From the simulator's own faults, since evidence merges a line's reads with its writes.
void add_faulty_accesses(CoverageMap& map, const Buffer& buffer, const Shape& shape, const Trace& trace,
                         OriginTable& origins) {
  TouchList strays{map.strays, map.touches_were_cut};
  TouchList clashes{map.clashes, map.touches_were_cut};
  for (const Fault& fault : trace.faults) {
    const bool strayed = fault.type == FaultType::stray_read || fault.type == FaultType::stray_write;
    const bool clashed = fault.type == FaultType::overlap || fault.type == FaultType::same_value_overlap;
    if (fault.buffer != &buffer || fault.launch == nullptr || (!strayed && !clashed)) continue;
    const int origin = origins.of(*fault.launch, fault.site, fault.type != FaultType::stray_read);
    const int rival = clashed ? origins.of(*fault.launch, fault.other_site, true) : -1;
    if (fault.accesses.size() >= Fault::kMostAccesses) map.touches_were_cut = true;
    for (const FaultyAccess& access : fault.accesses) {
      const std::int64_t index = element_at(access.offset, buffer.element_size());
      if (strayed) {
        strays.add(index, access.thread, origin);
      } else if (const auto dense = shape.dense({index, index + 1}); !dense.empty()) {
        if (!clashes.has(dense[0][0], access.other_thread))
          clashes.add(dense[0][0], access.other_thread, rival);
        clashes.add(dense[0][0], access.thread, origin);
      }
    }
  }
}

/// Writes inside the buffer that a lab forbids: to an input, or to the padding of rows.
void add_forbidden(CoverageMap& map, const Evidence& evidence, OriginTable& origins) {
  if (evidence.type != FaultType::stray_write) return;
  TouchList strays{map.strays, map.touches_were_cut};
  for (const FaultyAccess& access : evidence.accesses) {
    if (access.offset < 0 || access.offset >= evidence.shape.allocated()) continue;
    const LastWrite mark = evidence.buffer->last_write(access.offset * evidence.buffer->element_size());
    strays.add(access.offset, mark.thread, origins.of(mark));
  }
}

/// Drawing the grid over the data is only true of a kernel whose threads take the element at their own place.
/// A sample decides, by a majority, since the faults that a map is drawn for put some threads out of place.
Triple reach_over_data(const CoverageMap& map, const Buffer& buffer, const Shape& shape) {
  constexpr std::int64_t kSamples = 4099;
  const auto extent_of = [](const Triple& size) {
    return Dim3{static_cast<unsigned>(size[0]), static_cast<unsigned>(size[1]),
                static_cast<unsigned>(size[2])};
  };
  const LaunchRecord launch{.grid = extent_of(map.grid), .block = extent_of(map.block)};
  std::int64_t touched = 0;
  std::int64_t direct = 0;
  std::int64_t folded = 0;
  for (std::int64_t index = 0; index < shape.allocated(); index += (shape.allocated() / kSamples) | 1) {
    const LastWrite mark = buffer.last_write(index * buffer.element_size());
    if (mark.launch == nullptr) continue;
    ++touched;
    const Triple at = shape.position(index);
    const Triple tile{at[0] / map.block[0], at[1] / map.block[1], at[2] / map.block[2]};
    const Triple block = block_of(launch, mark.thread);
    if (thread_of(launch, mark.thread) !=
        Triple{at[0] % map.block[0], at[1] % map.block[1], at[2] % map.block[2]})
      continue;
    direct += block == tile ? 1 : 0;
    folded += block == Triple{tile[0], tile[2] * divup(map.size[1], map.block[1]) + tile[1], 0} ? 1 : 0;
  }
  Triple reach = reach_of(launch);
  if (folded > direct) {
    const std::int64_t rows = divup(map.size[1], map.block[1]);
    reach = {reach[0], rows * map.block[1], divup(map.grid[1], rows) * map.block[2]};
  }
  return std::max(direct, folded) * 4 > touched * 3 ? reach : Triple{};
}

}  // namespace

void add_touches(CoverageMap& map, const Buffer& buffer, const Shape& shape,
                 const std::vector<const Evidence*>& faults, const Trace& trace) {
  const std::int64_t element_size = buffer.element_size();
  OriginTable table(map);
  add_faulty_accesses(map, buffer, shape, trace, table);
  for (const Evidence* evidence : faults) add_forbidden(map, *evidence, table);
  map.reach = reach_over_data(map, buffer, shape);
  if (map.unwritten || shape.count() > kMostDetailedElements) return;

  std::vector<std::int32_t> threads;
  std::vector<std::int32_t> origins;
  threads.reserve(shape.count());
  origins.reserve(shape.count());
  for (const auto& [first, end] : shape.box(shape.size)) {
    for (std::int64_t index = first; index < end; ++index) {
      LastWrite mark = buffer.last_write(index * element_size);
      // Of a struct, a kernel may touch just a later member.
      if (mark.launch == nullptr) {
        buffer.for_each_write(index * element_size, (index + 1) * element_size,
                              [&](std::size_t, const LastWrite& part) { mark = part; });
      }
      threads.push_back(static_cast<std::int32_t>(mark.thread));
      origins.push_back(table.of(mark));
    }
  }
  map.last_threads = pack_numbers(std::move(threads));
  map.last_origins = pack_numbers(std::move(origins));
  if (map.last_threads.size() + map.last_origins.size() > kMostPackedBytes)
    map.last_threads = map.last_origins = "";
}

}  // namespace gridwork
