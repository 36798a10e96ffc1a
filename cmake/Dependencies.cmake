# Lets `target` include `folder` as `name`, and none of the folders beside it, through a link in `home`.
function(sim_expose_folder target scope folder home name)
  file(MAKE_DIRECTORY "${home}")
  file(CREATE_LINK "${folder}" "${home}/${name}" SYMBOLIC)
  target_include_directories(${target} ${ARGN} ${scope} "${home}")
endfunction()

# The header-only libraries of the portable code, as the target sim_headers. The host's other
# headers must stay out of a cross build.
add_library(sim_headers INTERFACE)
foreach(header IN ITEMS toml++/toml.h nlohmann/json.hpp kainjow/mustache.hpp)
  cmake_path(GET header PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER "SIM_${folder}_DIR" found)
  find_path(${found} ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  sim_expose_folder(sim_headers INTERFACE "${${found}}/${folder}" "${PROJECT_BINARY_DIR}/third-party"
                    ${folder} SYSTEM)
endforeach()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)

  set(SIM_CSV_SOURCE "" CACHE PATH "The folder of libcsv's source")
  set(SIM_UTF8PROC_SOURCE "" CACHE PATH "The folder of utf8proc's source")
  if(NOT EXISTS "${SIM_CSV_SOURCE}/libcsv.c" OR NOT EXISTS "${SIM_UTF8PROC_SOURCE}/utf8proc.c")
    message(FATAL_ERROR "Give the source folders of libcsv and utf8proc as SIM_CSV_SOURCE and "
                        "SIM_UTF8PROC_SOURCE. `./dev web` fetches them.")
  endif()
  add_library(csv INTERFACE) # web/link.py compiles it
  target_include_directories(csv SYSTEM INTERFACE "${SIM_CSV_SOURCE}")
  add_library(utf8proc STATIC "${SIM_UTF8PROC_SOURCE}/utf8proc.c")
  target_include_directories(utf8proc SYSTEM INTERFACE "${SIM_UTF8PROC_SOURCE}")
  target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
  target_compile_options(utf8proc PRIVATE -w)
  return()
endif()

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(Threads REQUIRED)

# Makes the target `name` of a library that comes with no CMake files.
function(sim_find_library name header)
  find_path(SIM_${name}_DIR ${header} REQUIRED)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE "${SIM_${name}_DIR}")
  find_library(SIM_${name}_LIBRARY ${name} REQUIRED)
  target_link_libraries(${name} INTERFACE "${SIM_${name}_LIBRARY}")
endfunction()
sim_find_library(csv csv.h)
sim_find_library(utf8proc utf8proc.h)
