#pragma once

#include "diagnose/diagnose.hpp"

/// What to run of a launch that is too large to run whole, and what such a sample can show.
namespace gridwork::lab {

/// Null if the Trace has no such buffer.
const Buffer* buffer_of(const Trace& trace, const Contract& array);

/// For running all the other blocks: a small part of a second, and at most a few seconds.
constexpr std::int64_t kQuickWork = 1 << 27;
constexpr std::int64_t kLongWork = std::int64_t{1} << 32;

/// The blocks that can tell whether the last launch, whose corner blocks have run, misses elements.
/// @param is_decisive whether the verdict may hang on it, as no other size has failed
FurtherBlocks further_blocks(const Trace& trace, const std::vector<Contract>& arrays, bool is_decisive);

/// A proof that a sampled launch leaves elements out: its other threads could not write them all.
std::optional<Finding> missed_by_count(const Trace& trace, const Contract& array);

/// Blocks that did not run may have been meant to give those that did their values.
bool sample_shows_only_launches(const Trace& trace);

/// Those of an array's places that are known to have their last value.
RangeSet finished_elements(const Trace& trace, const Contract& array, bool is_on_demand);

}  // namespace gridwork::lab
