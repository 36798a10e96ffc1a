find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(SIM_ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# The plugins link statically, through a list of their entry points.
get_property(plugins GLOBAL PROPERTY SIM_PLUGINS)
set(entries "")
foreach(plugin IN LISTS plugins)
  string(MAKE_C_IDENTIFIER "sim_plugin_${plugin}" entry)
  string(APPEND entries "SIM_LINKED(${entry})\n")
endforeach()
file(CONFIGURE OUTPUT linked_plugins.inc CONTENT "${entries}")

add_executable(engine bridge/entry.cpp)
target_include_directories(engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(engine PRIVATE sim_bridge ${plugins})
file(GLOB_RECURSE variants "${PROJECT_BINARY_DIR}/${SIM_DATADIR}/variants/*.toml")
set_target_properties(engine PROPERTIES LINK_DEPENDS "${variants}")
target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine
                    -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_FUNCTIONS=_sim_call,_malloc,_free
                    -sEXPORTED_RUNTIME_METHODS=lengthBytesUTF8,stringToUTF8,UTF8ToString
                    -sINCOMING_MODULE_JS_API=wasmBinary,preRun # which unpacks the embedded files
                    -sTOTAL_STACK=5MB # searches recurse, and the default is 64 KB from Emscripten 3.1.27
                    "--embed-file=${PROJECT_BINARY_DIR}/${SIM_DATADIR}/variants@/sim/variants")

file(GLOB page CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/sim.html"
                   COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/assemble.py"
                           "${SIM_ESBUILD}" "$<TARGET_FILE:engine>" "${PROJECT_BINARY_DIR}/sim.html"
                   DEPENDS engine assemble.py ${page} ../core/view/english.json)
add_custom_target(page ALL DEPENDS "${PROJECT_BINARY_DIR}/sim.html")
