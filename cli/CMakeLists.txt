file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../core/report/*.cpp ../core/conformance/*.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/(main\\.cpp$|templates/)")
add_library(sim_cli STATIC ${sources})
# spdlog and fmt are compiled in, so that the tarball runs where they are not installed.
target_link_libraries(sim_cli PUBLIC sim_config sim_host sim_search
                              PRIVATE CLI11::CLI11 spdlog::spdlog_header_only)
set_source_files_properties(arguments/logging.cpp PROPERTIES COMPILE_DEFINITIONS FMT_HEADER_ONLY)
set_source_files_properties(arguments/parser.cpp PROPERTIES COMPILE_DEFINITIONS
                            SIM_VERSION="${PROJECT_VERSION}")

add_executable(sim main.cpp)
target_link_libraries(sim PRIVATE sim_cli)
target_link_options(sim PRIVATE LINKER:--as-needed)
set_target_properties(sim PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
install(TARGETS sim RUNTIME DESTINATION bin)

file(GLOB templates CONFIGURE_DEPENDS templates/*)
sim_ship_files(share/sim/templates ${templates})
sim_ship_files(share/man/man1 share/sim.1)
sim_ship_files(share/bash-completion/completions share/sim)
