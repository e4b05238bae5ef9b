# The GPU side. Where there is a CUDA Toolkit this enables the CUDA language and sets GRIDWORK_HAS_CUDA;
# the rest of the project builds without one.
set(GRIDWORK_HAS_CUDA FALSE)
if(GRIDWORK_GPU AND CUDAToolkit_FOUND AND CUDAToolkit_NVCC_EXECUTABLE)
  set(GRIDWORK_HAS_CUDA TRUE)
endif()

# Sets `result` to "native" if a GPU answers, else to PTX for the oldest architecture that nvcc knows:
# that is the quickest to compile, and runs on any later card.
function(gridwork_default_architecture result)
  execute_process(COMMAND "${CUDAToolkit_BIN_DIR}/__nvcc_device_query"
    RESULT_VARIABLE failed OUTPUT_VARIABLE cards ERROR_QUIET TIMEOUT 30)
  execute_process(COMMAND "${CUDAToolkit_NVCC_EXECUTABLE}" --list-gpu-arch OUTPUT_VARIABLE known)
  string(REGEX MATCHALL "[0-9]+" known "${known}")
  string(REGEX MATCH "^[0-9]+" card "${cards}")
  if(NOT failed AND card IN_LIST known)
    set(${result} native PARENT_SCOPE)
  else()
    list(SORT known COMPARE NATURAL)
    list(GET known 0 oldest)
    set(${result} ${oldest}-virtual PARENT_SCOPE)
  endif()
endfunction()

if(GRIDWORK_HAS_CUDA)
  if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
    set(CMAKE_CUDA_COMPILER "${CUDAToolkit_NVCC_EXECUTABLE}" CACHE FILEPATH "CUDA compiler")
  endif()
  # Objects from nvcc are linked with the others, so both must see the same C and C++ library.
  if(NOT CMAKE_CUDA_HOST_COMPILER AND NOT DEFINED ENV{CUDAHOSTCXX})
    set(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}")
  endif()
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    gridwork_default_architecture(CMAKE_CUDA_ARCHITECTURES)
  endif()
  if(NOT DEFINED CMAKE_CUDA_COMPILER_LAUNCHER)
    set(CMAKE_CUDA_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
  endif()

  # A toolkit that refuses this C++ compiler must not stop a learner, who needs only the simulator.
  if(NOT GRIDWORK_NVCC_WORKS)
    set(probe "${PROJECT_BINARY_DIR}/CMakeFiles/nvcc_probe")
    file(WRITE "${probe}.cu" "int main() {}\n")
    set(host ${CMAKE_CUDA_HOST_COMPILER} $ENV{CUDAHOSTCXX})
    list(GET host 0 host)
    separate_arguments(flags UNIX_COMMAND "${CMAKE_CUDA_FLAGS} $ENV{CUDAFLAGS}")
    execute_process(COMMAND "${CUDAToolkit_NVCC_EXECUTABLE}" -ccbin "${host}" ${flags} "${probe}.cu" -o "${probe}"
      RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE complaint)
    if(failed)
      message(WARNING "The GPU side is left out, because nvcc cannot build with ${host}. "
        "Name another compiler in CMAKE_CUDA_HOST_COMPILER.\n${complaint}")
      set(GRIDWORK_HAS_CUDA FALSE)
    else()
      set(GRIDWORK_NVCC_WORKS TRUE CACHE INTERNAL "nvcc accepts the host compiler")
    endif()
  endif()
endif()

if(GRIDWORK_HAS_CUDA)
  enable_language(CUDA)
  set(CMAKE_CUDA_STANDARD 17)
  set(CMAKE_CUDA_STANDARD_REQUIRED ON)
  set(CMAKE_CUDA_EXTENSIONS OFF)
  target_compile_options(gridwork_options INTERFACE
    "$<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda;-Xcompiler=-Wall,-Wextra>"
    "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${GRIDWORK_WERROR}>>:-Werror=all-warnings;-Xcompiler=-Werror>")
  message(STATUS "GPU side: CUDA ${CUDAToolkit_VERSION}, architectures ${CMAKE_CUDA_ARCHITECTURES}")
else()
  message(STATUS "GPU side: not built")
endif()

# gridwork_gpu_test(NAME SOURCES... [LIBRARIES...]) builds the Catch2 program test_NAME, as one test labelled
# `gpu`. Each case starts with require_gpu() from tests/helpers/gpu.hpp. With no GPU, or with no toolkit to
# build it, the test is reported as skipped.
function(gridwork_gpu_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  if(GRIDWORK_HAS_CUDA)
    add_executable(test_${name} ${arg_SOURCES})
    target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(test_${name} PRIVATE
      gridwork_options Catch2::Catch2WithMain CUDA::cudart_static ${arg_LIBRARIES})
    add_test(NAME "gpu: ${name}" COMMAND test_${name})
    set_tests_properties("gpu: ${name}" PROPERTIES SKIP_RETURN_CODE 4 LABELS gpu RESOURCE_LOCK gpu)
  else()
    add_test(NAME "gpu: ${name}" COMMAND "${CMAKE_COMMAND}" -E echo "skipped: no CUDA Toolkit")
    set_tests_properties("gpu: ${name}" PROPERTIES SKIP_REGULAR_EXPRESSION "skipped" LABELS gpu)
  endif()
endfunction()
