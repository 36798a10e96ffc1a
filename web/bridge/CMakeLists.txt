# Portable, so a native build compiles it too, for the sake of its warnings and the linter.
sim_add_part(bridge . COLD EXCEPT "^entry\\.cpp" USES sim_analyse sim_report sim_teach)
if(NOT EMSCRIPTEN)
  file(CONFIGURE OUTPUT linked_plugins.inc CONTENT "SIM_LINKED(sim_plugin_any)\n")
  target_sources(sim_bridge PRIVATE entry.cpp)
  target_include_directories(sim_bridge PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endif()
