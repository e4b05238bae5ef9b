#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridwork {

/// Base64 of zlib's compression of the differences between neighbours, as little-endian 32-bit integers.
std::string pack_numbers(std::vector<std::int32_t> numbers);

}  // namespace gridwork
