# Every lab's test, built once for both targets.
file(GLOB lab_tests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/labs/*.cpp")
if(NOT lab_tests) # A handout may hold only labs that bring their own.
  set(lab_tests "${CMAKE_CURRENT_BINARY_DIR}/no_tests.cpp")
  file(CONFIGURE OUTPUT "${lab_tests}" CONTENT "")
endif()
add_library(gridwork_lab_tests OBJECT ${lab_tests})
target_link_libraries(gridwork_lab_tests PUBLIC gridwork_lab)
if(GRIDWORK_SIMULATOR)
  gridwork_optimise(gridwork_lab_tests -O1)
endif()

# Where a lab's own test, which is compiled when first needed, finds the libraries' headers: one folder a line.
set(folders "$<TARGET_PROPERTY:Catch2::Catch2,INTERFACE_INCLUDE_DIRECTORIES>"
  "$<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>")
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/share/gridwork/test-headers.txt" CONTENT "$<JOIN:${folders},\n>\n")

# A lab runner exports its symbols to the libraries that it loads.
function(gridwork_lab_runner name source)
  gridwork_program(${name} libexec/gridwork ${source})
  target_link_libraries(${name} PRIVATE ${ARGN} gridwork_lab_tests)
  gridwork_use_headers(${name} plain)
  set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
  # A lab's own test may use parts of Catch2 that no built-in test does.
  get_target_property(catch_type Catch2::Catch2 TYPE)
  if(catch_type STREQUAL STATIC_LIBRARY)
    target_link_options(${name} PRIVATE "LINKER:--whole-archive,$<TARGET_FILE:Catch2::Catch2>,--no-whole-archive")
  endif()
endfunction()

if(GRIDWORK_SIMULATOR)
  gridwork_program(gridwork-simulate libexec/gridwork simulate.cpp)
  target_link_libraries(gridwork-simulate PRIVATE gridwork_driver_session gridwork_diagnose gridwork_report)
  gridwork_use_headers(gridwork-simulate plain)
  gridwork_lab_runner(gridwork-lab-sim lab_on_simulator.cpp gridwork_driver_session gridwork_diagnose)
  target_sources(gridwork-lab-sim PRIVATE investigation.cpp sampling.cpp test_memory.cpp trace_questions.cpp)
  gridwork_optimise(gridwork-lab-sim -O1 ONLY lab_on_simulator sampling test_memory trace_questions)
  # It tells the test's own memory from the device's by its address.
  target_link_options(gridwork-lab-sim PRIVATE -pie)
endif()
if(GRIDWORK_HAS_CUDA)
  gridwork_lab_runner(gridwork-lab-gpu lab_on_gpu.cpp CUDA::cudart)
endif()
