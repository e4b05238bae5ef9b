#pragma once

#include <cstddef>

/// The simulated device, where the table of devices is silent.
namespace gridwork {

constexpr const char* kDefaultDevice = "h100";

/// All live allocations together. Memory costs nothing until it is touched.
constexpr std::size_t kDeviceMemory = std::size_t{8} << 30;
constexpr std::size_t kConstantMemory = 64 << 10;
constexpr std::size_t kStackBytes = 640 << 10;  ///< Of one thread.

}  // namespace gridwork
