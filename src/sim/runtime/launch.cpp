// From <<<grid, block>>> to a run of the grid, with CUDA's limits.
#include <algorithm>
#include <cstring>

#include "model/addresses.hpp"
#include "sim/runtime/context.hpp"

namespace gridwork::sim {
namespace {

Dim3 extent_at(const CallArguments& arguments, std::size_t first) {
  return {static_cast<unsigned>(arguments[first]), static_cast<unsigned>(arguments[first + 1]),
          static_cast<unsigned>(arguments[first + 2])};
}

bool exceeds(Dim3 extent, const int* limits) {
  return extent.x > static_cast<unsigned>(limits[0]) || extent.y > static_cast<unsigned>(limits[1]) ||
         extent.z > static_cast<unsigned>(limits[2]);
}

std::optional<FaultType> broken_limit(const LaunchRecord& launch) {
  if (exceeds(launch.block, launch.device->max_block) || volume(launch.block) > launch.most_threads)
    return FaultType::block_too_large;
  if (exceeds(launch.grid, launch.device->max_grid)) return FaultType::grid_too_large;
  if (volume(launch.grid) == 0 || volume(launch.block) == 0) return FaultType::empty_launch;
  if (launch.static_shared > launch.most_shared ||
      launch.dynamic_shared > launch.most_shared - launch.static_shared)
    return FaultType::shared_too_large;
  return std::nullopt;
}

/// Each argument's bytes. They lie side by side on the host's stack, so one read usually gets them all.
std::vector<std::vector<std::byte>> fetch_arguments(HostSide& host,
                                                    const std::vector<ir::Parameter>& parameters,
                                                    std::uint64_t list) {
  constexpr std::uint64_t kPageBytes = 4096;
  std::vector<std::uint64_t> addresses(parameters.size());
  std::vector<std::vector<std::byte>> arguments;
  if (parameters.empty()) return arguments;
  host.read(list, std::as_writable_bytes(std::span(addresses)));
  const auto [lowest, highest] = std::minmax_element(addresses.begin(), addresses.end());
  std::vector<std::byte> together;
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    arguments.emplace_back(parameters[at].size());
    if (*highest - *lowest < kPageBytes)
      together.resize(std::max<std::size_t>(together.size(), addresses[at] - *lowest + arguments[at].size()));
  }
  if (!together.empty()) host.read(*lowest, together);
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    if (together.empty()) host.read(addresses[at], arguments[at]);
    if (!together.empty())
      std::copy_n(together.begin() + (addresses[at] - *lowest), arguments[at].size(), arguments[at].begin());
  }
  return arguments;
}

/// A buffer takes its name, and its element type if cudaMalloc saw none, from the kernel's parameter.
void learn_from_pointer(Context& context, LaunchRecord& launch, Argument& argument,
                        const ir::Parameter& parameter) {
  const Place place = context.memory.find(argument.value);
  Buffer* buffer = place.buffer();
  if (buffer == nullptr) return;
  if (place.is_stand_in) context.faults.record(FaultType::device_pointer, launch.site, buffer);
  argument.on_device = buffer->space != Space::host;
  if (!buffer->name_is_fixed && !argument.name.empty()) buffer->name = argument.name;
  if (buffer->element.size == 0) buffer->element = parameter.element;
  if (buffer->element.size == parameter.element.size)
    buffer->element.is_unsigned = parameter.element.is_unsigned;
  if (argument.kind == Argument::pointer) buffer->last_offered_to = &launch;
  argument.elements = static_cast<std::int64_t>(buffer->size) / buffer->element_size();
}

/// `bytes` are the struct that a parameter is or points to.
void note_host_members(Context& context, LaunchRecord& launch, const ir::Parameter& parameter,
                       std::span<const std::byte> bytes) {
  for (const auto& [name, offset] : parameter.pointer_members) {
    std::uint64_t address = 0;
    if (offset < bytes.size() && bytes.size() - offset >= sizeof address)
      std::memcpy(&address, &bytes[offset], sizeof address);
    const Buffer* buffer = context.memory.find(address).buffer();
    if (buffer != nullptr ? buffer->space == Space::host : addresses::is_on_host(address))
      launch.host_members.push_back(parameter.name + name);
  }
}

/// The first struct that a parameter points to, if it has pointers in it.
std::vector<std::byte> struct_behind(Context& context, const ir::Parameter& parameter,
                                     std::uint64_t address) {
  const Place place = context.memory.find(address);
  const Buffer* buffer = place.buffer();
  if (parameter.pointer_members.empty() || buffer == nullptr || !place.allocation->bytes ||
      place.allocation->on_demand || place.offset < 0 ||
      place.offset + std::size_t{parameter.element.size} > buffer->size)
    return {};
  std::vector<std::byte> bytes(parameter.element.size);
  place.allocation->read(context.host, place.offset, bytes);
  return bytes;
}

/// Returns what each of the kernel's parameter registers gets. A struct goes by its address.
std::vector<std::uint64_t> take_arguments(Context& context, LaunchRecord& launch, const Kernel& kernel,
                                          std::uint64_t list) {
  const auto& parameters = kernel.symbol->function.parameters;
  const auto arguments = fetch_arguments(context.host, parameters, list);
  Allocation& structs = context.memory.parameters();
  std::vector<std::uint64_t> values;
  std::size_t used = 0;
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    const ir::Parameter& parameter = parameters[at];
    Argument& argument = launch.arguments.emplace_back(Argument{parameter.name});
    if (parameter.copied != nullptr) {
      note_host_members(context, launch, parameter, arguments[at]);
      std::copy(arguments[at].begin(), arguments[at].end(), structs.bytes.get() + used);
      values.push_back(structs.buffer->base + std::exchange(used, used + arguments[at].size()));
      continue;
    }
    ir::for_each_scalar(*parameter.type, 0, [&](const ir::Type& type, std::uint64_t offset) {
      std::uint64_t bits = 0;
      std::memcpy(&bits, arguments[at].data() + offset, type.size);
      values.push_back(ir::low_bits(bits, type.bits));
    });
    if (!parameter.type->is_scalar()) continue;
    argument.kind = parameter.kind;
    argument.value = ir::sign_extended(values.back(), parameter.is_signed ? parameter.type->bits : 64);
    if (!argument.is_pointer()) continue;
    learn_from_pointer(context, launch, argument, parameter);
    note_host_members(context, launch, parameter, struct_behind(context, parameter, argument.value));
  }
  return values;
}

cudaError_t error_for(KernelFailure failure) {
  constexpr std::array kErrors{cudaErrorIllegalAddress, cudaErrorMisalignedAddress, cudaErrorInvalidPc,
                               cudaErrorAssert, cudaErrorLaunchFailure};
  return kErrors.at(static_cast<std::size_t>(failure));
}

void run(Context& context, LaunchRecord& launch, const Kernel& kernel, std::vector<std::uint64_t> values,
         Streams::Handle stream) {
  for (std::size_t symbol = 0; symbol < context.program.module.symbols.size(); ++symbol) {
    if (const Allocation* variable = context.memory.variable(symbol);
        variable != nullptr && variable->buffer->is_dynamic_shared)
      variable->buffer->size = launch.dynamic_shared;
  }
  const int per_sm =
      resident_blocks(context, kernel, static_cast<int>(volume(launch.block)), launch.dynamic_shared);
  Grid grid(context.machine, launch, kernel, std::move(values), context.streams.are_several());
  try {
    context.further_blocks ? grid.run_sample(context.further_blocks)
                           : grid.run(std::max(per_sm, 1) * context.device->sm_count);
    launch.completed = true;
  } catch (KernelFailure failure) {
    context.kernel_error = error_for(failure);
    context.trace.threads_were_abandoned = true;
  }
  context.faults.set_launch(nullptr);
  context.streams.issue(stream, launch.site, grid.finish());
}

}  // namespace

cudaError_t launch(Context& context, const CallArguments& arguments, Site site) {
  const auto found = context.kernels.find(arguments[0]);
  if (found == context.kernels.end()) {
    context.faults.record(FaultType::refused_by_nvcc, site).detail =
        "only a __global__ function can be launched";
    return cudaErrorInvalidDeviceFunction;
  }
  if (!context.streams.has_stream(arguments[9])) return cudaErrorInvalidResourceHandle;
  if (context.kernel_error != cudaSuccess) return cudaSuccess;  // The host does not know yet.
  // An edit may make a loop or a recursion of launches endless.
  constexpr std::size_t kMostLaunchesWithAnEdit = 24;
  if (context.machine.edits.first != 0 && context.trace.launches.size() == kMostLaunchesWithAnEdit)
    throw std::length_error("launches");

  const Kernel& kernel = *found->second;
  LaunchRecord& launch =
      context.trace.launches.emplace_back(LaunchRecord{.kernel = kernel.symbol->name,
                                                       .site = site,
                                                       .device = context.device,
                                                       .grid = extent_at(arguments, 1),
                                                       .block = extent_at(arguments, 4),
                                                       .dynamic_shared = arguments[8],
                                                       .static_shared = kernel.static_shared,
                                                       .most_threads = most_threads(context, kernel),
                                                       .most_shared = most_shared(context, kernel)});
  launch.number = static_cast<std::int64_t>(context.trace.launches.size()) - 1;
  auto values = take_arguments(context, launch, kernel, arguments[7]);
  context.faults.set_launch(&launch);
  if (const auto limit = broken_limit(launch)) {
    context.faults.record(*limit, site);
    context.faults.set_launch(nullptr);
    return cudaErrorInvalidValue;
  }
  run(context, launch, kernel, std::move(values), arguments[9]);
  return cudaSuccess;
}

}  // namespace gridwork::sim
