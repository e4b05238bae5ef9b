#include "driver/runners/sampling.hpp"

#include <fmt/core.h>

#include <functional>
#include <gridwork/divup.hpp>
#include <map>
#include <set>

#include "diagnose/evidence.hpp"
#include "model/causes.hpp"
#include "support/text.hpp"

namespace gridwork::lab {
namespace {

std::vector<std::int64_t> corners_of(const Shape& shape) {
  std::vector<std::int64_t> indices;
  for (int corner = 0; corner < 8; ++corner) {
    Triple at{};
    for (std::size_t axis = 0; axis < 3; ++axis) at[axis] = (corner >> axis & 1) * (shape.size[axis] - 1);
    indices.push_back(shape.index(at));
  }
  return indices;
}

bool has_every_corner(const Buffer& buffer, const Contract& array) {
  const auto corners = corners_of(array.shape);
  return array.places.empty() || std::all_of(corners.begin(), corners.end(), [&](std::int64_t index) {
           return buffer.writes.get(index * array.element_size) != 0;
         });
}

/// Adds the blocks that an element would belong to, if the grid shared out the array evenly: as one line, and
/// axis by axis.
void add_likely_owners(std::vector<std::int64_t>& blocks, const Shape& shape, std::int64_t index, Dim3 grid) {
  blocks.push_back(shape.dense_index(index) / divup(shape.count(), volume(grid)));
  const Triple at = shape.position(index);
  std::int64_t number = 0;
  for (std::size_t axis = 3; axis-- > 0;)
    number = number * triple(grid)[axis] + at[axis] / divup(shape.size[axis], triple(grid)[axis]);
  blocks.push_back(number);
}

/// Adds the blocks whose grid-stride loops would come to an array's far edges, whichever way its axes lie.
void add_looping_owners(std::vector<std::int64_t>& blocks, const Shape& shape, const LaunchRecord& launch) {
  for (const std::int64_t index : corners_of(shape))
    blocks.push_back(shape.dense_index(index) / volume(launch.block) % volume(launch.grid));
  const Triple grid = triple(launch.grid);
  std::array<std::set<std::int64_t>, 3> places;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    places[axis] = {0, grid[axis] - 1};
    for (const std::int64_t extent : shape.size) {
      const std::int64_t last = (extent - 1) / triple(launch.block)[axis];
      if (last >= grid[axis] && grid[axis] > 64) places[axis].insert(last % grid[axis]);
    }
  }
  for (const std::int64_t z : places[2]) {
    for (const std::int64_t y : places[1]) {
      for (const std::int64_t x : places[0]) blocks.push_back((z * grid[1] + y) * grid[0] + x);
    }
  }
}

}  // namespace

const Buffer* buffer_of(const Trace& trace, const Contract& array) {
  const auto found = std::find_if(trace.buffers.begin(), trace.buffers.end(),
                                  [&](const Buffer& buffer) { return buffer.base == array.address; });
  return found != trace.buffers.end() ? &*found : nullptr;
}

// A sample that has not reached every corner of an output may hide missed elements, or only an unusual order
// of work. Running the other blocks tells which. Where there are too many, an offset that has wrapped still
// shows: the last block lands on elements that another block writes too.
FurtherBlocks further_blocks(const Trace& trace, const std::vector<Contract>& arrays, bool is_decisive) {
  constexpr std::int64_t kFewElements = 1 << 21;
  constexpr unsigned kUsualCap = 65'535;
  FurtherBlocks further;
  const LaunchRecord& launch = trace.launches.back();
  for (const Contract& array : arrays) {
    const Buffer* buffer = buffer_of(trace, array);
    if (!array.is_judged() || buffer == nullptr || buffer->has_faults || has_every_corner(*buffer, array))
      continue;
    std::map<std::int64_t, std::int64_t> an_element_by_block;
    buffer->for_each_write(0, buffer->size, [&](std::size_t offset, const LastWrite& write) {
      if (write.launch == &launch)
        an_element_by_block.try_emplace(write.thread / volume(launch.block), offset / array.element_size);
    });
    const bool seems_capped =
        array.places.count() <= kFewElements &&
        (launch.grid.y == kUsualCap || launch.grid.z == kUsualCap || launch.grid.x == kUsualCap);
    further.work_for_all =
        std::max(further.work_for_all, seems_capped && is_decisive ? kLongWork : kQuickWork);
    if (!launch.most_by_one_thread) add_looping_owners(further.chosen, array.shape, launch);
    for (const auto& [block, index] : an_element_by_block)
      add_likely_owners(further.chosen, array.shape, index, launch.grid);
  }
  return further;
}

std::optional<Finding> missed_by_count(const Trace& trace, const Contract& array) {
  const Buffer* buffer = buffer_of(trace, array);
  if (!array.is_judged() || array.is_accumulated || buffer == nullptr || trace.has_run_whole() ||
      trace.sample_is_spoiled || trace.launches.size() != 1 || !trace.launches[0].most_by_one_thread)
    return std::nullopt;
  const LaunchRecord& launch = trace.launches[0];
  const std::int64_t each = launch.most_by_one_thread->written;
  const std::int64_t threads_left = launch.threads() - launch.finished_blocks * volume(launch.block);
  const RangeSet written = buffer->written();
  const std::int64_t bytes_left = array.places.count() * array.element_size - written.count();
  if (bytes_left <= 0 || (each > 0 && threads_left >= divup(bytes_left, each))) return std::nullopt;
  const SourceLocation place = locate(launch.site);
  Finding finding{
      .kind = Kind::missed,
      .message = fmt::format("Some of the {} in {} are never written. The kernel has no loop, and the blocks "
                             "that were not run have too few threads for all that the others left out.",
                             counted(array.places.count(), array.shape.noun), array.name),
      .buffer = array.name,
      .file = place.file,
      .line = place.line};
  if (each >= array.element_size && launch.threads() < array.places.count() * array.element_size / each) {
    finding.cause = id_of(CauseId::grid_too_small);
    finding.explanation = fmt::format("The launch has only {}.", counted(launch.threads(), "thread"));
  }
  return finding;
}

bool sample_shows_only_launches(const Trace& trace) {
  return trace.sample_is_spoiled ||
         (!trace.has_run_whole() &&
          (trace.launches.size() > 1 || trace.launches[0].uses_atomic_results || trace.refused_allocation));
}

RangeSet finished_elements(const Trace& trace, const Contract& array, bool is_on_demand) {
  const Buffer* buffer = buffer_of(trace, array);
  if (buffer == nullptr || array.places.empty() || sample_shows_only_launches(trace)) return {};
  const bool is_whole = trace.has_run_whole();
  if (!is_whole && (trace.launches[0].left_a_block_off || buffer->updated_atomically)) return {};
  RangeSet bytes = buffer->written(array.places.lowest() * array.element_size,
                                   (array.places.highest() + 1) * array.element_size);
  if (array.is_accumulated && is_whole && !is_on_demand) bytes.add(buffer->filled);
  const RangeSet written = elements_covered(bytes, array.element_size);
  return written.without(written.without(array.places));
}

}  // namespace gridwork::lab
