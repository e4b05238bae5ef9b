#pragma once

#include <cstdlib>
#include <map>
#include <memory>
#include <set>
#include <span>

#include "model/host_side.hpp"
#include "sim/lower/program.hpp"
#include "sim/memory/on_demand.hpp"

namespace gridwork::sim {

/// A buffer with its bytes.
struct Allocation {
  struct Free {
    void operator()(std::byte* block) const { std::free(block); }
  };

  Buffer* buffer = nullptr;
  /// Null once it is freed, and for a shared variable. Where the host has the buffer too, the host's bytes
  /// are the true ones, and these are a copy for one launch.
  std::unique_ptr<std::byte, Free> bytes;
  std::unique_ptr<OnDemandBytes> on_demand;  ///< In place of `bytes`.
  std::uint64_t host_address = 0;            ///< Where the host has it, if it does.
  bool host_wrote_last = false;              ///< Host code has stored to it since a kernel did.

  // Wherever its true bytes are.
  void read(HostSide& host, std::int64_t offset, std::span<std::byte> into) const;
  void write(HostSide& host, std::int64_t offset, std::span<const std::byte> from) const;
};

/// What an address was meant for. The offset may lie outside it.
struct Place {
  Allocation* allocation = nullptr;
  std::int64_t offset = 0;
  /// The address is the host's stand-in for a __device__ or __constant__ variable, which holds nothing.
  bool is_stand_in = false;

  [[nodiscard]] Buffer* buffer() const { return allocation != nullptr ? allocation->buffer : nullptr; }
};

/// The device's address space.
class Memory {
 public:
  /// Makes the program's variables. @throws ir::Error if they do not fit
  Memory(const Program& program, Trace& trace);

  /// Null if there is no room.
  Allocation* allocate(Space space, std::size_t bytes, Site site);
  /// It takes none of the device's memory. Null if it is too large even to have an address.
  Allocation* allocate_on_demand(std::size_t bytes, OnDemandBytes source);
  /// Makes host memory known to kernels, as cudaHostRegister does. Null if there is no room.
  Allocation* adopt(std::uint64_t host_address, std::size_t bytes, Site site);
  void release(Allocation& allocation, Site site);
  /// Forgets what has been freed, and which kernels wrote the rest.
  void clear();

  /// Says where the host has a variable of the program.
  void add_host_address(Allocation& variable, std::uint64_t host_address);

  [[nodiscard]] Place find(std::uint64_t address);
  [[nodiscard]] bool overlaps_host_range(std::uint64_t address, std::size_t bytes) const;

  /// Null for a function.
  Allocation* variable(std::size_t symbol) {
    return symbols_[symbol].buffer != nullptr ? &symbols_[symbol] : nullptr;
  }
  /// Holds the structs that the running kernel gets by value.
  Allocation& parameters() { return symbols_.back(); }
  /// Stands for a local variable in findings.
  Buffer& local_variable(std::uint32_t number);

  std::deque<Allocation>& allocations() { return allocations_; }
  [[nodiscard]] std::size_t bytes_in_use() const { return bytes_in_use_; }

 private:
  struct Slots {
    std::vector<Allocation*> owners;
    std::deque<std::size_t> freed;
  };

  void add_variable(std::size_t symbol, Buffer buffer);
  Allocation* add(Buffer buffer, bool has_bytes = true);
  std::uint64_t take_slot(std::size_t bytes);

  const Program& program_;
  Trace& trace_;
  std::vector<Allocation> symbols_;
  std::deque<Allocation> allocations_;
  std::array<Slots, 3> slots_;
  /// Registered memory and variables, by their host address.
  std::map<std::uint64_t, Allocation*> host_ranges_;
  std::map<std::uint32_t, Buffer*> local_variables_;
  std::size_t bytes_in_use_ = 0;
  /// A replay numbers its buffers as the run before it did, around those that outlived that run.
  std::uint64_t next_number_ = 0;
  std::set<std::uint64_t> kept_numbers_;
};

}  // namespace gridwork::sim
