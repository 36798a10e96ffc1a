add_executable(baseline baseline.cpp)
set_target_properties(baseline PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
