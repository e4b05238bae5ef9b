#pragma once

#include "model/limits.hpp"
#include "sim/exec/grid.hpp"
#include "sim/runtime/streams.hpp"
#include "sim/simulator.hpp"

namespace gridwork::sim {

/// The state behind CUDA's runtime API.
struct Context {
  Context(const std::vector<std::string>& device_code, HostSide& side) : program(device_code), host(side) {}

  const Program program;
  HostSide& host;
  Trace trace;
  Machine machine{program, host, trace};
  Memory& memory = machine.memory;
  FaultLog& faults = machine.faults;
  Streams streams{faults};

  const Device* device = find_device(kDefaultDevice);
  int registers = 32;
  std::map<std::uint64_t, const Kernel*> kernels;  ///< By the address that the host knows each by.
  std::map<const Kernel*, std::size_t> dynamic_shared_allowed;

  Simulator::BlockChooser further_blocks;  ///< Empty unless launches are sampled.
  /// By a host address that a copy left unset, the fault that it is part of.
  std::map<std::uint64_t, Fault*> unset_on_host;

  cudaError_t kernel_error = cudaSuccess;  ///< Shows at the next wait for the device, and then stays.
  bool kernel_error_showed = false;

  /// Stores an answer where the host asked for it, unless that is a null pointer.
  template <class T>
  void put(std::uint64_t address, const T& value) {
    if (address != 0) host.write(address, std::as_bytes(std::span(&value, 1)));
  }

  /// What a call returns once it has waited for some work. The host also gets what kernels have printed.
  cudaError_t after_waiting();
};

// The calls, whose arguments calls.h lists.

// allocation.cpp
Allocation* allocate(Context& context, Space space, std::size_t bytes, Site site);
void release(Context& context, Allocation& allocation, Site site);
cudaError_t allocate(Context& context, const CallArguments& arguments, Site site);
cudaError_t allocate_pitched(Context& context, const CallArguments& arguments, Site site);
cudaError_t free_memory(Context& context, std::uint64_t pointer, bool is_pinned, Site site);
cudaError_t free_in_stream(Context& context, std::uint64_t pointer, Streams::Handle stream, Site site);
cudaError_t register_memory(Context& context, std::uint64_t pointer, std::size_t bytes, Site site);
cudaError_t unregister_memory(Context& context, std::uint64_t pointer, Site site);

// symbols.cpp
cudaError_t register_symbol(Context& context, const CallArguments& arguments);
cudaError_t find_symbol(Context& context, const CallArguments& arguments, Site site);

// copies.cpp
cudaError_t copy(Context& context, const CallArguments& arguments, Site site);
cudaError_t fill(Context& context, const CallArguments& arguments, Site site);

// launch.cpp
cudaError_t launch(Context& context, const CallArguments& arguments, Site site);

// properties.cpp
cudaError_t tell_properties(Context& context, const CallArguments& arguments);
cudaError_t tell_attribute(Context& context, const CallArguments& arguments);
cudaError_t answer_about_kernel(Context& context, Call call, const CallArguments& arguments);
int most_threads(const Context& context, const Kernel& kernel);
std::size_t most_shared(const Context& context, const Kernel& kernel);
int resident_blocks(const Context& context, const Kernel& kernel, int threads, std::size_t dynamic_shared);

// host_accesses.cpp
void note_host_access(Context& context, const HostAccess& access);

}  // namespace gridwork::sim
