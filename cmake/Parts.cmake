# A part is a folder that is built as a library, sim_NAME, and included as "NAME/file.hpp". It can
# include only the parts that it is linked to, so includes run one way.

# Most of a compiler's time goes into the standard headers. They are parsed once for all targets.
if(SIM_QUICK_BUILD)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(sim_precompiled OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
  target_precompile_headers(sim_precompiled PRIVATE <algorithm> <array> <atomic> <chrono> <cmath>
                            <filesystem> <functional> <list> <map> <memory> <optional> <span>
                            <string> <unordered_map> <vector>)
endif()

# Compiles a target's files as one, on the precompiled headers. Names in anonymous namespaces must
# therefore differ within a target.
function(sim_build_quickly target)
  if(SIM_QUICK_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${target} PRIVATE -fPIC) # an executable's -fPIE would rule them out
    target_precompile_headers(${target} REUSE_FROM sim_precompiled)
  endif()
endfunction()

# For a file that includes a large library, and must not pass its macros on.
function(sim_build_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# sim_add_part(NAME FOLDER [COLD] [USES target...] [PRIVATE target...] [EXCEPT regex])
# COLD code runs once for a command, not once for a move: optimising it hard would take far longer
# than it could ever save.
function(sim_add_part name folder)
  cmake_parse_arguments(arg COLD EXCEPT "USES;PRIVATE" ${ARGN})
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.cpp")
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "${arg_EXCEPT}")
  endif()
  list(TRANSFORM sources PREPEND "${folder}/")
  add_library(sim_${name} STATIC ${sources})
  sim_expose_folder(sim_${name} PUBLIC "${folder}" "${PROJECT_BINARY_DIR}/parts/${name}" ${name})
  target_link_libraries(sim_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
  sim_build_quickly(sim_${name})
  if(arg_COLD)
    target_compile_options(sim_${name} PRIVATE ${SIM_COLD_FLAGS})
  endif()
endfunction()
