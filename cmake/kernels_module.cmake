# The plugin by which `compare` times this build's solvers, and the digests that show if it is stale.
add_library(gridbench-kernels MODULE modules/kernels.c)
gridbench_source_settings(gridbench-kernels)
target_link_libraries(gridbench-kernels PRIVATE gridbench_static)
target_link_options(gridbench-kernels PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)

file(GLOB_RECURSE solver_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solvers/*.[ch])
set_target_properties(gridbench-kernels PROPERTIES
  PREFIX "" OUTPUT_NAME kernels LIBRARY_OUTPUT_DIRECTORY ${GRIDBENCH_PRIVATE_DIR}
  LINK_DEPENDS "${solver_files}")
add_custom_command(TARGET gridbench-kernels POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E sha256sum lib/libgridbench.a ${solver_files} > kernels.sha256
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM)
add_dependencies(gridbench gridbench-kernels)
