#pragma once

#include <span>
#include <vector>

namespace gridwork {

/// Compressed, in zlib's format.
std::vector<unsigned char> deflated(std::span<const std::byte> bytes);

}  // namespace gridwork
