# Finds a package that some distributions lack. With GRIDWORK_FETCH, a missing one is built from source.
macro(gridwork_find_or_fetch name oldest repository tag)
  if(GRIDWORK_FETCH)
    find_package(${name} ${oldest} QUIET)
  else()
    find_package(${name} ${oldest} REQUIRED)
  endif()
  if(NOT ${name}_FOUND)
    block(SCOPE_FOR VARIABLES PROPAGATE CMAKE_MODULE_PATH)
      include(FetchContent)
      set(CMAKE_CXX_STANDARD 20)
      set(CMAKE_POSITION_INDEPENDENT_CODE ON)
      set(CMAKE_UNITY_BUILD OFF)
      FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SYSTEM)
      FetchContent_MakeAvailable(${name})
      FetchContent_GetProperties(${name} SOURCE_DIR fetched)
      list(APPEND CMAKE_MODULE_PATH "${fetched}/extras") # Where Catch2 keeps Catch.cmake.
    endblock()
  endif()
endmacro()

gridwork_find_or_fetch(Catch2 3.4 https://github.com/catchorg/Catch2.git v3.8.1)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
cmake_path(SET fmt_prefix NORMALIZE "${fmt_DIR}/../../..")
if(IS_DIRECTORY "${fmt_prefix}/conda-meta")
  # A prefix that CMake knows only from PATH supplies packages, but not bare libraries such as libjpeg. Its headers
  # would then meet the system's libraries.
  list(APPEND CMAKE_PREFIX_PATH "${fmt_prefix}")
  # conda's libraries need conda's shared C++ library. Without this its clang links a second, static one.
  link_directories("${fmt_prefix}/lib")
endif()
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
# A conda prefix has an iconv.h of its own, which needs its library and not the C library's.
find_library(GRIDWORK_LIBICONV iconv)
if(GRIDWORK_LIBICONV)
  set(Iconv_IS_BUILT_IN FALSE)
endif()
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# Optional: without it, `assignment` and `grade` refuse zip files. (Its own CMake package wants its tools too.)
find_path(GRIDWORK_LIBZIP_HEADERS zip.h)
find_library(GRIDWORK_LIBZIP zip)
# Without libseccomp, `grade` cannot confine an answer.
find_path(GRIDWORK_SECCOMP_HEADERS seccomp.h PATH_SUFFIXES libseccomp)
find_library(GRIDWORK_SECCOMP seccomp)
# Optional too: without Boost.Tokenizer, `grade` refuses a roster.
find_path(GRIDWORK_BOOST_HEADERS boost/token_functions.hpp)

if(GRIDWORK_SIMULATOR)
  include(cmake/Clang.cmake)
  gridwork_find_or_fetch(cpptrace 1.0 https://github.com/jeremy-rifkin/cpptrace.git v1.0.4)
endif()

if(GRIDWORK_GPU)
  set(CUDAToolkit_rt_LIBRARY rt)  # By name: CMake does not look in a conda compiler's sysroot.
  find_package(CUDAToolkit QUIET)
endif()
