# sim_embed(TARGET FILE...) lets the target's sources write `#include "NAME.inc"` for the text of the
# file NAME, as a string literal.
function(sim_embed target)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(GET file FILENAME name)
    file(READ "${file}" text)
    file(CONFIGURE OUTPUT "${folder}/${name}.inc" CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
