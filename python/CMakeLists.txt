# The module simgame. It is built wherever Python's headers and pybind11 are at hand.
find_package(Python3 3.10 QUIET COMPONENTS Interpreter Development.Module)
find_path(SIM_pybind11_DIR pybind11/pybind11.h)
if(NOT Python3_Development.Module_FOUND OR NOT SIM_pybind11_DIR)
  if(SIM_PYTHON_REQUIRED)
    message(FATAL_ERROR "simgame needs pybind11, and the headers of ${Python3_EXECUTABLE}")
  endif()
  message(STATUS "The Python module is left out: it needs Python's headers and pybind11")
  return()
endif()

# The module finds the prefix from its own place, so this does not follow CMAKE_INSTALL_LIBDIR.
set(package lib/python3/dist-packages/simgame)
file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
Python3_add_library(simgame MODULE WITH_SOABI ${sources})
target_include_directories(simgame PRIVATE .)
target_include_directories(simgame SYSTEM PRIVATE "${SIM_pybind11_DIR}")
target_link_libraries(simgame PRIVATE sim_install sim_record sim_report sim_solve)
target_compile_definitions(simgame PRIVATE SIM_VERSION="${PROJECT_VERSION}")
target_compile_options(simgame PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_options(simgame PRIVATE LINKER:--as-needed LINKER:--disable-new-dtags)
file(RELATIVE_PATH to_libraries "/${package}" "/${SIM_LIBDIR}/sim")
set_target_properties(simgame PROPERTIES OUTPUT_NAME _engine UNITY_BUILD ${SIM_QUICK_BUILD}
                                         LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${package}"
                                         INSTALL_RPATH "$ORIGIN/${to_libraries}")
install(TARGETS simgame LIBRARY DESTINATION ${package})

file(GLOB files CONFIGURE_DEPENDS simgame/*.*)
sim_ship_files(${package} ${files})
sim_ship_files(${SIM_DATADIR}/python examples/selfplay.py)

# What wheel_backend.py builds and packs: the module, with an installation of its own inside it.
get_property(plugins GLOBAL PROPERTY SIM_PLUGINS)
add_custom_target(wheel DEPENDS simgame ${plugins})
set(only_in_wheel COMPONENT wheel EXCLUDE_FROM_ALL)
install(TARGETS simgame LIBRARY DESTINATION simgame ${only_in_wheel})
install(FILES ${files} DESTINATION simgame ${only_in_wheel})
install(TARGETS ${plugins} LIBRARY DESTINATION simgame/prefix/${SIM_PLUGINDIR} ${only_in_wheel})
install(DIRECTORY "${PROJECT_BINARY_DIR}/${SIM_DATADIR}/variants" DESTINATION simgame/prefix/${SIM_DATADIR}
        ${only_in_wheel})
