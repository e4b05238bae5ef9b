#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <stdexcept>
#include <vector>

#include "model/trace.hpp"

/// Device code as clang emits it at -O0: the small part of LLVM's IR that it needs, as plain data.
namespace gridwork::sim::ir {

/// Why device code cannot be run.
struct Error : std::runtime_error {
  enum class Reason {
    malformed,    ///< It is not IR that clang would write.
    unsupported,  ///< The message names the feature.
    undefined,    ///< The message is the linkage name of what is used and defined nowhere.
    refused,      ///< nvcc would not build it, and the message says why.
  };
  Error(Reason why, const std::string& message, SourceLocation where = {})
      : std::runtime_error(message), reason(why), place(std::move(where)) {}

  Reason reason;
  SourceLocation place;
};

[[noreturn]] inline void malformed(const std::string& what) { throw Error(Error::Reason::malformed, what); }
[[noreturn]] inline void unsupported(const std::string& feature) {
  throw Error(Error::Reason::unsupported, feature);
}

struct Type {
  enum class Kind { none, integer, real, pointer, array, structure };
  Kind kind = Kind::none;
  int bits = 0;  ///< Of a scalar.
  std::uint64_t size = 0;
  std::uint64_t alignment = 1;
  std::uint64_t scalars = 0;        ///< How many it holds, at any depth.
  std::uint64_t count = 0;          ///< An array's elements, or a structure's fields.
  std::vector<const Type*> fields;  ///< An array has one: its element.
  std::vector<std::uint64_t> offsets;

  [[nodiscard]] bool is_scalar() const { return bits != 0; }
  /// The type and offset of an element or field. An array's index may lie outside it.
  [[nodiscard]] std::pair<const Type*, std::uint64_t> member(std::uint64_t index) const {
    if (kind == Kind::array) return {fields[0], index * fields[0]->size};
    if (index >= fields.size()) malformed("an index into a type that has no such member");
    return {fields[index], offsets[index]};
  }
};

/// Calls `visit(type, offset)` for each scalar in a type, in order.
template <class Visit>
void for_each_scalar(const Type& type, std::uint64_t offset, const Visit& visit) {
  if (type.is_scalar()) return visit(type, offset);
  for (std::uint64_t index = 0; type.scalars != 0 && index < type.count; ++index) {
    const auto [member, at] = type.member(index);
    for_each_scalar(*member, offset + at, visit);
  }
}

constexpr int kNone = -1;

/// An operand. Every symbol has a fixed address, so a scalar constant is always a plain number.
struct Value {
  const Type* type = nullptr;
  int id = kNone;  ///< A parameter's or an instruction's, in its function; kNone for a constant.
  std::uint64_t bits = 0;
  std::vector<Value> members;  ///< Of an aggregate constant; empty if it is all zeros.
};

constexpr std::uint64_t low_bits(std::uint64_t value, int bits) {
  return bits >= 64 ? value : value & ((std::uint64_t{1} << bits) - 1);
}

constexpr std::int64_t sign_extended(std::uint64_t value, int bits) {
  return bits <= 0 || bits >= 64 ? static_cast<std::int64_t>(value)
                                 : static_cast<std::int64_t>(value << (64 - bits)) >> (64 - bits);
}

enum class Opcode {
  alloca,
  declare,  ///< The point where a local variable comes into being.
  load,
  store,
  element_address,
  arithmetic,  ///< Also comparisons: the name is then "icmp.slt" and so on.
  cast,
  select,
  phi,
  extract,
  insert,
  call,
  jump,
  branch,
  multiway,
  leave,
  unreachable,
};

struct Instruction {
  Opcode opcode{};
  std::string name;  ///< Of the operation; for `declare`, of the variable.
  int id = kNone;
  const Type* type = nullptr;     ///< The result's.
  const Type* subject = nullptr;  ///< What `alloca` makes, or what `element_address` steps through.
  std::vector<Value> operands;    ///< A call's first is the callee, and a store's second the address.
  std::vector<int> blocks;        ///< Where it goes; for `phi`, where each operand comes from.
  /// An access's alignment, or that of each operand of a call; a multiway's cases; the path of members for
  /// `extract` and `insert`; for `declare`, the parameter's position from 1, or 0 for a local variable.
  std::vector<std::uint64_t> numbers;
  bool is_volatile = false;
  bool is_bit_field = false;  ///< A load of the word round a bit-field, whose other bits may be unset.
  bool is_unsigned = false;   ///< Of the variable that is declared.
  bool is_result = false;     ///< An `alloca` that holds what the function will return.
  SourceLocation place;
};

struct Parameter {
  const Type* type = nullptr;
  const Type* copied = nullptr;  ///< For a struct passed by value, the type behind the pointer.
  // From the debug information.
  std::string name;
  Argument::Kind kind = Argument::other;
  bool is_signed = false;
  ElementType element;
  /// The pointers in the struct that it is or points to, each with its offset: ".samples", "->row.cells".
  std::vector<std::pair<std::string, std::uint64_t>> pointer_members;

  /// The bytes that a launch passes for it.
  [[nodiscard]] std::uint64_t size() const { return (copied != nullptr ? copied : type)->size; }
};

struct Function {
  std::vector<Parameter> parameters;  ///< Their ids come first.
  std::vector<std::vector<Instruction>> blocks;
  int value_count = 0;
};

struct Symbol {
  std::string linkage_name;
  std::string name;  ///< As in the source.
  SourceLocation place;
  int file = 0;  ///< Which of the module's texts it comes from.
  bool is_function = false;
  bool is_defined = false;
  /// From the `annotate` attributes that CUDA's qualifiers stand for, each with its first argument.
  std::map<std::string, std::uint64_t, std::less<>> annotations;

  Function function;

  int address_space = 0;
  const Type* type = nullptr;
  Value initial;
};

struct Module {
  Module() = default;
  Module(Module&&) noexcept = default;

  std::deque<Type> types;
  std::vector<Symbol> symbols;  ///< Each has the address of its slot in addresses::kSymbols.

  /// The number of the symbol that a constant points into.
  [[nodiscard]] std::optional<std::size_t> symbol_at(const Value& value) const;
};

/// Reads and links the IR of a program's files, as clang 15 to 22 write it.
/// @throws Error
Module read_module(const std::vector<std::string>& texts);

}  // namespace gridwork::sim::ir
