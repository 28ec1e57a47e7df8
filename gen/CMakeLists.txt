file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(gridbench_gen STATIC ${sources})
gridbench_source_settings(gridbench_gen)
target_link_libraries(gridbench_gen PUBLIC gridbench_static)
