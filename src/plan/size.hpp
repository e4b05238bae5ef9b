#pragma once

#include <gridwork/devices.hpp>
#include <gridwork/plan.hpp>
#include <string>
#include <string_view>

/// The work behind the `plan` and `occupancy` commands. What cannot be read or done throws a Refusal.
namespace gridwork::plan {

/// One to three lengths: "317x217", "317X217", "317×217", "317,217", "[32,17,23]" or "32 17 23".
Extent parse_size(std::string_view text, std::string_view what = "size");

/// Commas may separate axes or thousands. "317,217" is taken as two axes, and "1,000" and "100,000" are not.
/// Nor is "65,535", unless the caller expects axes.
void refuse_if_ambiguous(const std::string& text, bool expects_axes, std::string_view what);

/// A size that `device` takes as a block.
Extent parse_block(std::string_view text, const Device& device);

/// The axes up to the last one that is not 1.
int axis_count(Extent size);

/// "317x217", on at least `axes` axes.
std::string size_text(Extent size, int axes = 1);

}  // namespace gridwork::plan
