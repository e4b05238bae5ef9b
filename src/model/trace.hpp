#pragma once

#include <algorithm>
#include <deque>
#include <gridwork/devices.hpp>
#include <optional>

#include "model/access_log.hpp"
#include "model/limits.hpp"
#include "model/range_set.hpp"

/// What the simulator saw, without judgement. src/diagnose/ makes findings of it.
namespace gridwork {

/// A grid's or a block's extent, or a position in one.
struct Dim3 {
  unsigned x = 1, y = 1, z = 1;
};

inline std::int64_t volume(Dim3 extent) {
  return static_cast<std::int64_t>(std::uint64_t{extent.x} * extent.y * extent.z);
}

/// The coordinates of the item with this number, x running fastest.
inline Dim3 position_in(Dim3 extent, std::int64_t number) {
  return {static_cast<unsigned>(number % extent.x), static_cast<unsigned>(number / extent.x % extent.y),
          static_cast<unsigned>(number / extent.x / extent.y)};
}

enum class Space {
  global,
  managed,
  pinned,
  registered,  ///< By cudaHostRegister.
  symbol,      ///< A __device__ variable.
  constant,
  shared,
  local,
  literal,  ///< The compiler's own constants: strings, tables and vtables.
  host,     ///< Host memory that a lab wants watched.
};

/// What a pointer's type says of the memory behind it. The size is 0 when unknown.
struct ElementType {
  unsigned size = 0;
  bool is_scalar = false;
  bool is_unsigned = false;
};

/// The last write to a place. Its launch is null if no kernel has written there.
struct LastWrite {
  const LaunchRecord* launch = nullptr;
  std::int64_t thread = 0;
  Site site = nullptr;
};

struct Buffer {
  std::uint64_t base = 0;
  std::size_t size = 0;
  Space space = Space::global;
  std::string name;  ///< A variable's own, or that of the kernel parameter that it was last passed as.
  bool name_is_fixed = false;
  bool is_variable = false;  ///< Declared, not allocated: it lasts as long as the program.
  bool is_freed = false;
  ElementType element;
  std::vector<std::int64_t> dimensions;  ///< Of a declared array, the innermost first.
  std::uint64_t number = 0;              ///< Tells it from the others, alike in each run of a program.
  std::size_t smallest_access = 0;
  std::size_t pitch = 0;  ///< With the next two, set by pitched allocations only.
  std::size_t row_bytes = 0;
  std::size_t rows_per_slice = 0;
  Site allocated_at = nullptr;
  Site freed_at = nullptr;

  RangeSet filled;  ///< Bytes that the host gave a value.
  Shadow writes;    ///< Empty for shared and local memory, of which there are many copies.
  const AccessLog* log = nullptr;
  const LaunchRecord* last_writer = nullptr;
  const LaunchRecord* last_offered_to = nullptr;  ///< The last launch to get it as a pointer to non-const.
  bool updated_atomically = false;
  bool has_faults = false;
  bool is_dynamic_shared = false;
  RangeSet set_by_calls;  ///< Of a lab's array: the bytes that copies and fills stored to.
  Site last_set_at = nullptr;
  Site read_by_host_at = nullptr;
  Site written_by_host_at = nullptr;

  [[nodiscard]] std::int64_t element_size() const {
    return std::max<std::int64_t>(
        1, element.size != 0 ? element.size : static_cast<std::int64_t>(smallest_access));
  }

  [[nodiscard]] bool is_read_only() const { return space == Space::constant || space == Space::literal; }

  /// The launch to blame for elements that were not written; null if there is none.
  [[nodiscard]] const LaunchRecord* expected_writer() const {
    return last_writer != nullptr ? last_writer : last_offered_to;
  }

  [[nodiscard]] LastWrite last_write(std::size_t offset) const { return decode(writes.get(offset)); }

  /// Calls `visit(offset, last_write)` for each written cell that meets the bytes [first, end).
  template <class Visit>
  void for_each_write(std::size_t first, std::size_t end, Visit visit) const {
    writes.for_each(first, end, [&](std::size_t offset, Mark mark) { visit(offset, decode(mark)); });
  }

  /// The bytes in [first, end) that kernels wrote.
  [[nodiscard]] RangeSet written(std::size_t first = 0, std::size_t end = SIZE_MAX) const;
  /// The bytes that more than one thread wrote, in one launch or in several.
  [[nodiscard]] RangeSet rewritten() const;

 private:
  [[nodiscard]] LastWrite decode(Mark mark) const {
    if (mark == 0) return {};
    const AccessGroup& group = log->group_of(mark);
    return {group.launch, group.thread_of(mark), group.site};
  }
};

/// What one instruction did to one buffer in one launch.
struct Traffic {
  Site site = nullptr;
  const Buffer* buffer = nullptr;
  std::string buffer_name;
  bool is_write = false;
  std::size_t access_size = 0;
  std::int64_t requests = 0;        ///< Times that a warp ran it.
  std::int64_t sectors = 0;         ///< Those that it was the first to bring in, for a warp between barriers.
  std::int64_t bank_conflicts = 0;  ///< Extra passes through shared memory.
  std::int64_t bytes = 0;           ///< Summed over all threads, however many of them took the same ones.
  /// Of the whole 16-byte vectors that it finished taking member by member, which nvcc makes one access of.
  std::int64_t merged_bytes = 0;
  /// In shared memory, a bit for the first and the last warp of a block that ran it together.
  std::uint32_t warps = 0;

  // As Nsight Compute counts: a struct moves in aligned pieces, and each piece's sectors count afresh.
  std::int64_t piece_requests = 0;
  std::int64_t piece_sectors = 0;

  /// Byte offsets that show the index's strides: thread (0,0,0)'s first two, and the first of (0,1,0) and
  /// (0,0,1).
  std::optional<std::int64_t> origin, origin_again, next_row, next_slice;
  bool is_atomic = false;
};

/// How often warps came to one branch, and how often their lanes then went different ways.
struct BranchCount {
  Site site = nullptr;
  std::int64_t reached = 0;
  std::int64_t divergent = 0;
};

struct Argument {
  enum Kind { other, integer, pointer, const_pointer };
  std::string name;
  Kind kind = other;
  std::int64_t value = 0;
  bool on_device = false;
  std::int64_t elements = 0;  ///< Of the buffer that it points to.

  [[nodiscard]] bool is_pointer() const { return kind == pointer || kind == const_pointer; }
  [[nodiscard]] bool points_outside_the_device() const { return is_pointer() && value != 0 && !on_device; }
};

struct BytesMoved {
  std::int64_t read = 0;
  std::int64_t written = 0;
};

struct LaunchRecord {
  std::string kernel;
  Site site = nullptr;
  const Device* device = nullptr;
  Dim3 grid;
  Dim3 block;
  std::size_t dynamic_shared = 0;
  std::size_t static_shared = 0;
  int most_threads = 0;  ///< That a block of this kernel may have.
  std::size_t most_shared = 0;
  std::vector<Argument> arguments;
  std::vector<std::string> host_members;  ///< Pointers to host memory in its structs: "signal.samples".
  std::int64_t number = 0;                ///< From 0.
  bool completed = false;
  bool is_sampled = false;        ///< Only some of its blocks were run.
  bool left_a_block_off = false;  ///< And one of those not to its end.
  bool uses_atomic_results = false;
  std::int64_t finished_blocks = 0;
  std::int64_t busy_threads = 0;  ///< Those that touched global memory.
  std::int64_t block_barriers = 0;
  std::int64_t shuffles = 0;  ///< Summed over all threads, as are the next two.
  std::int64_t global_atomics = 0;
  std::int64_t shared_atomics = 0;
  std::int64_t most_reads_by_one_thread = 0;  ///< From global memory.
  /// The most that any thread could move, run or not. Known only of a sampled kernel that has no loop.
  std::optional<BytesMoved> most_by_one_thread;
  std::vector<Traffic> traffic;
  std::vector<BranchCount> branches;

  [[nodiscard]] std::int64_t threads() const { return volume(grid) * volume(block); }
  [[nodiscard]] std::size_t shared_bytes() const { return static_shared + dynamic_shared; }
};

enum class FaultType {
  stray_read,
  stray_write,
  stray_index,  ///< Outside one dimension of an array, though inside the whole.
  use_after_free,
  bad_copy,   ///< cudaMemcpy or cudaMemset past an allocation's end.
  bad_pitch,  ///< A copy's rows are wider than its pitch.
  wild_pointer,
  host_pointer,    ///< Host memory where device memory is needed.
  host_function,   ///< A kernel called the host's address of a function.
  not_a_symbol,    ///< A call needed a __device__ or __constant__ variable.
  device_pointer,  ///< Device memory where host memory is needed.
  bad_free,
  fill_of_a_number,  ///< cudaMemset was given what it cannot store in each element.
  constant_write,
  misaligned,
  uninitialized,
  unset_local,
  missing_return,
  unwritten_copied,  ///< The host took elements that no kernel wrote.
  same_value_overlap,
  overlap,
  race,
  host_race,
  stream_race,
  barrier_skipped,
  barrier_diverged,
  warp_diverged,
  absent_lane,
  empty_launch,
  block_too_large,
  grid_too_large,
  shared_too_large,
  refused_by_nvcc,
  division_by_zero,
  stack_overflow,
  trap,
};

/// One access that was at fault.
struct FaultyAccess {
  std::int64_t offset = 0;
  std::int64_t thread = -1;
  std::int64_t other_thread = -1;  ///< The one that it clashed with.
  Site site = nullptr;             ///< With the next, set for a clash.
  Site other_site = nullptr;
};

/// All the faults of one type, at one instruction, in one buffer.
struct Fault {
  FaultType type{};
  Site site = nullptr;
  const Buffer* buffer = nullptr;
  std::string buffer_name;
  const LaunchRecord* launch = nullptr;  ///< The first that had it.
  Site other_site = nullptr;
  std::string detail;             ///< Words for the message. Nothing is decided by them.
  bool follows_a_read = false;    ///< Of an overlap: other threads had read what was overwritten.
  bool other_writes = false;      ///< In a race: whether the earlier of the two writes.
  bool spans_a_barrier = false;   ///< In a race: the two had passed different numbers of barriers.
  Site used_at = nullptr;         ///< Where host code used what was copied to it unset.
  std::int32_t fill_value = 0;    ///< That cudaMemset was given.
  std::uint32_t access_size = 0;  ///< Of a stray access.
  std::uint32_t alignment = 0;    ///< That a misaligned access needed.
  /// Of a stray index: the index that the lowest access used, and the length of that dimension.
  std::pair<std::int64_t, std::int64_t> dimension;
  RangeSet bytes;  ///< With no buffer, it may hold the numbers of the threads at fault.
  RangeSet unset;  ///< Of unwritten bytes, those that the host had not filled either.
  std::int64_t occurrences = 0;
  FaultyAccess lowest;
  std::vector<FaultyAccess> accesses;  ///< Of that launch, and no more than kMostAccesses.

  static constexpr std::size_t kMostAccesses = 1 << 16;
};

/// What a sampled launch is to run after the blocks at its corners.
struct FurtherBlocks {
  std::vector<std::int64_t> chosen;
  std::int64_t work_for_all = 0;  ///< All the others run if they take no more than this.
};

/// A cudaMemcpy. A side is null if it is ordinary host memory.
struct Copy {
  Site site = nullptr;
  const Buffer* to = nullptr;
  const Buffer* from = nullptr;
  bool from_kernel = false;  ///< Whether a kernel had written to the source.
  std::int64_t bytes = 0;
};

/// Its parts point to each other, so it stays where it was made.
struct Trace {
  Trace() = default;
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;

  /// False if a launch was only sampled.
  [[nodiscard]] bool has_run_whole() const {
    return std::none_of(launches.begin(), launches.end(),
                        [](const LaunchRecord& launch) { return launch.is_sampled; });
  }

  AccessLog log;
  std::deque<Buffer> buffers;    ///< What was allocated, in order.
  std::deque<Buffer> variables;  ///< What was declared.
  std::deque<LaunchRecord> launches;
  std::deque<Fault> faults;
  std::deque<Copy> copies;
  Site registered_at = nullptr;  ///< A call of cudaHostRegister.
  bool threads_were_abandoned = false;
  /// Something was left undone that an array made on demand cannot take, so its values mean nothing.
  bool sample_is_spoiled = false;
  std::optional<std::pair<Site, std::size_t>> refused_allocation;  ///< Where, and how many bytes.
};

}  // namespace gridwork
