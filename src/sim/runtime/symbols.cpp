// The addresses by which host code knows kernels, and __device__, __constant__ and __managed__ variables.
#include <algorithm>

#include "model/addresses.hpp"
#include "sim/runtime/context.hpp"
#include "support/demangle.hpp"
#include "support/platform.hpp"

namespace gridwork::sim {
namespace {

/// For WebAssembly, clang puts main's parameters into the names of its lambdas and local types. For the
/// device it does not.
std::string without_parameters_of_main(const std::string& symbol) {
  std::string name = demangled(symbol);
  for (std::size_t at = 0; (at = name.find("main(int, char", at)) != std::string::npos;) {
    at += 4;
    name.erase(at, name.find(')', at) + 1 - at);
  }
  return name;
}

}  // namespace

cudaError_t register_symbol(Context& context, const CallArguments& arguments) {
  constexpr std::size_t kLongestName = 1 << 16;
  const std::uint64_t address = arguments[0];
  if (arguments[3] > kLongestName || !addresses::is_on_host(address)) return cudaErrorInvalidValue;
  std::string name(arguments[3], '\0');
  context.host.read(arguments[2], std::as_writable_bytes(std::span(name)));

  const auto& symbols = context.program.module.symbols;
  const auto find = [&](const auto& has_the_name) {
    return std::find_if(symbols.begin(), symbols.end(), [&](const ir::Symbol& symbol) {
      return symbol.is_defined && static_cast<std::uint64_t>(symbol.file) == arguments[1] &&
             has_the_name(symbol.linkage_name);
    });
  };
  auto found = find([&](const std::string& other) { return other == name; });
  if (kIsInABrowser && found == symbols.end() && name.find("4main") != std::string::npos) {
    const std::string plain = without_parameters_of_main(name);
    found = find([&](const std::string& other) { return without_parameters_of_main(other) == plain; });
  }
  if (found == symbols.end()) return cudaSuccess;  // Using it will fail, as on a GPU.
  const std::size_t number = found - symbols.begin();
  if (const auto kernel = context.program.kernels.find(number); kernel != context.program.kernels.end())
    context.kernels[address] = &kernel->second;
  Allocation* variable = context.memory.variable(number);
  if (variable == nullptr || !variable->bytes || variable->buffer->space == Space::literal)
    return cudaSuccess;
  context.memory.add_host_address(*variable, address);
  context.host.watch(address, variable->buffer->size);
  if (variable->buffer->space == Space::managed)
    context.host.write(address, {variable->bytes.get(), variable->buffer->size});
  return cudaSuccess;
}

cudaError_t find_symbol(Context& context, const CallArguments& arguments, Site site) {
  const Place place = context.memory.find(arguments[0]);
  if (place.buffer() == nullptr || !place.buffer()->is_variable || !addresses::is_on_host(arguments[0])) {
    context.faults.record(FaultType::not_a_symbol, site);
    return cudaErrorInvalidSymbol;
  }
  context.put(arguments[1], place.buffer()->base + place.offset);
  context.put(arguments[2], place.buffer()->size);
  return cudaSuccess;
}

}  // namespace gridwork::sim
