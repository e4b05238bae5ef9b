// What a program can ask about the device and its kernels.
#include <algorithm>
#include <cstdio>
#include <gridwork/occupancy.hpp>

#include "sim/cuda/gridwork_cuda/properties.h"
#include "sim/runtime/context.hpp"

namespace gridwork::sim {
namespace {

/// What the table of devices does not hold is an H100's.
cudaDeviceProp properties_of(const Device& device) {
  cudaDeviceProp properties{
      .totalGlobalMem = kDeviceMemory,
      .totalConstMem = kConstantMemory,
      .memPitch = INT32_MAX,
      .textureAlignment = 512,
      .texturePitchAlignment = 32,
      .surfaceAlignment = 512,
      .sharedMemPerBlock = static_cast<std::size_t>(device.shared_per_block),
      .sharedMemPerBlockOptin = static_cast<std::size_t>(device.shared_per_block_optin),
      .sharedMemPerMultiprocessor = static_cast<std::size_t>(device.shared_per_sm),
      .reservedSharedMemPerBlock = static_cast<std::size_t>(device.shared_reserved_per_block),
      .major = device.major,
      .minor = device.minor,
      .multiProcessorCount = device.sm_count,
      .warpSize = kWarpSize,
      .regsPerBlock = device.registers_per_block,
      .regsPerMultiprocessor = device.registers_per_sm,
      .maxThreadsPerBlock = device.max_threads_per_block,
      .maxThreadsDim = {device.max_block[0], device.max_block[1], device.max_block[2]},
      .maxGridSize = {device.max_grid[0], device.max_grid[1], device.max_grid[2]},
      .maxThreadsPerMultiProcessor = device.max_threads_per_sm,
      .maxBlocksPerMultiProcessor = device.max_blocks_per_sm,
      .maxTexture1D = 131072,
      .maxTexture2D = {131072, 65536},
      .maxTexture3D = {16384, 16384, 16384},
      .maxTexture1DLayered = {32768, 2048},
      .maxTexture2DLayered = {32768, 32768, 2048},
      .memoryBusWidth = 5120,
      .l2CacheSize = 50 << 20,
      .asyncEngineCount = 3,
      .ECCEnabled = 1,
      .clockRate = 1'980'000,
      .memoryClockRate = 2'619'000,
      .deviceOverlap = 1};
  std::snprintf(properties.name, sizeof properties.name, "%s (simulated)", device.card);
  properties.canMapHostMemory = properties.managedMemory = properties.concurrentManagedAccess =
      properties.unifiedAddressing = 1;
  properties.concurrentKernels = properties.streamPrioritiesSupported =
      properties.computePreemptionSupported = 1;
  properties.globalL1CacheSupported = properties.localL1CacheSupported = 1;
  properties.hostRegisterSupported = properties.memoryPoolsSupported = 1;
  return properties;
}

cudaFuncAttributes attributes_of(const Context& context, const Kernel& kernel) {
  const int version = context.device->major * 10 + context.device->minor;
  cudaFuncAttributes attributes{
      .sharedSizeBytes = kernel.static_shared,
      .maxThreadsPerBlock = most_threads(context, kernel),
      .numRegs = context.registers,
      .ptxVersion = version,
      .binaryVersion = version,
      .maxDynamicSharedSizeBytes = static_cast<int>(most_shared(context, kernel) - kernel.static_shared),
      .preferredShmemCarveout = -1};
  for (const ir::Symbol& symbol : context.program.module.symbols) {
    if (!symbol.is_function && symbol.file == kernel.symbol->file && space_of(symbol) == Space::constant)
      attributes.constSizeBytes += symbol.type->size;
  }
  return attributes;
}

/// The largest block among those that keep the most threads resident, and the blocks that then fill the
/// device.
std::pair<int, int> best_block(const Context& context, const Kernel& kernel, std::size_t dynamic_shared,
                               int limit) {
  int blocks = 0;
  int threads = 0;
  for (int size = std::min(limit > 0 ? limit : INT32_MAX, most_threads(context, kernel)); size > 0;
       size = (size - 1) / kWarpSize * kWarpSize) {
    const int resident = resident_blocks(context, kernel, size, dynamic_shared) * context.device->sm_count;
    if (resident * size > blocks * threads) blocks = resident, threads = size;
  }
  return {blocks, threads};
}

}  // namespace

int most_threads(const Context& context, const Kernel& kernel) {
  const int limit = context.device->max_threads_per_block;
  return kernel.launch_bounds > 0 ? std::min(kernel.launch_bounds, limit) : limit;
}

std::size_t most_shared(const Context& context, const Kernel& kernel) {
  const auto allowed = context.dynamic_shared_allowed.find(&kernel);
  return allowed != context.dynamic_shared_allowed.end() ? kernel.static_shared + allowed->second
                                                         : context.device->shared_per_block;
}

int resident_blocks(const Context& context, const Kernel& kernel, int threads, std::size_t dynamic_shared) {
  if (dynamic_shared > most_shared(context, kernel) - kernel.static_shared ||
      threads > context.device->max_threads_per_block)
    return 0;
  return blocks_per_sm(*context.device, threads, context.registers,
                       static_cast<std::int64_t>(kernel.static_shared + dynamic_shared));
}

cudaError_t tell_properties(Context& context, const CallArguments& arguments) {
  if (arguments[1] != 0) return cudaErrorInvalidDevice;
  context.put(arguments[0], properties_of(*context.device));
  return cudaSuccess;
}

cudaError_t tell_attribute(Context& context, const CallArguments& arguments) {
  if (arguments[2] != 0) return cudaErrorInvalidDevice;
  const cudaDeviceProp properties = properties_of(*context.device);
#define GRIDWORK_ANSWER(name, number, field) {number, static_cast<int>(properties.field)},
  const std::map<std::uint64_t, int> answers{GRIDWORK_CUDA_ATTRIBUTES(GRIDWORK_ANSWER)};
#undef GRIDWORK_ANSWER
  const auto found = answers.find(arguments[1]);
  if (found == answers.end()) return cudaErrorInvalidValue;
  context.put(arguments[0], found->second);
  return cudaSuccess;
}

cudaError_t answer_about_kernel(Context& context, Call call, const CallArguments& arguments) {
  const std::size_t named_at = call == Call::allow_dynamic_shared ? 0 : call == Call::best_block_size ? 2 : 1;
  const auto found = context.kernels.find(arguments[named_at]);
  if (found == context.kernels.end()) return cudaErrorInvalidDeviceFunction;
  const Kernel& kernel = *found->second;
  if (call == Call::kernel_attributes) {
    context.put(arguments[0], attributes_of(context, kernel));
  } else if (call == Call::allow_dynamic_shared) {
    if (arguments[1] > context.device->shared_per_block_optin - kernel.static_shared)
      return cudaErrorInvalidValue;
    context.dynamic_shared_allowed[&kernel] = arguments[1];
  } else if (call == Call::resident_blocks) {
    if (static_cast<int>(arguments[2]) <= 0) return cudaErrorInvalidValue;
    context.put(arguments[0], resident_blocks(context, kernel, static_cast<int>(arguments[2]), arguments[3]));
  } else {
    const auto [blocks, threads] = best_block(context, kernel, arguments[3], static_cast<int>(arguments[4]));
    context.put(arguments[0], blocks);
    context.put(arguments[1], threads);
  }
  return cudaSuccess;
}

}  // namespace gridwork::sim
