# Portable, so a native build compiles it too, for the sake of its warnings and the linter.
add_library(sim_desk STATIC desk.cpp page_match.cpp view.cpp)
target_link_libraries(sim_desk PUBLIC sim_config sim_search)
if(NOT EMSCRIPTEN)
  file(CONFIGURE OUTPUT linked_plugins.inc CONTENT "SIM_LINKED(sim_plugin_entry)\n")
  add_library(sim_desk_entry OBJECT entry.cpp)
  target_include_directories(sim_desk_entry PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(sim_desk_entry PRIVATE sim_desk)
endif()
