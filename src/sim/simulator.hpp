#pragma once

#include <memory>

#include "model/edit_choice.hpp"
#include "model/host_side.hpp"
#include "model/journal.hpp"
#include "sim/cuda/gridwork_cuda/calls.h"
#include "sim/ir/module.hpp"
#include "sim/memory/on_demand.hpp"

namespace gridwork::sim {

struct Context;
using Call = gridwork_sim::Call;
using CallArguments = std::array<std::uint64_t, gridwork_sim::kCallArguments>;

/// Host code's loads or stores of the bytes [first, end), from one instruction.
struct HostAccess {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
  bool is_write = false;
  Site site = nullptr;
  bool uses_unset = false;  ///< It reads what HostSide::watch_unset named.
};

/// A GPU with one program loaded. It trusts nothing that the program's host code sends.
class Simulator {
 public:
  /// @param device_code the IR of each of the program's files
  /// @throws ir::Error
  Simulator(const std::vector<std::string>& device_code, HostSide& host);
  ~Simulator();

  /// No compiler has counted a kernel's registers, so the occupancy API is told how many a thread needs.
  void use_device(const Device& device, int registers = 32);

  /// Carries out a call of the runtime API, with any kernel that it launches.
  /// @throws ir::Error if a kernel does what is not supported; std::invalid_argument for an unknown call;
  ///         std::bad_alloc or std::length_error if it outgrows the machine; and whatever the host side
  ///         throws
  cudaError_t answer(Call call, const CallArguments& arguments, Site site);

  /// Takes note of what host code did since its last call.
  void note_host_accesses(std::vector<HostAccess> accesses);

  [[nodiscard]] const Trace& trace() const;

  /// What kernels have printed that the host has not been given.
  std::string take_output();

  /// It must outlive the launches. Null keeps none.
  void keep_journal(Journal* journal);

  // For a lab, whose test makes the arrays.

  /// Frees the lab's arrays, and forgets all that was seen. What the program allocated itself stays.
  void start_afresh();
  /// Null if there is no room.
  Buffer* allocate(Space space, std::size_t bytes);
  /// Kernels and fills can use it as any other, but while launches are sampled a copy only spoils the sample.
  Buffer* allocate_on_demand(std::size_t bytes, OnDemandBytes source);
  using BlockChooser = std::function<FurtherBlocks()>;
  /// Until the next start_afresh, launches run only some blocks: see Grid::run_sample.
  void sample_launches(BlockChooser further_blocks, int patience = 1);
  /// From now on a shuffle from a lane that takes no part gives garbage, so that no test passes by luck.
  void spoil_undefined_values();
  /// A launch fails once it has done `most_work`, since an edit may make a loop endless.
  void choose_edits(EditChoice edits, std::int64_t most_work);
  /// A count of all that kernels have done, which is the same on every machine.
  [[nodiscard]] std::int64_t work() const;
  void write(std::uint64_t address, std::span<const std::byte> bytes);
  void read(std::uint64_t address, std::span<std::byte> bytes);

 private:
  std::unique_ptr<Context> context_;
};

}  // namespace gridwork::sim
