file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/(main\\.cpp$|templates/)")
add_library(sim_cli STATIC ${sources})
target_link_libraries(sim_cli PUBLIC sim_config sim_host sim_search PRIVATE CLI11::CLI11 spdlog::spdlog)
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS
                            SIM_VERSION="${PROJECT_VERSION}")

add_executable(sim main.cpp)
target_link_libraries(sim PRIVATE sim_cli)
set_target_properties(sim PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
install(TARGETS sim RUNTIME DESTINATION bin)

file(GLOB templates CONFIGURE_DEPENDS templates/*)
sim_ship_files(share/sim/templates ${templates})
sim_ship_files(share/man/man1 share/sim.1)
sim_ship_files(share/bash-completion/completions share/sim)
