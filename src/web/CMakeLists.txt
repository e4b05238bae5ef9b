# The engine as WebAssembly. scripts/web-engine configures this project with Emscripten.
cmake_minimum_required(VERSION 3.25)
project(gridwork_web LANGUAGES CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
set(src "${root}src")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Pointers have 64 bits, as on the desktop. The link lowers the memory to 32, which every browser has.
set(CMAKE_CXX_FLAGS "-sMEMORY64=2 -fwasm-exceptions -O1 -ffile-prefix-map=${root}=")

set(CATCH_CONFIG_NO_POSIX_SIGNALS ON)
add_subdirectory("${GRIDWORK_CATCH2}" catch2 EXCLUDE_FROM_ALL SYSTEM)
set_target_properties(Catch2 PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include_directories("${src}" "${root}include")
include_directories(SYSTEM "${GRIDWORK_LIBRARY_HEADERS}")
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-missing-designated-field-initializers
  "$<$<BOOL:${GRIDWORK_WERROR}>:-Werror>")

set(GRIDWORK_SIMULATOR ON)
include("${root}cmake/Resources.cmake")

add_executable(engine)
set_target_properties(engine PROPERTIES SUFFIX .js UNITY_BUILD OFF)
target_link_libraries(engine PRIVATE Catch2::Catch2)
target_link_options(engine PRIVATE -Wno-version-check -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sINVOKE_RUN=0
  -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sASSERTIONS=0
  -sAUTO_JS_LIBRARIES=0 -sAUTO_NATIVE_LIBRARIES=0 -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain)

# add_part(NAME SOURCES... [WITHOUT NAME...]) makes one translation unit of the engine.
function(add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" WITHOUT)
  file(GLOB sources CONFIGURE_DEPENDS ${part_UNPARSED_ARGUMENTS})
  foreach(left_out IN LISTS part_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/${left_out}\\.cpp$")
  endforeach()
  add_library(${name} OBJECT ${sources})
  target_link_libraries(${name} PRIVATE Catch2::Catch2)
  target_link_libraries(engine PRIVATE ${name})
endfunction()

# What is left out needs Linux or a GPU. engine/ has its stand-ins.
add_part(support "${src}/support/*.cpp" "${src}/photo/apply.cpp" WITHOUT confinement deflate installation parallel process)
add_part(report "${src}/report/*.cpp")
add_part(compile "${src}/compile/*.cpp" WITHOUT clang)
add_part(session "${src}/driver/session/*.cpp" WITHOUT host_process)
add_part(runners "${src}/driver/runners/*.cpp" WITHOUT lab_on_gpu simulate)
add_part(simulate "${src}/driver/runners/simulate.cpp")
target_compile_definitions(compile PRIVATE GRIDWORK_NVCC="")
target_compile_definitions(runners PRIVATE main=lab_runner_main)
target_compile_definitions(simulate PRIVATE main=simulate_main)
foreach(folder diagnose driver lab model suspect sim/checks sim/exec sim/ir sim/lower sim/memory sim/runtime web/engine
    web/lower)
  string(REPLACE "/" "_" name ${folder})
  add_part(${name} "${src}/${folder}/*.cpp")
endforeach()
add_part(lab_tests ${GRIDWORK_LAB_TESTS})
# No SIMD: Binaryen cannot lower its accesses to 32 bits.
foreach(hot model sim_checks sim_exec)
  target_compile_options(${hot} PRIVATE -O2 -fno-strict-aliasing -ffp-contract=off)
endforeach()

# The runtime that each program's host code is linked with, in the browser.
file(GLOB host_sources CONFIGURE_DEPENDS host/*.cpp)
foreach(name commands cuda_runtime lab_call unset_memory watch)
  list(APPEND host_sources "${src}/host/program/${name}.cpp")
endforeach()
add_library(host OBJECT ${host_sources})
target_compile_options(host PRIVATE -O2)
file(GENERATE OUTPUT host-object.txt CONTENT "$<TARGET_OBJECTS:host>")
