#include <algorithm>

#include "sim/runtime/context.hpp"

namespace gridwork::sim {
namespace {

cudaError_t answer_about_streams(Context& context, Call call, const CallArguments& arguments) {
  Streams& streams = context.streams;
  const std::uint64_t first = arguments[0];
  const std::uint64_t second = arguments[1];
  switch (call) {
    case Call::create_stream:
      context.put(first, streams.create_stream((second & cudaStreamNonBlocking) == 0));
      return cudaSuccess;
    case Call::create_event:
      context.put(first, streams.create_event((second & cudaEventDisableTiming) == 0));
      return cudaSuccess;
    case Call::destroy_stream:
      if (!streams.has_stream(first)) break;
      streams.destroy_stream(first);
      return cudaSuccess;
    case Call::record_event:
      if (!streams.has_event(first) || !streams.has_stream(second)) break;
      streams.record(first, second);
      return cudaSuccess;
    case Call::follow_event:
      if (!streams.has_stream(first) || !streams.has_event(second)) break;
      streams.follow(first, second);
      return cudaSuccess;
    case Call::time_between: {
      if (!streams.has_event(second) || !streams.has_event(arguments[2])) break;
      const auto milliseconds = streams.milliseconds_between(second, arguments[2]);
      if (!milliseconds) break;
      context.put(first, *milliseconds);
      return cudaSuccess;
    }
    case Call::wait_for_stream:
      if (!streams.has_stream(first)) break;
      streams.wait_for_stream(first);
      return context.after_waiting();
    case Call::wait_for_event:
      if (!streams.has_event(first)) break;
      streams.wait_for_event(first);
      return context.after_waiting();
    default:
      throw std::invalid_argument("an unknown call");
  }
  return cudaErrorInvalidResourceHandle;
}

/// A lab's arrays have no site. They are released between its sizes, and all the others by cudaDeviceReset.
void release_all(Context& context, Site site) {
  context.streams.wait_for_all();
  context.after_waiting();
  for (Allocation& allocation : context.memory.allocations()) {
    const Buffer& buffer = *allocation.buffer;
    const bool goes = site == nullptr ? buffer.allocated_at == nullptr : buffer.space != Space::host;
    if (!buffer.is_freed && goes) release(context, allocation, site);
  }
  context.kernel_error = cudaSuccess;
  context.kernel_error_showed = false;
}

}  // namespace

cudaError_t Context::after_waiting() {
  if (!machine.output.empty()) host.print(std::exchange(machine.output, {}));
  kernel_error_showed = kernel_error != cudaSuccess;
  return kernel_error;
}

Simulator::Simulator(const std::vector<std::string>& device_code, HostSide& host)
    : context_(std::make_unique<Context>(device_code, host)) {}

Simulator::~Simulator() = default;

void Simulator::use_device(const Device& device, int registers) {
  context_->device = &device;
  context_->registers = registers;
}

cudaError_t Simulator::answer(Call call, const CallArguments& arguments, Site site) {
  Context& context = *context_;
  // After a kernel's failure has shown, these still work.
  switch (call) {
    case Call::properties:
      return tell_properties(context, arguments);
    case Call::attribute:
      return tell_attribute(context, arguments);
    case Call::select_device:
      return arguments[0] == 0 ? cudaSuccess : cudaErrorInvalidDevice;
    case Call::register_symbol:
      return register_symbol(context, arguments);
    case Call::reset_device:
      release_all(context, site);
      return cudaSuccess;
    case Call::wait_for_device:
    case Call::end_program:
      context.streams.wait_for_all();
      return context.after_waiting();
    default:
      if (context.kernel_error_showed) return context.kernel_error;
  }
  switch (call) {
    case Call::allocate:
      return sim::allocate(context, arguments, site);
    case Call::allocate_pitched:
      return allocate_pitched(context, arguments, site);
    case Call::free:
      return free_memory(context, arguments[0], arguments[1] != 0, site);
    case Call::free_in_stream:
      return free_in_stream(context, arguments[0], arguments[1], site);
    case Call::register_memory:
      return register_memory(context, arguments[0], arguments[1], site);
    case Call::unregister_memory:
      return unregister_memory(context, arguments[0], site);
    case Call::memory_in_use:
      context.put(arguments[0], kDeviceMemory - context.memory.bytes_in_use());
      context.put(arguments[1], kDeviceMemory);
      return cudaSuccess;
    case Call::find_symbol:
      return find_symbol(context, arguments, site);
    case Call::copy:
      return copy(context, arguments, site);
    case Call::fill:
      return fill(context, arguments, site);
    case Call::launch:
      return launch(context, arguments, site);
    case Call::kernel_attributes:
    case Call::allow_dynamic_shared:
    case Call::resident_blocks:
    case Call::best_block_size:
      return answer_about_kernel(context, call, arguments);
    default:
      return answer_about_streams(context, call, arguments);
  }
}

void Simulator::note_host_accesses(std::vector<HostAccess> accesses) {
  // Their order is lost on the way. With the stores first, no load is blamed for what the host had set
  // itself.
  std::stable_partition(accesses.begin(), accesses.end(),
                        [](const HostAccess& access) { return access.is_write; });
  for (const HostAccess& access : accesses) note_host_access(*context_, access);
}

const Trace& Simulator::trace() const { return context_->trace; }

std::string Simulator::take_output() { return std::exchange(context_->machine.output, {}); }

void Simulator::start_afresh() {
  release_all(*context_, nullptr);
  context_->memory.clear();
  context_->faults.clear();
  Trace& trace = context_->trace;
  trace.log.clear();
  trace.launches.clear();
  trace.faults.clear();
  trace.copies.clear();
  trace.registered_at = nullptr;
  trace.threads_were_abandoned = trace.sample_is_spoiled = false;
  context_->further_blocks = nullptr;
  context_->unset_on_host.clear();
  trace.refused_allocation.reset();
}

Buffer* Simulator::allocate(Space space, std::size_t bytes) {
  Allocation* allocation = sim::allocate(*context_, space, bytes, nullptr);
  return allocation != nullptr ? allocation->buffer : nullptr;
}

Buffer* Simulator::allocate_on_demand(std::size_t bytes, OnDemandBytes source) {
  Allocation* allocation = context_->memory.allocate_on_demand(bytes, std::move(source));
  return allocation != nullptr ? allocation->buffer : nullptr;
}

void Simulator::spoil_undefined_values() { context_->machine.spoils_undefined_values = true; }

void Simulator::sample_launches(BlockChooser further_blocks, int patience) {
  context_->machine.patience = patience;
  context_->further_blocks = std::move(further_blocks);
}

void Simulator::choose_edits(EditChoice edits, std::int64_t most_work) {
  context_->machine.edits = edits;
  context_->machine.most_work = most_work;
}

void Simulator::keep_journal(Journal* journal) { context_->machine.journal = journal; }
std::int64_t Simulator::work() const { return context_->machine.work; }

void Simulator::write(std::uint64_t address, std::span<const std::byte> bytes) {
  const Place place = context_->memory.find(address);
  place.allocation->write(context_->host, place.offset, bytes);
}

void Simulator::read(std::uint64_t address, std::span<std::byte> bytes) {
  const Place place = context_->memory.find(address);
  place.allocation->read(context_->host, place.offset, bytes);
}

}  // namespace gridwork::sim
