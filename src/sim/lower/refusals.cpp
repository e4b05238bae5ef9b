#include "sim/lower/refusals.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/limits.hpp"

namespace gridwork::sim {
namespace {

constexpr std::size_t kMostStaticShared = 48 << 10;

[[noreturn]] void refuse(const std::string& why, const SourceLocation& place) {
  throw ir::Error(ir::Error::Reason::refused, why, place);
}

void refuse_shared_over_the_limit(std::size_t bytes, const ir::Symbol& owner) {
  if (bytes <= kMostStaticShared) return;
  refuse(
      fmt::format("{} needs {} bytes of static shared memory, and a block has at most 48 KiB. Use a smaller "
                  "tile, or dynamic shared memory",
                  owner.name, bytes),
      owner.place);
}

/// A constructor is mangled as C1 in the names of its lambdas, but its body may be there only as C2.
std::string without_variant(std::string name) {
  for (std::size_t at = 0; (at = name.find("C2E", at)) != std::string::npos; ++at) name[at + 1] = '1';
  return name;
}

/// clang lets any lambda run on the device. For nvcc it must say so, or be written inside device code. A
/// local lambda's mangled name starts with that of its function.
bool is_host_lambda(const ir::Symbol& callee, const ir::Module& module) {
  const std::string name = without_variant(callee.linkage_name);
  const bool is_closure = name.find("$_") != std::string::npos || name.find("Ul") != std::string::npos;
  if (callee.name != "operator()" || !is_closure || callee.annotations.contains("device")) return false;
  return std::none_of(module.symbols.begin(), module.symbols.end(), [&](const ir::Symbol& outer) {
    if (!outer.is_function || !outer.is_defined) return false;
    const std::string own = without_variant(outer.linkage_name);
    return name.starts_with("_ZZ" +
                            (own.starts_with("_Z") ? own.substr(2) : std::to_string(own.size()) + own));
  });
}

void check_function(const ir::Symbol& callee, const ir::Module& module, const SourceLocation& place) {
  const std::string& name = callee.linkage_name;
  if (!callee.is_defined) return;
  if (name.starts_with("gridwork."))
    refuse(callee.name + " is one of CUDA's own functions, and cannot be defined again. Remove yours",
           callee.place);
  if (name.starts_with("_ZSt3min") || name.starts_with("_ZSt3max"))
    refuse(fmt::format("std::{0} is a host function. In device code, use CUDA's own {0}", callee.name),
           place);
  if (name.starts_with("_ZNSt7complex") || name.starts_with("_ZNKSt7complex"))
    refuse("std::complex is for host code. In device code, use float2 or a struct of your own", place);
  if (name.starts_with("_ZSt") && name.find("11__enable_if") != std::string::npos &&
      name.find("12__is_integer") != std::string::npos)
    refuse(callee.name + " of an integer is a host function. Convert the argument to float or double", place);
  if (is_host_lambda(callee, module))
    refuse("this lambda is host code, but device code calls it. Write __device__ after its [...]",
           callee.place);
}

/// "weights" from "_ZN4blurL7weightsE".
std::string last_identifier_of(const std::string& mangled) {
  std::string last = mangled;
  for (std::size_t at = 0;
       mangled.starts_with("_Z") && (at = mangled.find_first_of("123456789", at)) != std::string::npos;) {
    char* name = nullptr;
    const std::size_t length = std::strtoul(&mangled[at], &name, 10);
    last = mangled.substr(name - mangled.data(), length);
    at = name - mangled.data() + last.size();
  }
  return last;
}

void check_variable(const ir::Symbol& variable, const ir::Module& module, const SourceLocation& place) {
  const std::string& name = variable.linkage_name;
  if (name.starts_with("_ZGV")) {  // the guard of a static variable's dynamic initialization
    const auto is_shared_object = [&](const ir::Symbol& guarded) {
      return guarded.linkage_name == "_Z" + name.substr(4) && guarded.annotations.contains("shared");
    };
    if (std::none_of(module.symbols.begin(), module.symbols.end(), is_shared_object))
      refuse("a static variable in device code must start with a constant value", place);
  }
  // clang copies a host constant to the device under its own name. Any constexpr array is read from
  // NAME.const.
  const std::string original = name.substr(0, name.find(".const"));
  const auto is_on_device = [&](const ir::Symbol& other) {
    return other.linkage_name == original && !other.annotations.empty();
  };
  const bool is_copy = original != name && !original.empty() &&
                       std::none_of(module.symbols.begin(), module.symbols.end(), is_on_device);
  const bool is_named = variable.place.line != 0 && !name.starts_with('.') && !name.starts_with("__");
  if (variable.is_defined && variable.annotations.empty() && !name.starts_with("_ZZ") &&
      (is_copy || is_named)) {
    refuse(fmt::format("{} is a host variable, which device code cannot read. Declare it __constant__, or "
                       "inside the kernel",
                       is_copy ? last_identifier_of(original) : variable.name),
           place);
  }
}

}  // namespace

void refuse_oversized_variables(const ir::Module& module) {
  std::map<int, std::size_t> constant_bytes;
  for (const ir::Symbol& variable : module.symbols) {
    if (variable.is_function) continue;
    if (space_of(variable) == Space::shared) refuse_shared_over_the_limit(variable.type->size, variable);
    if (space_of(variable) == Space::constant &&
        (constant_bytes[variable.file] += variable.type->size) > kConstantMemory) {
      refuse(fmt::format(
                 "with {}, the file has {} bytes of __constant__ data, and the limit is {} KiB. Make large "
                 "tables __device__",
                 variable.name, constant_bytes[variable.file], kConstantMemory >> 10),
             variable.place);
    }
  }
}

void refuse_oversized_kernel(const Kernel& kernel) {
  refuse_shared_over_the_limit(kernel.static_shared, *kernel.symbol);
  std::size_t bytes = 0;
  for (const ir::Parameter& parameter : kernel.symbol->function.parameters) bytes += parameter.size();
  if (bytes > kMostParameterBytes) {
    refuse(fmt::format("the parameters of {} take {} bytes, and the limit is {}. Pass large data by pointer",
                       kernel.symbol->name, bytes, kMostParameterBytes),
           kernel.symbol->place);
  }
}

void refuse_uses_of_the_host(const ir::Symbol& function, const FunctionUsage& usage,
                             const ir::Module& module) {
  for (const auto& block : function.function.blocks) {
    for (const ir::Instruction& instruction : block) {
      const SourceLocation& place = instruction.place.line != 0 ? instruction.place : function.place;
      for (const ir::Value& operand : instruction.operands) {
        const auto symbol = module.symbol_at(operand);
        if (!symbol) continue;
        const ir::Symbol& used = module.symbols[*symbol];
        used.is_function ? check_function(used, module, place) : check_variable(used, module, place);
      }
      if (instruction.opcode != ir::Opcode::store) continue;
      const auto target = module.symbol_at(usage.root_of(instruction.operands[1]));
      if (target && module.symbols[*target].annotations.contains("constant")) {
        refuse(module.symbols[*target].name +
                   " is __constant__, which kernels can only read. Make it __device__, or "
                   "set it with cudaMemcpyToSymbol",
               place);
      }
    }
  }
}

}  // namespace gridwork::sim
