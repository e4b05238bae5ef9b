#pragma once

#include <array>
#include <deque>

#include "model/journal.hpp"
#include "sim/ir/module.hpp"

/// Device code in the form that runs: each operation works on a whole block's threads at once.
namespace gridwork::sim {

class Block;
struct Operation;

/// A row of values, one for each thread of a block. A narrow one has 32 bits, and a wide one takes two rows.
/// Integers of fewer bits are kept zero-extended.
struct Register {
  enum class Bank : std::uint8_t {
    none,
    scratch,   ///< Holds good until the segment ends, so writing inactive threads' values does no harm.
    frame,     ///< Belongs to one call, and is written only for the active threads.
    position,  ///< threadIdx and its like, in the order of kPositions.
  };
  Bank bank = Bank::none;
  bool is_wide = false;
  std::uint32_t row = 0;

  explicit operator bool() const { return bank != Bank::none; }
  bool operator==(const Register&) const = default;
};

/// Only a scalar that can be a copy of an unset variable has an `unset`. For each thread it holds that
/// variable's number, or 0 if the value is set.
struct Scalar {
  Register value;
  Register unset;
};
using Scalars = std::vector<Scalar>;

/// Each has three rows, and can also be reached as a local variable with the same number.
inline constexpr std::array kPositions{"threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize"};

using Handler = void (*)(Block&, const Operation&);
using ScalarFunction = std::uint64_t (*)(std::uint64_t, std::uint64_t, std::uint64_t);

/// exec/operations.hpp says what each handler makes of these fields.
struct Operation {
  Handler run = nullptr;
  Scalar result;
  std::array<Register, 3> in;
  Register in_unset;
  std::uint64_t number = 0;
  ScalarFunction function = nullptr;
  Site site = nullptr;
  NumberType type;  ///< Of what it moves or notes, for a journal.

  // Of an access to memory.
  std::uint32_t size = 0;
  std::uint32_t alignment = 1;
  std::uint32_t struct_size = 0;  ///< Of the struct whose member it takes, if any.
  std::uint32_t counter = 0;      ///< Its number in the program. A copy has this one and the next.
  AccessKind kind{};
  bool allows_peeks = false;       ///< As in an AccessGroup.
  bool takes_turns = false;        ///< A compare-and-swap that fails whenever another thread was quicker.
  bool is_vector_aligned = false;  ///< Its address is known to be a multiple of 16.
  bool has_no_padding = false;     ///< Of a copy: every byte is known to be part of a value.
};

/// How a segment ends.
struct Exit {
  enum class Kind { jump, branch, multiway, call, leave, barrier, meeting };
  Kind kind = Kind::jump;
  Register value;  ///< The condition, the address of the function to call, or a vote at a barrier.
  /// Segments. A multiway's first is its default, and a call's the one to return to.
  std::vector<int> targets;
  std::vector<std::uint64_t> cases;
  Scalars passed;  ///< A call's arguments, or what is returned.
  Scalars results;
  std::uint32_t counter = 0;  ///< A branch's number in the program.
  Site site = nullptr;
};

/// Operations that the same threads run one after another.
struct Segment {
  std::vector<Operation> operations;
  Exit exit;
};

/// A local variable, as findings name it. They are numbered from 1.
struct Variable {
  std::string name;
  std::size_t size = 0;
  ElementType element;
  bool is_result = false;  ///< What a function returns. The name is then the function's.
  std::vector<std::int64_t> dimensions;
};

/// A variable whose address is taken. Its n-th word is the n-th of its rows.
struct LocalMemory {
  std::uint32_t variable = 0;
  std::uint32_t first_word = 0;
  Register address;
};

struct Routine {
  std::vector<Segment> segments;
  Scalars parameters;
  std::vector<std::pair<Register, std::uint64_t>> constants;
  std::vector<LocalMemory> locals;
  std::uint32_t register_rows = 0;
  std::uint32_t local_words = 0;
};

struct Kernel {
  const ir::Symbol* symbol = nullptr;
  const Routine* routine = nullptr;
  std::size_t static_shared = 0;
  int launch_bounds = 0;  ///< 0 for none.
};

/// What a kernel's arguments may take together.
constexpr std::size_t kMostParameterBytes = 32764;

struct Program {
  /// Reads, checks and lowers the IR of each of a program's files. @throws ir::Error
  explicit Program(const std::vector<std::string>& texts);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  ir::Module module;
  std::vector<Routine> routines;  ///< By symbol. One that no kernel can reach has no segments.
  std::map<std::size_t, Kernel> kernels;
  std::vector<Variable> variables;
  std::deque<SourceLocation> sites;
  std::uint32_t scratch_rows = 0;
  std::uint32_t access_count = 0;
  std::uint32_t branch_count = 0;
};

/// Where a variable of the module lives.
Space space_of(const ir::Symbol& variable);

/// What an array of this type, or a lone value, is made of.
ElementType element_of(const ir::Type& type);
/// An array's, the innermost first.
std::vector<std::int64_t> dimensions_of(const ir::Type& type);
/// The numbers that a value of this type is made of, if they are all alike. A byte is taken to be unsigned.
NumberType numbers_in(const ir::Type& type);

}  // namespace gridwork::sim
