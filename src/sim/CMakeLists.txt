# Only what runs for every thread is optimized, since a learner waits for the first build.
gridwork_part(ir gridwork_model)
gridwork_part(checks gridwork_model)
gridwork_part(memory gridwork_model)
gridwork_part(exec gridwork_checks gridwork_memory)
gridwork_part(lower gridwork_ir gridwork_exec)
gridwork_part(runtime gridwork_lower)
# A cycle: lowering picks the handlers of exec/, and memory/ lays out the lowered program's variables.
target_link_libraries(gridwork_memory PUBLIC gridwork_lower)
add_library(gridwork_sim ALIAS gridwork_runtime)
gridwork_optimise(gridwork_ir -O1)
gridwork_optimise(gridwork_memory -O1)
foreach(part checks exec)
  # Rows are read as one type and then as another, and the device code says itself what is to be fused.
  gridwork_optimise(gridwork_${part} -O2 -ftree-vectorize -fno-strict-aliasing -ffp-contract=off)
endforeach()
