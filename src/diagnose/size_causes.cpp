// Sizes and values that the host got wrong: elements for bytes, no size at all, a number for a byte, or a
// host pointer inside a struct.
#include <fmt/core.h>

#include <utility>

#include "diagnose/causes.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

/// The kernel used exactly as many elements as the buffer has bytes.
std::optional<Cause> allocation_cause(const Evidence& stray) {
  const Buffer& buffer = *stray.buffer;
  const auto bytes = static_cast<std::int64_t>(buffer.size);
  const std::int64_t element = buffer.element_size();
  if (element == 1 || stray.elements != RangeSet(bytes / element, bytes)) return std::nullopt;
  // With no guard, as many threads as there are bytes would do the same.
  const bool holds_whole_elements = bytes % element == 0;
  const bool meant_bytes = arguments_give(*stray.launch, bytes / element) && holds_whole_elements;
  const bool is_certain = buffer.is_dynamic_shared || !holds_whole_elements ||
                          arguments_give(*stray.launch, bytes) ||
                          (stray.launch->threads() > bytes && !meant_bytes);
  const bool fits_both = stray.launch->threads() == bytes && !meant_bytes;
  const Site sized_at = buffer.is_dynamic_shared ? stray.launch->site : buffer.allocated_at;
  if ((sized_at == nullptr && !buffer.is_dynamic_shared) || !(is_certain || fits_both)) return std::nullopt;
  Cause cause = particular_cause(
      CauseId::size_without_sizeof,
      fmt::format(
          "The size at {} is {} bytes, and the kernel uses {} elements of {} bytes each. A size counts "
          "bytes: multiply by sizeof.",
          name_line(sized_at, stray.site), with_commas(bytes), with_commas(bytes), element));
  if (!is_certain) {
    cause.alternative = std::exchange(cause.id, CauseId::guard_missing);
    cause.explanation += " Or, if that size is right, stop the extra threads with a guard.";
  }
  return cause;
}

/// A copy or a fill set as many bytes as the buffer has elements, and the others were found unset.
std::optional<Cause> copy_cause(const Evidence& unset, const Trace& trace) {
  const std::int64_t element = unset.buffer->element_size();
  const std::int64_t count = static_cast<std::int64_t>(unset.buffer->size) / element;
  for (const Copy& copy : trace.copies) {
    if (copy.to != unset.buffer || copy.bytes != count || unset.elements != RangeSet(count / element, count))
      continue;
    return particular_cause(
        CauseId::size_without_sizeof,
        fmt::format("The copy at {} moved {} bytes, for {} elements of {} bytes each. A size counts bytes: "
                    "multiply by sizeof.",
                    name_line(copy.site, unset.site), with_commas(count), with_commas(count), element));
  }
  const auto is_copied_to = [&](const Copy& copy) { return copy.to == unset.buffer; };
  if (element == 1 || unset.buffer->last_set_at == nullptr || unset.buffer->filled != RangeSet(0, count) ||
      std::any_of(trace.copies.begin(), trace.copies.end(), is_copied_to))
    return std::nullopt;
  return particular_cause(
      CauseId::size_without_sizeof,
      fmt::format("The cudaMemset at {} set {} bytes, for {} elements of {} bytes each. A size "
                  "counts bytes: multiply by sizeof.",
                  name_line(unset.buffer->last_set_at, unset.site), with_commas(count), with_commas(count),
                  element));
}

}  // namespace

std::optional<Cause> size_cause(const Evidence& evidence, const Trace& trace) {
  if (evidence.type == FaultType::fill_of_a_number) {
    return Cause{CauseId::memset_of_a_number,
                 "cudaMemset gives every byte the same value, which works for 0 and -1. For other values, "
                 "fill the array with a kernel or with cudaMemcpy."};
  }
  if (evidence.launch == nullptr || evidence.buffer == nullptr) return std::nullopt;
  if (evidence.type == FaultType::uninitialized) return copy_cause(evidence, trace);
  if (!evidence.is({FaultType::stray_read, FaultType::stray_write})) return std::nullopt;
  if (evidence.buffer->is_dynamic_shared && evidence.launch->dynamic_shared == 0) {
    return particular_cause(
        CauseId::shared_size_missing,
        fmt::format("An extern __shared__ array gets its size from the launch, and the one at {} gives none. "
                    "The size in bytes comes third: <<<grid, block, bytes>>>.",
                    name_line(evidence.launch->site, evidence.site)));
  }
  return allocation_cause(evidence);
}

std::optional<Cause> host_member_cause(const Evidence& evidence) {
  if (evidence.launch == nullptr || evidence.launch->host_members.empty()) return std::nullopt;
  for (const Argument& argument : evidence.launch->arguments) {
    if (argument.points_outside_the_device()) return std::nullopt;
  }
  return Cause{CauseId::host_pointer_in_struct,
               fmt::format("Copying a struct copies its pointers, but not the data that they point to. Copy "
                           "the array to memory from cudaMalloc, and make {} point there.",
                           listed(evidence.launch->host_members))};
}

}  // namespace gridwork
