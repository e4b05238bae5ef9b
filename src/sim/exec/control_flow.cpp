#include <algorithm>

#include "model/addresses.hpp"
#include "model/limits.hpp"
#include "sim/exec/block.hpp"
#include "sim/exec/lane_values.hpp"

namespace gridwork::sim {
namespace {

/// Bit 0 if some lane has a 0, and bit 1 if some has a 1.
GRIDWORK_WIDE_VECTORS unsigned outcomes_in(const std::uint32_t* conditions, Lanes lanes) {
  std::uint32_t any = 0;
  std::uint32_t all = 1;
  for_each_lane(
      lanes, [&](std::size_t /*at*/, std::size_t lane) { any |= conditions[lane], all &= conditions[lane]; });
  return (all == 0 ? 1 : 0) | (any != 0 ? 2 : 0);
}

}  // namespace

bool Block::take_exit(Group& group, const Exit& exit) {
  switch (exit.kind) {
    case Exit::Kind::jump:
      jump(group, exit.targets[0]);
      break;
    case Exit::Kind::branch:
    case Exit::Kind::multiway:
      branch(group, exit);
      break;
    case Exit::Kind::call:
      call(group, exit);
      break;
    case Exit::Kind::leave:
      return leave(group, exit);
    case Exit::Kind::barrier:
    case Exit::Kind::meeting:
      group.segment = exit.targets[0];
      group.state = exit.kind == Exit::Kind::barrier ? State::at_barrier : State::at_meeting;
      group.waits_at = &exit;
      break;
  }
  return true;
}

/// A hash of one lane's registers and first local variables.
std::uint64_t Block::state_of(const Group& group) const {
  constexpr std::size_t kMostRows = 512;
  const Routine& routine = *group.frame->routine;
  const std::byte* const rows = group.frame->rows.data();
  const std::size_t lane = group.lanes.lowest();
  std::uint64_t hash = lane;
  for (std::size_t at = 0; at < std::min<std::size_t>(routine.register_rows + routine.local_words, kMostRows);
       ++at) {
    // A row may be narrow, or half of a wide one.
    const auto* const words = reinterpret_cast<const std::uint32_t*>(rows + at * grid.row_bytes);
    const std::size_t wide = 2 * lane % (grid.row_bytes / 4);
    hash = (hash * 31 + words[lane]) * 31 + words[wide];
  }
  return hash;
}

/// A loop that polls memory, and goes round with nothing having changed, waits for another thread. So that
/// one which also counts its turns gives way too, every loop that polls does so now and then.
void Block::jump(Group& group, int target) {
  constexpr std::uint32_t kMostTurnsInARow = 256;
  constexpr int kCrowd = 8;
  const int from = std::exchange(group.segment, target);
  if (target > from || !std::exchange(has_polled, false)) return;
  // Together, only one of the lanes could succeed in each turn.
  if (std::exchange(failed_swaps, 0) >= kCrowd && group.lanes.count() >= kCrowd)
    return void(group.queue_end = from);
  const bool is_quiet = std::exchange(changes_at_last_turn_, grid.changes) == grid.changes;
  const std::uint64_t state = is_quiet ? state_of(group) : 0;
  const bool is_stuck = std::exchange(state_at_last_turn_, state) == state && is_quiet;
  if (is_stuck || ++turns_ % kMostTurnsInARow == 0) group.state = State::spinning;
  // A loop that only runs long is no reason to start other blocks.
  if (!is_stuck && group.state == State::spinning && turns_ % (16 * kMostTurnsInARow) != 0)
    changes_at_last_wake_ = grid.changes - 1;
}

void Block::branch(Group& group, const Exit& exit) {
  BranchCount& count = grid.branches[exit.counter];
  count.site = exit.site;
  count.reached += active.warp_count();
  const bool is_two_way = exit.kind == Exit::Kind::branch;
  if (is_two_way && !exit.value.is_wide) {
    const unsigned outcomes = outcomes_in(row<std::uint32_t>(exit.value), active.list());
    if (outcomes != 3) return jump(group, exit.targets[outcomes == 2 ? 0 : 1]);
  }

  std::vector<std::pair<int, LaneSet>> ways;
  for (const Lane lane : active.list()) {
    const std::uint64_t value = get(exit.value, lane);
    const std::size_t found = std::find(exit.cases.begin(), exit.cases.end(), value) - exit.cases.begin();
    const int target = exit.targets[is_two_way ? (value != 0 ? 0 : 1) : (found + 1) % exit.targets.size()];
    auto way =
        std::find_if(ways.begin(), ways.end(), [&](const auto& known) { return known.first == target; });
    (way != ways.end() ? *way : ways.emplace_back(target, LaneSet{})).second.add(lane);
  }
  for (int warp = 0; warp < kMostWarps; ++warp) {
    const auto takes_part = [&](const auto& way) { return way.second.warps[warp] != 0; };
    count.divergent += std::count_if(ways.begin(), ways.end(), takes_part) > 1 ? 1 : 0;
  }
  const Group whole = group;
  for (std::size_t at = 0; at < ways.size(); ++at) {
    if (at > 0) put_back(std::exchange(group, whole));
    group.lanes = ways[at].second;
    jump(group, ways[at].first);
  }
}

Frame& Block::open_frame(const Routine& routine, Frame* caller, Site site) {
  constexpr std::size_t kBytesForACall = 64;
  const std::size_t rows = std::size_t{routine.register_rows} + routine.local_words;
  const std::size_t stack_bytes = (caller != nullptr ? caller->stack_bytes : 0) + kBytesForACall + 4 * rows;
  if (stack_bytes > kStackBytes) fail(KernelFailure::illegal_address, FaultType::stack_overflow, site);

  auto& idle = idle_frames_[&routine];
  if (idle.empty()) {
    const std::size_t lanes = grid.row_bytes / 4;
    Frame& made = frames_.emplace_back(
        Frame{&routine, {rows, grid.row_bytes}, std::vector<std::uint8_t>(routine.local_words * lanes)});
    const auto fill = [&](Register target, std::uint64_t value) {
      std::byte* const start = made.rows.data() + target.row * grid.row_bytes;
      if (target.is_wide) std::fill_n(reinterpret_cast<std::uint64_t*>(start), lanes, value);
      if (!target.is_wide) std::fill_n(reinterpret_cast<std::uint32_t*>(start), lanes, value);
    };
    for (const auto& [target, value] : routine.constants) fill(target, value);
    for (const LocalMemory& local : routine.locals) {
      fill(local.address, addresses::kLocals.base_of(locals_.size()));
      locals_.push_back({made.rows.data() + (routine.register_rows + local.first_word) * grid.row_bytes,
                         made.unset.data() + local.first_word * lanes,
                         grid.machine.program.variables[local.variable].size, local.variable});
    }
    idle.push_back(&made);
  }
  Frame& frame = *idle.back();
  idle.pop_back();
  frame.caller = caller;
  frame.stack_bytes = stack_bytes;
  frame.lanes_inside = static_cast<int>(active.list().size());
  return frame;
}

void Block::hand_over(const Scalars& to, Frame& receiver, const Scalars& from, Site site) {
  const auto same_width = [](const Scalar& a, const Scalar& b) { return a.value.is_wide == b.value.is_wide; };
  if (!std::equal(to.begin(), to.end(), from.begin(), from.end(), same_width))
    fail(KernelFailure::bad_call, FaultType::trap, site,
         "A function was called through a pointer of another type");
  const auto row_in_receiver = [&](Register target) {
    return receiver.rows.data() + target.row * grid.row_bytes;
  };
  for (std::size_t at = 0; at < to.size(); ++at) {
    move_lanes(row_in_receiver(to[at].value), row<std::byte>(from[at].value), to[at].value.is_wide,
               active.list());
    if (!to[at].unset) continue;
    auto* const unset = reinterpret_cast<std::uint32_t*>(row_in_receiver(to[at].unset));
    if (from[at].unset)
      move_lanes(row_in_receiver(to[at].unset), row<std::byte>(from[at].unset), false, active.list());
    if (!from[at].unset)
      for_each_lane(active.list(), [&](std::size_t /*at*/, std::size_t lane) { unset[lane] = 0; });
  }
}

void Block::call(Group& group, const Exit& exit) {
  const auto* const callees = row<std::uint64_t>(exit.value);
  const auto& routines = grid.machine.program.routines;
  const Group whole = group;
  // Lanes that call different functions part here.
  for (LaneSet rest = whole.lanes;; put_back(std::exchange(group, whole))) {
    const std::uint64_t address = callees[active.first()];
    const auto is_other = [&](Lane lane) { return callees[lane] != address; };
    LaneSet others;
    if (std::any_of(active.list().begin(), active.list().end(), is_other)) {
      rest.for_each([&](int lane) { is_other(lane) ? others.add(lane) : void(); });
      active.assign(group.lanes = rest.without(others));
    } else {
      group.lanes = rest;
    }
    const std::uint64_t slot = addresses::kSymbols.slot_of(address);
    if (slot >= routines.size() || address != addresses::kSymbols.base_of(slot) ||
        routines[slot].segments.empty()) {
      if (addresses::is_on_host(address)) fail(KernelFailure::bad_call, FaultType::host_function, exit.site);
      fail(KernelFailure::bad_call, FaultType::trap, exit.site,
           "A call went through a pointer to no function");
    }
    Frame& frame = open_frame(routines[slot], whole.frame, exit.site);
    frame.call = &exit;
    hand_over(routines[slot].parameters, frame, exit.passed, exit.site);
    group.frame = &frame;
    group.segment = 0;
    if (others.empty()) return;
    active.assign(rest = others);
  }
}

bool Block::leave(Group& group, const Exit& exit) {
  Frame& frame = *group.frame;
  frame.lanes_inside -= static_cast<int>(active.list().size());
  if (frame.lanes_inside == 0) idle_frames_[frame.routine].push_back(&frame);
  if (frame.caller == nullptr) {
    alive_ = alive_.without(group.lanes);
    return false;
  }
  hand_over(frame.call->results, *frame.caller, exit.passed, frame.call->site);
  group.frame = frame.caller;
  group.segment = frame.call->targets[0];
  return true;
}

}  // namespace gridwork::sim
