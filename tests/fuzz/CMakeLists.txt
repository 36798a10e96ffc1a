# Without SIM_FUZZ the source is still compiled, for the sake of the warnings and the linter.
if(SIM_FUZZ)
  add_executable(sim_fuzz fuzz.cpp)
  target_link_options(sim_fuzz PRIVATE -fsanitize=fuzzer)
  # The fuzzer steers by the code that reads input. The solver would only be slowed.
  foreach(part IN ITEMS base plugins round match view sheets report config cli)
    target_compile_options(sim_${part} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
  endforeach()
else()
  add_library(sim_fuzz OBJECT fuzz.cpp)
endif()
target_link_libraries(sim_fuzz PRIVATE sim_cli)
target_compile_options(sim_fuzz PRIVATE ${SIM_COLD_FLAGS})
sim_build_quickly(sim_fuzz)
