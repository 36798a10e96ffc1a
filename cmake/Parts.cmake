# A part is a folder that is built as a library, sim_NAME, and included as "NAME/file.hpp". It can
# include only the parts that it is linked to, so includes run one way.

# Most of a compiler's time goes into the standard headers, so they are parsed once for all targets.
function(sim_precompile name)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
  target_compile_options(${name} PRIVATE ${ARGN})
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <atomic> <chrono> <cmath> <filesystem>
                            <functional> <list> <map> <memory> <optional> <span> <string>
                            <unordered_map> <vector>)
endfunction()
if(SIM_QUICK_BUILD)
  sim_precompile(sim_precompiled)
  if(SIM_HOT_FLAGS) # Clang refuses headers that were precompiled with other flags
    sim_precompile(sim_precompiled_hot ${SIM_HOT_FLAGS})
  endif()
endif()

# sim_build_quickly(TARGET [HOT]) compiles a target's files as one, on the precompiled headers. Names
# in anonymous namespaces must therefore differ within a target.
function(sim_build_quickly target)
  set(headers sim_precompiled)
  if(ARGN STREQUAL HOT AND SIM_HOT_FLAGS)
    target_compile_options(${target} PRIVATE ${SIM_HOT_FLAGS})
    set(headers sim_precompiled_hot)
  endif()
  if(SIM_QUICK_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${target} PRIVATE -fPIC) # an executable's -fPIE would rule them out
    target_precompile_headers(${target} REUSE_FROM ${headers})
  endif()
endfunction()

# For a file that includes a large library, and must not pass its macros on.
function(sim_build_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# sim_add_part(NAME FOLDER [COLD|HOT] [USES target...] [PRIVATE target...] [EXCEPT regex])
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
  sim_build_quickly(sim_${name} ${arg_UNPARSED_ARGUMENTS})
  if(arg_COLD)
    target_compile_options(sim_${name} PRIVATE ${SIM_COLD_FLAGS})
  endif()
endfunction()
