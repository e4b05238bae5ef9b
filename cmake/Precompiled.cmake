# A learner waits for the first build, so the headers that the parts share are precompiled, and only hot code is
# optimised. A compiler takes a precompiled header only at the level that it was made for, so there are two.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/CMakeFiles/empty.cpp" CONTENT "")
foreach(kind plain optimised)
  add_library(gridwork_headers_${kind} STATIC "${PROJECT_BINARY_DIR}/CMakeFiles/empty.cpp")
  target_link_libraries(gridwork_headers_${kind} PRIVATE gridwork_options fmt::fmt)
  target_precompile_headers(gridwork_headers_${kind} PRIVATE "${CMAKE_CURRENT_LIST_DIR}/precompiled/${kind}.hpp")
  # Unzipping can make a header older. The build tool ignores that, and clang would stop at it.
  target_compile_options(gridwork_headers_${kind} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  set_target_properties(gridwork_headers_${kind} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endforeach()
target_compile_options(gridwork_headers_optimised PRIVATE -O1)
target_link_libraries(gridwork_headers_plain PRIVATE nlohmann_json::nlohmann_json gridwork_model)
# clang can also compile the headers' inline functions and templates once, into this library.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19
    AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  target_compile_options(gridwork_headers_plain PRIVATE -fpch-codegen "SHELL:-Xclang -building-pch-with-obj")
  # Some of them call what the C++ library keeps to itself, so the linker must be free to drop the unused ones.
  target_compile_options(gridwork_headers_plain PRIVATE -ffunction-sections)
  target_compile_options(gridwork_options INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:-fvisibility-inlines-hidden>")
  target_link_options(gridwork_headers_plain INTERFACE "LINKER:--gc-sections")
endif()

function(gridwork_use_headers target kind)
  set_target_properties(${target} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM gridwork_headers_${kind})
  target_link_libraries(${target} PRIVATE gridwork_headers_${kind})
  # As the headers were; CMake would give a program -fPIE.
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-fPIC>")
endfunction()

# gridwork_optimise(TARGET FLAGS... [ONLY NAME...]) optimises a target, or only those of its .cpp files.
function(gridwork_optimise target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" ONLY)
  if(arg_ONLY)
    get_target_property(cold ${target} SOURCES)
    set(hot "")
    foreach(name IN LISTS arg_ONLY)
      if(NOT ";${cold};" MATCHES ";(([^;]*/)?${name}\\.cpp);")
        message(FATAL_ERROR "${target} has no ${name}.cpp to optimise.")
      endif()
      list(APPEND hot "${CMAKE_MATCH_1}")
    endforeach()
    list(REMOVE_ITEM cold ${hot})
    add_library(${target}_hot OBJECT ${hot})
    get_target_property(libraries ${target} LINK_LIBRARIES)
    target_link_libraries(${target}_hot PRIVATE ${libraries})
    set_target_properties(${target} PROPERTIES SOURCES "$<TARGET_OBJECTS:${target}_hot>;${cold}")
    set(target ${target}_hot)
  endif()
  target_compile_options(${target} PRIVATE ${arg_UNPARSED_ARGUMENTS})
  gridwork_use_headers(${target} optimised)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT arg_UNPARSED_ARGUMENTS STREQUAL -O1)
    set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # GCC tells -O2 from -O1.
  endif()
endfunction()
