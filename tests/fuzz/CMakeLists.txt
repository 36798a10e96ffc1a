# Without SIM_FUZZ the source is still compiled, for the sake of the warnings and the linter.
if(SIM_FUZZ)
  # The one file of the command line that parses, which spares the fuzzer the rest.
  add_executable(sim_fuzz fuzz.cpp ../../cli/solve/checkpoint.cpp)
  target_link_options(sim_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(sim_fuzz OBJECT fuzz.cpp)
endif()
target_include_directories(sim_fuzz PRIVATE ../..)
target_link_libraries(sim_fuzz PRIVATE sim_config sim_host sim_report sim_search)
target_compile_options(sim_fuzz PRIVATE ${SIM_COLD_FLAGS})
sim_build_quickly(sim_fuzz)
