# How every folder of src/ and tests/ is built. Sources are found by glob, so a new file needs no edit here.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Library headers dominate compile time, so each folder is one translation unit.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one translation unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Thin archives name their objects, and do not copy them.
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcsT <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")

add_library(gridwork_options INTERFACE)
target_include_directories(gridwork_options INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(gridwork_options INTERFACE gridwork::gridwork)
target_compile_options(gridwork_options INTERFACE
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wshadow;-Wno-missing-field-initializers>"
  "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${GRIDWORK_WERROR}>>:-Werror>")

include(cmake/Precompiled.cmake)

# What a learner needs; the project's own tests are built only by `all`.
add_custom_target(workbook)

# gridwork_part(web/site LIBRARIES...) builds that folder as gridwork_web_site.
function(gridwork_part folder)
  string(REPLACE "/" "_" name "gridwork_${folder}")
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC gridwork_options ${ARGN})
  gridwork_use_headers(${name} plain)
endfunction()

# gridwork_program(NAME bin|libexec/gridwork SOURCES...): the build tree has the layout of an installation.
function(gridwork_program name destination)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE gridwork_options)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${destination}")
  add_dependencies(workbook ${name})
  gridwork_install_program(${name} ${destination})
endfunction()

# gridwork_tests(sim LIBRARIES...) builds tests/sim/*.cpp. Cases tagged [slow] get the CTest label `slow`.
function(gridwork_tests folder)
  string(REPLACE "/" "_" name "test_${folder}")
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE gridwork_test_helpers Catch2::Catch2WithMain ${ARGN})
  gridwork_use_headers(${name} plain)
  add_dependencies(${name} workbook)
  catch_discover_tests(${name} TEST_SPEC "~[slow]" TEST_PREFIX "${folder}: " PROPERTIES SKIP_RETURN_CODE 4)
  catch_discover_tests(${name} TEST_SPEC "[slow]" TEST_PREFIX "${folder}: " PROPERTIES SKIP_RETURN_CODE 4 LABELS slow)
  # Where no case is slow, Catch2 writes no list, and CTest would report the missing list as a failed test.
  get_directory_property(lists TEST_INCLUDE_FILES)
  list(GET lists -1 slow_list)
  string(REGEX REPLACE "_include([^/]*)$" "_tests\\1" slow_list "${slow_list}")
  if(NOT EXISTS "${slow_list}")
    file(TOUCH "${slow_list}")
  endif()
endfunction()
