# The build tree has the layout of an installation, so both work alike and both can be moved:
#   bin/sim  lib/sim/plugins/*.so  share/sim/variants/*.toml  include/sim/  lib/cmake/Sim/

# Puts files into `destination`, in the build tree and in an installation.
function(sim_ship_files destination)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    configure_file("${file}" "${PROJECT_BINARY_DIR}/${destination}/${name}" COPYONLY)
    install(FILES "${file}" DESTINATION "${destination}")
  endforeach()
endfunction()

# Ships the variant files of the current folder.
function(sim_ship_variants)
  file(GLOB variants CONFIGURE_DEPENDS *.toml)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH group)
  if(group STREQUAL "${PROJECT_SOURCE_DIR}/examples")
    sim_ship_files(share/sim/variants/examples ${variants})
  else()
    sim_ship_files(share/sim/variants ${variants})
  endif()
endfunction()

# Builds the sources of the current folder as the plugin `name`, and ships its variant files.
function(sim_ship_plugin name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  sim_ship_variants()
  if(EMSCRIPTEN)
    string(MAKE_C_IDENTIFIER "sim_plugin_${name}" entry)
    add_library(${name} STATIC ${sources})
    target_compile_definitions(${name} PRIVATE SIM_ENTRY=${entry})
    target_link_libraries(${name} PRIVATE Sim::sdk)
  else()
    sim_add_plugin(${name} ${sources})
    set_target_properties(${name} PROPERTIES
                          LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/sim/plugins")
    install(TARGETS ${name} LIBRARY DESTINATION lib/sim/plugins)
  endif()
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_property(GLOBAL APPEND PROPERTY SIM_PLUGINS ${name})
endfunction()

# What an earlier configuration shipped may have been deleted since.
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/share")

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/core/sdk/sim" "${PROJECT_BINARY_DIR}/include/sim" SYMBOLIC)
install(DIRECTORY core/sdk/sim DESTINATION include)

file(GLOB manual CONFIGURE_DEPENDS docs/*)
sim_ship_files(share/doc/sim ${manual})

include(CMakePackageConfigHelpers)
write_basic_package_version_file(SimConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
sim_ship_files(lib/cmake/Sim cmake/SimConfig.cmake cmake/SimPlugin.cmake cmake/plugin.map
               "${PROJECT_BINARY_DIR}/SimConfigVersion.cmake")
include(cmake/SimPlugin.cmake)
