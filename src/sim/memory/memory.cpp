#include "sim/memory/memory.hpp"

#include <algorithm>
#include <cstring>

#include "model/addresses.hpp"
#include "support/platform.hpp"

namespace gridwork::sim {
namespace {

constexpr std::array kRegions{addresses::kWide, addresses::kMedium, addresses::kNarrow};

/// The C library takes large blocks straight from the system, so they cost nothing until they are touched.
std::unique_ptr<std::byte, Allocation::Free> zeroed_bytes(std::size_t size) {
  void* const bytes = std::calloc(std::max<std::size_t>(size, 1), 1);
  return std::unique_ptr<std::byte, Allocation::Free>(static_cast<std::byte*>(bytes));
}

void write_constant(std::byte* bytes, const ir::Value& value) {
  if (value.type->is_scalar() && value.bits != 0) std::memcpy(bytes, &value.bits, value.type->size);
  for (std::size_t at = 0; at < value.members.size(); ++at)
    write_constant(bytes + value.type->member(at).second, value.members[at]);
}

}  // namespace

void Allocation::read(HostSide& host, std::int64_t offset, std::span<std::byte> into) const {
  if (host_address != 0) return host.read(host_address + offset, into);
  if (on_demand) return on_demand->read(offset, into);
  if (bytes && !into.empty()) std::memmove(into.data(), bytes.get() + offset, into.size());
}

void Allocation::write(HostSide& host, std::int64_t offset, std::span<const std::byte> from) const {
  if (host_address != 0) return host.write(host_address + offset, from);
  if (on_demand) return on_demand->write(offset, from);
  if (bytes && !from.empty()) std::memmove(bytes.get() + offset, from.data(), from.size());
}

Memory::Memory(const Program& program, Trace& trace)
    : program_(program), trace_(trace), symbols_(program.module.symbols.size() + 1) {
  for (std::size_t number = 0; number < program.module.symbols.size(); ++number) {
    const ir::Symbol& symbol = program.module.symbols[number];
    if (symbol.is_function || symbol.linkage_name.starts_with("llvm.")) continue;
    const Space space = space_of(symbol);
    if (!symbol.is_defined && space != Space::shared) continue;
    add_variable(number, {.size = symbol.type->size,
                          .space = space,
                          .name = symbol.name,
                          .element = element_of(*symbol.type),
                          .dimensions = dimensions_of(*symbol.type)});
    Allocation& variable = symbols_[number];
    variable.buffer->is_dynamic_shared = !symbol.is_defined;
    if (space == Space::shared) continue;
    write_constant(variable.bytes.get(), symbol.initial);
    // This guards the constructor of a __shared__ object, which nvcc leaves out.
    if (symbol.linkage_name.starts_with("_ZGV"))
      *variable.bytes = std::byte{1}, variable.buffer->space = Space::literal;
  }
  add_variable(symbols_.size() - 1,
               {.size = 2 * kMostParameterBytes, .space = Space::literal, .name = "the kernel's arguments"});
}

void Memory::add_variable(std::size_t symbol, Buffer buffer) {
  buffer.number = buffer.base = addresses::kSymbols.base_of(symbol);
  buffer.name_is_fixed = buffer.is_variable = true;
  buffer.log = &trace_.log;
  Allocation& variable = symbols_[symbol];
  variable.buffer = &trace_.variables.emplace_back(std::move(buffer));
  if (variable.buffer->space == Space::shared) return;
  variable.buffer->filled.add(0, static_cast<std::int64_t>(variable.buffer->size));
  if (variable.buffer->size <= kDeviceMemory) variable.bytes = zeroed_bytes(variable.buffer->size);
  if (!variable.bytes) ir::unsupported("variables that do not fit in its 8 GiB of device memory");
}

/// The widest slot that can be spared. A freed one is used again only when there is no other, so that a
/// pointer to freed memory is known as such for as long as possible.
std::uint64_t Memory::take_slot(std::size_t bytes) {
  for (const bool again : {false, true}) {
    for (std::size_t at = 0; at < kRegions.size() && bytes <= kRegions[at].largest_object(); ++at) {
      Slots& slots = slots_[at];
      const bool fits_narrower = at + 1 < kRegions.size() && bytes <= kRegions[at + 1].largest_object();
      std::size_t slot = slots.owners.size();
      if (again && !slots.freed.empty()) {
        slot = slots.freed.front();
        slots.freed.pop_front();
      } else if (slot < kRegions[at].slots * (fits_narrower ? 3 : 4) / 4) {
        slots.owners.emplace_back();
      } else {
        continue;
      }
      slots.owners[slot] = &allocations_.back();
      return kRegions[at].base_of(slot);
    }
  }
  return 0;
}

Allocation* Memory::add(Buffer buffer, bool has_bytes) {
  const std::size_t held = has_bytes ? buffer.size : 0;
  auto bytes = held <= kDeviceMemory - bytes_in_use_ ? zeroed_bytes(held) : nullptr;
  Allocation& allocation = allocations_.emplace_back();
  if (bytes && buffer.base == 0) buffer.base = take_slot(buffer.size);
  if (!bytes || buffer.base == 0) {
    allocations_.pop_back();
    trace_.refused_allocation = {buffer.allocated_at, buffer.size};
    return nullptr;
  }
  bytes_in_use_ += held;
  while (kept_numbers_.contains(next_number_)) ++next_number_;
  buffer.number = next_number_++;
  buffer.log = &trace_.log;
  if (buffer.space != Space::global) {
    allocation.host_address = buffer.base;
    buffer.filled.add(
        0, static_cast<std::int64_t>(buffer.size));  // The C library can fill it unseen, as fread does.
  }
  allocation.bytes = std::move(bytes);
  allocation.buffer = &trace_.buffers.emplace_back(std::move(buffer));
  return &allocation;
}

Allocation* Memory::allocate(Space space, std::size_t bytes, Site site) {
  constexpr std::size_t kMostInABrowser = std::size_t{3} << 29;
  constexpr std::size_t kCommonMultipleOfSizes = 240;
  if (!kIsInABrowser || space != Space::global || bytes <= kMostInABrowser || bytes > kDeviceMemory)
    return add({.size = bytes, .space = space, .allocated_at = site});
  // A browser could not hold it whole, but a program may well touch only a little of it.
  Allocation* allocation = allocate_on_demand(bytes, {kCommonMultipleOfSizes, [](auto, auto) {}});
  if (allocation != nullptr) allocation->buffer->allocated_at = site;
  return allocation;
}

Allocation* Memory::allocate_on_demand(std::size_t bytes, OnDemandBytes source) {
  Allocation* allocation = add({.size = bytes}, false);
  if (allocation != nullptr) allocation->on_demand = std::make_unique<OnDemandBytes>(std::move(source));
  return allocation;
}

Allocation* Memory::adopt(std::uint64_t host_address, std::size_t bytes, Site site) {
  Allocation* adopted =
      add({.base = host_address, .size = bytes, .space = Space::registered, .allocated_at = site});
  if (adopted != nullptr) host_ranges_[host_address] = adopted;
  return adopted;
}

void Memory::release(Allocation& allocation, Site site) {
  constexpr std::size_t kBuffersAlwaysKept = 16;
  Buffer& buffer = *allocation.buffer;
  buffer.is_freed = true;
  buffer.freed_at = site;
  bytes_in_use_ -= allocation.on_demand ? 0 : buffer.size;
  allocation.on_demand.reset();
  allocation.bytes.reset();
  // Maps and causes need the marks of a buffer that has faults, or is among the program's first.
  if (!buffer.has_faults && trace_.buffers.size() > kBuffersAlwaysKept) buffer.writes = {};
  if (buffer.space == Space::registered) return void(host_ranges_.erase(buffer.base));
  for (std::size_t at = 0; at < kRegions.size(); ++at) {
    if (kRegions[at].holds(buffer.base)) slots_[at].freed.push_back(kRegions[at].slot_of(buffer.base));
  }
}

void Memory::clear() {
  const auto forget_kernels = [](Buffer& buffer) {
    if (!buffer.writes.empty()) buffer.filled.add(buffer.written());
    buffer.writes = {};
    buffer.last_writer = buffer.last_offered_to = nullptr;
    buffer.read_by_host_at = buffer.written_by_host_at = nullptr;
    buffer.has_faults = buffer.updated_atomically = false;
  };
  std::for_each(trace_.variables.begin(), trace_.variables.end(), forget_kernels);
  next_number_ = 0;
  kept_numbers_.clear();
  std::deque<Buffer> kept;
  std::deque<Allocation> before = std::exchange(allocations_, {});
  for (Slots& slots : slots_) std::fill(slots.owners.begin(), slots.owners.end(), nullptr);
  for (Allocation& old : before) {
    if (old.buffer->is_freed) continue;
    forget_kernels(*old.buffer);
    kept_numbers_.insert(old.buffer->number);
    Allocation& live = allocations_.emplace_back(std::move(old));
    live.buffer = &kept.emplace_back(std::move(*live.buffer));
    if (live.buffer->space == Space::registered) host_ranges_[live.buffer->base] = &live;
    for (std::size_t at = 0; at < kRegions.size(); ++at) {
      if (kRegions[at].holds(live.buffer->base))
        slots_[at].owners[kRegions[at].slot_of(live.buffer->base)] = &live;
    }
  }
  trace_.buffers.swap(kept);
}

void Memory::add_host_address(Allocation& variable, std::uint64_t host_address) {
  host_ranges_[host_address] = &variable;
  if (variable.buffer->space == Space::managed) variable.host_address = host_address;
}

Place Memory::find(std::uint64_t address) {
  const auto place_in = [&](Allocation* owner) {
    return owner != nullptr && owner->buffer != nullptr
               ? Place{owner, static_cast<std::int64_t>(address - owner->buffer->base)}
               : Place{};
  };
  for (std::size_t at = 0; at < kRegions.size(); ++at) {
    if (!kRegions[at].holds(address)) continue;
    const std::uint64_t slot = kRegions[at].slot_of(address);
    return slot < slots_[at].owners.size() ? place_in(slots_[at].owners[slot]) : Place{};
  }
  if (addresses::kSymbols.holds(address)) {
    const std::uint64_t slot = addresses::kSymbols.slot_of(address);
    return slot < symbols_.size() ? place_in(&symbols_[slot]) : Place{};
  }
  const auto after = host_ranges_.upper_bound(address);
  if (after == host_ranges_.begin()) return {};
  const auto [start, owner] = *std::prev(after);
  if (address - start >= owner->buffer->size) return {};
  return {owner, static_cast<std::int64_t>(address - start), owner->host_address == 0};
}

bool Memory::overlaps_host_range(std::uint64_t address, std::size_t bytes) const {
  const auto after = host_ranges_.lower_bound(address + bytes);
  return after != host_ranges_.begin() &&
         std::prev(after)->first + std::prev(after)->second->buffer->size > address;
}

Buffer& Memory::local_variable(std::uint32_t number) {
  Buffer*& known = local_variables_[number];
  if (known != nullptr) return *known;
  const Variable& variable = program_.variables.at(number);
  return *(known = &trace_.variables.emplace_back(Buffer{.size = variable.size,
                                                         .space = Space::local,
                                                         .name = variable.name,
                                                         .is_variable = true,
                                                         .element = variable.element,
                                                         .dimensions = variable.dimensions}));
}

}  // namespace gridwork::sim
