// Says what happened, in facts alone. Why it happened is for the causes.
#include <fmt/format.h>

#include "diagnose/evidence.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

std::string who(const Evidence& evidence, std::int64_t thread) {
  if (evidence.launch == nullptr || thread < 0 || evidence.launch->threads() == 0) return "the host";
  return name_of_thread(*evidence.launch, thread);
}

std::string some(const Evidence& evidence) { return counted(evidence.elements.count(), evidence.shape.noun); }

const char* first_of(std::int64_t count) { return count == 1 ? "That was" : "The first was"; }

std::string word_stray(const Evidence& evidence) {
  const std::int64_t count = evidence.elements.count();
  const char* verb = evidence.type == FaultType::stray_write ? "write" : "read";
  const char* done = evidence.type == FaultType::stray_write ? "written" : "read";
  const auto first = fmt::format("{} by {}.", first_of(count), who(evidence, evidence.lowest.thread));
  if (evidence.forbidden != Forbidden::no) {
    const bool padding = evidence.shape.pitch != 0 && evidence.forbidden == Forbidden::outside_the_data;
    return fmt::format("{} of {} {} written, though {}: {}. {}", some(evidence), evidence.name, was(count),
                       padding ? "that is the padding after a row" : "this lab must not write that memory",
                       evidence.shape.describe(evidence.elements), first);
  }
  const bool before = evidence.elements.lowest() < 0;
  const char* side = evidence.elements.highest() < 0 ? "before the start of" : "outside";
  if (!evidence.first_element.empty()) {
    std::string declared;
    for (const std::int64_t extent : evidence.buffer->dimensions)
      declared.insert(0, fmt::format("[{}]", extent));
    return fmt::format("{} outside {}{} {} {}. {} {}{}, by {}.", counted(count, "element"), evidence.name,
                       declared, was(count), done, first_of(count), evidence.name, evidence.first_element,
                       who(evidence, evidence.lowest.thread));
  }
  if (evidence.shape.allocated() == 0) {
    return fmt::format("{} has no room for any element, but {} {} {}. {}", evidence.name,
                       describe_indices(evidence.elements), was(count), done, first);
  }
  return fmt::format(
      "{} {} {} {} {}{}: {}, where the last index is {}. {}", counted(count, "element"),
      before ? side : "past the end of", evidence.name, was(count), done,
      evidence.occurrences > count ? fmt::format(", by {}", counted(evidence.occurrences, verb)) : "",
      describe_indices(evidence.elements), evidence.shape.allocated() - 1, first);
}

/// "index 7", "(3, 4)", "tile[4][3]".
std::string element_named(const Evidence& evidence, std::int64_t index) {
  return (evidence.shape.is_declared ? evidence.name : "") + evidence.shape.name_of(index);
}

std::string word_overlap(const Evidence& evidence) {
  const FaultyAccess& first = evidence.lowest;
  auto text =
      fmt::format("{} of {} {} written by more than one thread{}: {}.", some(evidence), evidence.name,
                  was(evidence.elements.count()),
                  evidence.type == FaultType::same_value_overlap ? ", each time with the same value" : "",
                  evidence.shape.describe(evidence.elements));
  if (first.other_thread < 0) return text;
  return fmt::format("{} Both {} and {} wrote {}.", text, who(evidence, first.other_thread),
                     who(evidence, first.thread), element_named(evidence, first.offset));
}

std::string word_race(const Evidence& evidence) {
  const FaultyAccess& first = evidence.lowest;
  const Site own = first.site != nullptr ? first.site : evidence.site;
  const Site other = first.other_site != nullptr ? first.other_site : evidence.other_site;
  return fmt::format(
      "Threads race for {} of {}: one writes what another uses, in no fixed order. Both {} "
      "({}) and {} ({}) use {}.",
      some(evidence), evidence.name, who(evidence, first.other_thread), name_line(other, evidence.site),
      who(evidence, first.thread), name_line(own, evidence.site), element_named(evidence, first.offset));
}

std::string word_limit(const Evidence& evidence) {
  const LaunchRecord& launch = *evidence.launch;
  const Device& device = *launch.device;
  const auto opening = fmt::format("The launch of {} failed, so the kernel never ran: ", launch.kernel);
  const auto over = [&](const char* what, Dim3 extent, const int* limits) -> std::string {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (triple(extent)[axis] <= limits[axis]) continue;
      return fmt::format("{}.{} is {}, and the limit is {}.", what, "xyz"[axis],
                         with_commas(triple(extent)[axis]), with_commas(limits[axis]));
    }
    return {};
  };
  if (evidence.type == FaultType::grid_too_large)
    return opening + over("gridDim", launch.grid, device.max_grid);
  if (evidence.type == FaultType::empty_launch) {
    return opening + fmt::format("a grid of {} with blocks of {} has no threads.",
                                 format_size(triple(launch.grid)), format_size(triple(launch.block)));
  }
  if (evidence.type == FaultType::shared_too_large) {
    return opening + fmt::format("a block asks for {} bytes of shared memory, and the limit is {}.",
                                 launch.shared_bytes(), launch.most_shared);
  }
  if (volume(launch.block) <= launch.most_threads)
    return opening + over("blockDim", launch.block, device.max_block);
  return opening + fmt::format("a block has {}, and {} is {}.", counted(volume(launch.block), "thread"),
                               launch.most_threads < device.max_threads_per_block ? "its __launch_bounds__"
                                                                                  : "the limit",
                               with_commas(launch.most_threads));
}

std::string word_host_pointer(const Evidence& evidence) {
  if (evidence.launch == nullptr) {
    return fmt::format(
        "The {} of this call should be device memory, but it is host memory, so the call failed. The "
        "destination comes first.",
        evidence.fault->detail);
  }
  std::vector<std::string> suspects;
  for (const Argument& argument : evidence.launch->arguments) {
    if (argument.points_outside_the_device()) suspects.emplace_back(argument.name);
  }
  suspects.insert(suspects.end(), evidence.launch->host_members.begin(), evidence.launch->host_members.end());
  return fmt::format("The kernel {} used host memory, which a GPU cannot reach.{}", evidence.launch->kernel,
                     suspects.empty() ? "" : fmt::format(" Not from cudaMalloc: {}.", listed(suspects)));
}

std::string word_barrier(const Evidence& evidence) {
  const auto threads = counted(evidence.elements.count(), "thread");
  const auto first = who(evidence, evidence.lowest.thread);
  if (evidence.type == FaultType::barrier_skipped) {
    return fmt::format(
        "{} left the kernel without reaching this barrier, starting with {}. Whatever they should have "
        "stored for the others may be missing.",
        threads, first);
  }
  if (evidence.type == FaultType::absent_lane) {
    return fmt::format(
        "{} used a value that was shuffled from a lane that did not take part, starting with {}.", threads,
        first);
  }
  if (evidence.type == FaultType::warp_diverged)
    return fmt::format("Here {} waits for lanes of its warp that wait somewhere else.", first);
  return fmt::format("Threads of one block wait at different barriers: some here, and {} at {}.", first,
                     name_line(evidence.other_site, evidence.site));
}

const char* word_wild_pointer(const Evidence& evidence) {
  return static_cast<std::uint64_t>(evidence.lowest.offset) < (1U << 24)
             ? "a null pointer"
             : "a pointer to nothing that was allocated";
}

std::string word_unset_local(const Evidence& evidence) {
  const auto first = who(evidence, evidence.lowest.thread);
  const bool is_a_part = evidence.elements.count() < evidence.shape.count();
  return fmt::format(
      "The value of {} was used before it was set{}, first by {}. A local variable does not start at zero.",
      evidence.name, is_a_part ? ", at " + evidence.shape.describe(evidence.elements) : "", first);
}

/// The line that a finding points at.
Site place_of(const Evidence& evidence, Kind kind) {
  return kind == Kind::missed && evidence.launch != nullptr ? evidence.launch->site : evidence.site;
}

std::string word_use_on_host(const Evidence& evidence) {
  if (is_part_of_gridwork(locate(evidence.used_at).file)) return {};
  if (evidence.used_at != nullptr)
    return fmt::format(" The host copied that back, and used it at {}.",
                       name_line(evidence.used_at, place_of(evidence, Kind::missed)));
  return evidence.holds_garbage && evidence.launch != nullptr && evidence.severity == Severity::warning
             ? " The host copied that back, and was not seen to use it."
             : "";
}

bool is_written_in_part(const Evidence& missed) {
  const std::int64_t size = missed.buffer->element_size();
  return missed.fault == nullptr &&
         !missed.buffer->written(missed.elements.lowest() * size, (missed.elements.lowest() + 1) * size)
              .empty();
}

std::string word_last_set(const Evidence& unset) {
  const Buffer& buffer = *unset.buffer;
  if (buffer.last_set_at == nullptr || !buffer.writes.empty()) return {};
  return fmt::format(
      " Calls had set {} of its {}, the last of them at {}.", with_commas(buffer.filled.count()),
      counted(static_cast<std::int64_t>(buffer.size), "byte"), name_line(buffer.last_set_at, unset.site));
}

std::pair<Kind, std::string> word(const Evidence& evidence) {
  const std::string& name = evidence.name;
  const auto first = who(evidence, evidence.lowest.thread);
  const bool shared = evidence.buffer != nullptr && evidence.buffer->space == Space::shared;
  switch (evidence.type) {
    case FaultType::stray_read:
    case FaultType::stray_write:
      return {Kind::out_of_bounds, word_stray(evidence)};
    case FaultType::use_after_free:
      return {Kind::out_of_bounds, fmt::format("{} of {} {} used after it was freed, starting with {}.",
                                               some(evidence), name, was(evidence.elements.count()), first)};
    case FaultType::stray_index:
      return {Kind::out_of_bounds,
              fmt::format("Here {} used the index {} in a dimension of {} that has {}. That is still inside "
                          "{}, but it is another row's or member's place.",
                          who(evidence, evidence.fault->lowest.thread),
                          with_commas(evidence.fault->dimension.first), name,
                          counted(evidence.fault->dimension.second, "element"), name)};
    case FaultType::bad_pitch:
      return {Kind::out_of_bounds,
              "This copy failed: its rows are wider than a pitch, or its slices have more rows than were "
              "given. Widths and pitches count bytes."};
    case FaultType::not_a_symbol:
      return {Kind::host_pointer,
              "This call needs a __device__ or __constant__ variable itself, not its address or a pointer."};
    case FaultType::host_function:
      return {Kind::host_pointer,
              fmt::format("Here {} called a function by its address on the host. A kernel needs the device's "
                          "address: take it in device code, or copy it from a __device__ variable.",
                          first)};
    case FaultType::unset_local:
      return {Kind::uninitialized, word_unset_local(evidence)};
    case FaultType::missing_return:
      return {
          Kind::uninitialized,
          fmt::format(
              "{} reached its end without a return, and its result was used here by {}, starting with {}.",
              evidence.fault->detail, counted(evidence.elements.count(), "thread"), first)};
    case FaultType::division_by_zero:
      return {Kind::crash,
              fmt::format(
                  "{} divided an integer by zero, starting with {}. A GPU continues with a garbage value.",
                  counted(evidence.elements.count(), "thread"), first)};
    case FaultType::stack_overflow:
      return {Kind::crash,
              fmt::format(
                  "Here {} ran out of stack, of which it has {} KiB. Look for a recursion that never ends, "
                  "or a very large local array.",
                  first, kStackBytes >> 10)};
    case FaultType::bad_copy:
      return {Kind::out_of_bounds,
              fmt::format("This call failed: it reaches {} outside {}, which has {} bytes.", some(evidence),
                          name, evidence.buffer->size)};
    case FaultType::wild_pointer:
      if (evidence.launch == nullptr)
        return {Kind::out_of_bounds, fmt::format("This call failed: its {} is {}.", evidence.fault->detail,
                                                 word_wild_pointer(evidence))};
      return {Kind::out_of_bounds, fmt::format("Here {} used {}.", first, word_wild_pointer(evidence))};
    case FaultType::constant_write:
      return {
          Kind::out_of_bounds,
          fmt::format("Here {} wrote to {}, but kernels can only read __constant__ memory.", first, name)};
    case FaultType::bad_free:
      return {Kind::host_pointer, fmt::format("This {} failed: {}.", evidence.fault->detail,
                                              evidence.buffer != nullptr && evidence.buffer->is_freed
                                                  ? name + " was freed already"
                                                  : "the pointer is not one that its allocator returned")};
    case FaultType::host_pointer:
      return {Kind::host_pointer, word_host_pointer(evidence)};
    case FaultType::device_pointer:
      return {
          Kind::host_pointer,
          fmt::format(
              "Host code used {}, which is device memory. Copy it with {}.", name,
              evidence.buffer->is_variable
                  ? "cudaMemcpyToSymbol or cudaMemcpyFromSymbol, or get a pointer from cudaGetSymbolAddress"
                  : "cudaMemcpy")};
    case FaultType::misaligned:
      return {Kind::misaligned,
              fmt::format("Here {} made a {}-byte access to {} at {}, whose address is not a multiple of {}.",
                          first, evidence.fault->alignment, name,
                          evidence.shape.name_of(evidence.lowest.offset), evidence.fault->alignment)};
    case FaultType::uninitialized:
      return {Kind::uninitialized,
              fmt::format("{} of {} {} read before anything was stored there: {}. {} by {}.", some(evidence),
                          name, was(evidence.elements.count()), evidence.shape.describe(evidence.elements),
                          first_of(evidence.elements.count()), first) +
                  word_last_set(evidence)};
    case FaultType::unwritten_copied:
      if (is_written_in_part(evidence))
        return {
            Kind::missed,
            fmt::format("{} of {} {} not written whole: {}. Of {}, only some of its {} bytes were.",
                        some(evidence), name, was(evidence.elements.count()),
                        evidence.shape.describe(evidence.elements),
                        evidence.shape.name_of(evidence.elements.lowest()), evidence.buffer->element_size())};
      return {Kind::missed,
              describe_missed(evidence.shape, evidence.elements, evidence.expected.count(), name) +
                  word_use_on_host(evidence)};
    case FaultType::fill_of_a_number:
      return {Kind::wrong_value,
              fmt::format("This cudaMemset sets every byte of {} to {}, and not every element to {}.", name,
                          evidence.fault->fill_value & 0xFF, evidence.fault->fill_value)};
    case FaultType::same_value_overlap:
      return {Kind::overlap, word_overlap(evidence)};
    case FaultType::overlap:
      return shared ? std::pair(Kind::race, word_race(evidence))
                    : std::pair(Kind::overlap, word_overlap(evidence));
    case FaultType::race:
      return {Kind::race, word_race(evidence)};
    case FaultType::host_race:
      return {Kind::race,
              fmt::format(
                  "The host used {} of {} while the launch or copy at {} may still be {} there. Wait first, "
                  "with cudaDeviceSynchronize() or cudaStreamSynchronize().",
                  some(evidence), name, name_line(evidence.other_site, evidence.site),
                  evidence.fault->other_writes ? "writing" : "reading")};
    case FaultType::stream_race:
      return {Kind::race,
              fmt::format("This uses {} of {}, which the work at {} {} in another stream, and nothing "
                          "says which goes first. Use one stream, or an event with cudaStreamWaitEvent.",
                          some(evidence), name, name_line(evidence.other_site, evidence.site),
                          evidence.fault->other_writes ? "writes" : "reads")};
    case FaultType::warp_diverged:
    case FaultType::barrier_skipped:
    case FaultType::barrier_diverged:
    case FaultType::absent_lane:
      return {Kind::barrier, word_barrier(evidence)};
    case FaultType::empty_launch:
    case FaultType::block_too_large:
    case FaultType::grid_too_large:
    case FaultType::shared_too_large:
      return {Kind::invalid_launch, word_limit(evidence)};
    case FaultType::refused_by_nvcc:
      return {Kind::compile_error, "nvcc would refuse this: " + evidence.fault->detail + "."};
    case FaultType::trap:
      break;
  }
  return {Kind::crash, fmt::format("{}, in {}.", evidence.fault->detail, first)};
}

}  // namespace

std::string name_of(const Buffer& buffer) {
  if (!buffer.name.empty()) return buffer.name;
  return fmt::format("the buffer from line {}", locate(buffer.allocated_at).line);
}

Finding word_finding(const Evidence& evidence) {
  auto [kind, message] = word(evidence);
  if (evidence.more_buffers > 0)
    message +=
        fmt::format(" The same happened with {} from {}.", counted(evidence.more_buffers, "later allocation"),
                    name_line(evidence.buffer->allocated_at, place_of(evidence, kind)));
  Finding finding{
      .kind = kind, .severity = evidence.severity, .message = std::move(message), .buffer = evidence.name};
  if (!evidence.elements.empty()) finding.count = evidence.elements.count();
  if (finding.count && evidence.buffer != nullptr) finding.first_index = evidence.elements.lowest();
  if (evidence.launch != nullptr && evidence.lowest.thread >= 0 && kind != Kind::invalid_launch) {
    finding.block = block_of(*evidence.launch, evidence.lowest.thread);
    finding.thread = thread_of(*evidence.launch, evidence.lowest.thread);
  }
  const auto place = locate(place_of(evidence, kind));
  finding.file = place.file;
  finding.line = place.line;
  return finding;
}

}  // namespace gridwork
