#include <fmt/core.h>

#include <gridwork/divup.hpp>

#include "diagnose/causes.hpp"

namespace gridwork {
namespace {

/// The grid would make a usual block, and the block is the grid that one of the arguments calls for.
bool looks_swapped(const LaunchRecord& launch) {
  const std::int64_t blocks = volume(launch.grid);
  if (blocks == 0 || blocks % kWarpSize != 0 || blocks > launch.most_threads) return false;
  const auto is_grid_for = [&](const Argument& argument) {
    const std::int64_t count = argument.kind == Argument::integer ? argument.value : argument.elements;
    return count > 0 && divup(count, std::int64_t{launch.grid.x}) == launch.block.x;
  };
  const bool is_a_size =
      std::any_of(launch.arguments.begin(), launch.arguments.end(), [&](const Argument& argument) {
        return argument.kind == Argument::integer && argument.value == launch.block.x;
      });
  return std::any_of(launch.arguments.begin(), launch.arguments.end(), is_grid_for) ||
         (volume(launch.block) % kWarpSize != 0 && !is_a_size);
}

std::optional<Cause> empty_grid_cause(const LaunchRecord& launch, const DiagnosisOptions& options) {
  if (volume(launch.block) == 0) return std::nullopt;
  const Triple grid = triple(launch.grid);
  const Triple block = triple(launch.block);
  const auto axis = static_cast<std::size_t>(std::find(grid.begin(), grid.end(), 0) - grid.begin());
  std::vector<std::int64_t> extents = integer_arguments(launch);
  if (const auto& arrays = options.contracts; !arrays.empty()) {
    const auto is_empty = [](const Contract& array) { return array.shape.count() == 0; };
    // A grid covers the output, unless that only sums up the input.
    const Shape& last = arrays.back().shape;
    const bool sums_up =
        arrays.back().is_accumulated || (last.rank == 1 && !arguments_give(launch, last.count()));
    extents = {std::any_of(arrays.begin(), arrays.end(), is_empty)
                   ? 0
                   : (sums_up ? arrays.front().shape : last).size.at(axis)};
  }
  const auto is_short = [&](std::int64_t extent) { return extent > 0 && extent < block.at(axis); };
  const auto short_one = std::find_if(extents.begin(), extents.end(), is_short);
  // An argument of 0 need not be a size, and is none if a buffer is as long as another argument says.
  const auto is_its_length = [&](const Argument& argument) { return argument.elements == *short_one; };
  const bool has_data = short_one != extents.end() &&
                        std::any_of(launch.arguments.begin(), launch.arguments.end(), is_its_length);
  if (!has_data && std::find(extents.begin(), extents.end(), 0) != extents.end()) {
    return Cause{
        CauseId::empty_grid,
        "There is nothing to do, but a grid of no blocks is an error. Skip the launch for empty input."};
  }
  if (short_one == extents.end()) return std::nullopt;
  return Cause{CauseId::grid_rounded_down,
               fmt::format("{} / {} was rounded down to 0 blocks.", *short_one, block.at(axis))};
}

std::string block_advice(const LaunchRecord& launch) {
  const std::int64_t threads = volume(launch.block);
  if (threads > launch.most_threads && threads <= launch.device->max_threads_per_block)
    return "__launch_bounds__ promises the compiler that no block is larger. Raise it, or choose a smaller "
           "block.";
  if (threads != launch.block.x && threads > launch.most_threads) {
    return fmt::format(
        "The limit is on all the threads of a {} block together. Choose a smaller one, and launch more "
        "blocks.",
        format_size(triple(launch.block)));
  }
  return "A block cannot grow with the data. Keep it to a fixed, legal size, and launch more blocks.";
}

}  // namespace

std::optional<Cause> launch_cause(const Evidence& evidence, const DiagnosisOptions& options) {
  const LaunchRecord& launch = *evidence.launch;
  if (evidence.type == FaultType::empty_launch) return empty_grid_cause(launch, options);
  if (evidence.type == FaultType::grid_too_large) {
    return Cause{CauseId::grid_too_large,
                 "Only the grid's x can exceed 65,535. Put the long axis there, or launch fewer blocks and "
                 "let each loop."};
  }
  if (looks_swapped(launch)) {
    return Cause{
        CauseId::launch_arguments_swapped,
        fmt::format(
            "The grid comes first, then the block: <<<{}, {}>>> would be a legal launch of as many threads.",
            format_size(triple(launch.block)), format_size(triple(launch.grid)))};
  }
  return Cause{CauseId::block_too_large, block_advice(launch)};
}

}  // namespace gridwork
