add_library(sim_sdk INTERFACE)
add_library(Sim::sdk ALIAS sim_sdk)
target_include_directories(sim_sdk INTERFACE sdk)

file(GLOB sources CONFIGURE_DEPENDS base/*.cpp plugins/*.cpp round/*.cpp match/*.cpp view/*.cpp)
add_library(sim_engine STATIC ${sources})
target_include_directories(sim_engine PUBLIC .)
target_link_libraries(sim_engine PUBLIC Sim::sdk PRIVATE sim_headers)

file(GLOB sources CONFIGURE_DEPENDS search/*.cpp)
add_library(sim_search STATIC ${sources})
target_include_directories(sim_search PUBLIC .)
target_link_libraries(sim_search PUBLIC Sim::sdk $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
# Vectors pass only between inline functions, so their calling convention is of no concern.
target_compile_options(sim_search PUBLIC -Wno-psabi)

if(NOT EMSCRIPTEN)
  file(GLOB sources CONFIGURE_DEPENDS host/*.cpp)
  add_library(sim_host STATIC ${sources})
  target_compile_definitions(sim_host PRIVATE BOOST_DLL_USE_STD_FS)
  target_link_libraries(sim_host PUBLIC sim_engine PRIVATE Boost::headers ${CMAKE_DL_LIBS})
endif()
