file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sim_config STATIC ${sources})
target_include_directories(sim_config PUBLIC ..)
target_link_libraries(sim_config PUBLIC sim_engine PRIVATE sim_headers)

file(GLOB examples CONFIGURE_DEPENDS examples/*.*)
sim_ship_files(share/sim/examples ${examples})
