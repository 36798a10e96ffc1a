# Without SIM_FUZZ the source is still compiled, for the sake of the warnings and the linter.
if(SIM_FUZZ)
  # Only the parts of the command line that parse, which spares the fuzzer the slow rest.
  add_executable(sim_fuzz fuzz.cpp ../../cli/solve/checkpoint.cpp ../../core/report/csv.cpp
                          ../../core/report/sheet.cpp)
  target_link_options(sim_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(sim_fuzz OBJECT fuzz.cpp)
endif()
target_link_libraries(sim_fuzz PRIVATE sim_config sim_host sim_search)
