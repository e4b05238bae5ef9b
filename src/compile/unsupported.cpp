#include <fmt/core.h>

#include <regex>

#include "compile/errors.hpp"
#include "support/files.hpp"
#include "support/installation.hpp"

namespace gridwork {
namespace {

/// The identifier or header that an error does not know. A member of CUDA's own comes with its owner's name.
std::string unknown_name(const Diagnostic& error) {
  std::smatch parts;
  if (std::regex_search(error.text, parts,
                        std::regex(R"(^no \w+ named '(\w+)' in (?:namespace )?'(?:struct )?([\w:]+))")))
    return parts[2].str() + "::" + parts[1].str();
  const std::regex unknown(
      R"(^(?:use of undeclared identifier|unknown type name|no template named|variable has incomplete type) '(?:struct |enum )?(\w+)'|^'([^']+)' file not found)");
  return std::regex_search(error.text, parts, unknown) ? parts.format("$1$2") : "";
}

/// CUDA also has names such as `norm` and `half`, and a variable that was never declared may share one.
bool is_used_as_cudas(const std::string& name, const Diagnostic& error) {
  return std::regex_search(name, std::regex(R"(^(cuda|CU|__)|::|[./])")) ||
         error.text.find("type name") != std::string::npos ||
         std::regex_search(source_line(error), std::regex("\\b" + name + R"(\s*(\(|<[\w\s,:]+>|::))"));
}

/// The CUDA feature that this identifier or header belongs to, if the simulator is known to lack it.
std::optional<std::string> unsupported_feature(const std::string& name) {
  static const std::vector<std::pair<const char*, const char*>> kFeatures{
      {R"(^(texture$|tex[123]D|texCube|cuda.*(Texture|Array|ChannelDesc|ChannelFormat|ResourceDesc))|^texture_)",
       "textures"},
      {R"(^(surface$|surf[123]D|cuda.*Surface))", "surfaces"},
      {R"(^cuda(Graphics|GL)|^cuda_(gl|egl)_interop)", "graphics interoperability"},
      {R"(^cuda(Graph|Stream.*Capture))", "graphs"},
      {R"((^|/)thrust(/|$))", "Thrust"},
      {R"((^|/)cub(/|$))", "CUB"},
      {R"(^cuda(/|::|$))", "libcu++"},
      {R"(^(cublas|cufft|curand|cusparse|cusolver|cudnn|cuComplex|npp|nccl|nvtx|nvToolsExt|nvrtc))",
       "NVIDIA's libraries"},
      {R"(^cuda_(fp[468]|bf16)|^__nv_(bfloat|fp))",
       "floating-point types other than __half, float and double"},
      {R"(^mma\.h|^nvcuda$|^wmma$)", "tensor cores"},
      {R"(^cooperative_groups/|^cooperative_groups::(this_grid|grid_group|this_cluster|coalesced_)|^cudaLaunchCooperativeKernel$)",
       "cooperative groups beyond thread_block and its tiles"},
      {R"(^cuda_(pipeline|awbarrier))", "asynchronous copies"},
      {R"(^(cu[A-Z][a-z]+[A-Z]|cuInit|CU[a-z]{4}))", "the driver API"},
      {R"(^cuda.*Peer)", "several devices"},
      {R"(^omp\.h$)", "OpenMP with this clang, which lacks libomp"},
  };
  for (const auto& [pattern, feature] : kFeatures) {
    if (std::regex_search(name, std::regex(pattern))) return fmt::format("{} ({})", feature, name);
  }
  return std::nullopt;
}

}  // namespace

std::string missing_header(const Diagnostic& error) {
  const std::string name = unknown_name(error);
  if (!std::regex_match(name, std::regex(R"([\w:]+)")) || !is_used_as_cudas(name, error)) return {};
  const std::string own = name.substr(name.rfind(':') + 1);
  for (const auto& [header, prefix] :
       {std::pair{"cuda_fp16.h", "(__h|__\\w*half|half|make_half|h2?(sqrt|exp|log|sin|cos))"},
        {"math_constants.h", "CUDART_"},
        {"cooperative_groups/reduce.h", "cooperative_groups::"},
        {"cuda/cmath", "cuda::"}}) {
    const auto file = shared_resource("cuda") / header;
    if (std::regex_search(name, std::regex(std::string("^") + prefix)) && exists(file) &&
        std::regex_search(read_file(file), std::regex("\\b" + own + "\\b")))
      return header;
  }
  return {};
}

std::optional<std::string> missing_feature(const Diagnostic& error, const std::string& notes) {
  if (std::smatch parts;
      std::regex_search(error.text, parts, std::regex(R"(gridwork does not simulate ([^"']*))")))
    return parts[1];
  if (std::regex_search(
          error.text + notes,
          std::regex("(call|reference) to __global__ function.* (from|in) __(global|device)__")))
    return "launches from device code (dynamic parallelism)";
  if (std::regex_search(error.text, std::regex("in asm|asm operand"))) return "inline PTX";
  if (error.text.find("cannot be 'extern'") != std::string::npos)
    return "an extern __shared__ variable that is not an array of no given size";
  const std::string name = unknown_name(error);
  if (name.empty() || !is_used_as_cudas(name, error)) return std::nullopt;
  if (auto feature = unsupported_feature(name)) return feature;
  const bool is_gone =
      std::regex_match(name, std::regex("__(shfl|shfl_up|shfl_down|shfl_xor|ballot|any|all)"));
  const auto names = shared_resource("cuda-names.txt");  // made by tests/agreement/list-cuda-names
  return !is_gone && exists(names) && ("\n" + read_file(names)).find("\n" + name + "\n") != std::string::npos
             ? std::optional(name)
             : std::nullopt;
}

Finding unsupported(const std::string& feature, const std::string& file, int line) {
  return {.kind = Kind::unsupported,
          .message = fmt::format("The simulator does not support {}.", feature),
          .explanation =
              "That says nothing about whether the code is right. docs/simulator.md lists what it runs.",
          .file = file,
          .line = line};
}

}  // namespace gridwork
