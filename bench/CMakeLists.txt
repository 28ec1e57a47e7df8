find_package(OpenMP REQUIRED COMPONENTS C)
find_package(PkgConfig REQUIRED)
find_package(benchmark 1.7 REQUIRED)
pkg_check_modules(PLUMBING REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.70 jansson cairo inih)

# main/ and modules/ hold one file a program or plugin; all else is the harness's library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
list(FILTER sources EXCLUDE REGEX "/bench/(main|modules|spawner)/[^/]*$")
add_library(gridbench_bench STATIC ${sources})
gridbench_source_settings(gridbench_bench)
target_link_libraries(gridbench_bench PUBLIC
  gridbench_gen PkgConfig::PLUMBING OpenMP::OpenMP_C benchmark::benchmark m ${CMAKE_DL_LIBS})

# The header is also written now, for tools that read the source before a build.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(facts_header ${CMAKE_CURRENT_BINARY_DIR}/generated/build_facts.h)
set(write_facts ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DHEADER=${facts_header}
  "-DCOMPILER=${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}"
  "-DFLAGS=${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}"
  -P ${PROJECT_SOURCE_DIR}/cmake/build_facts.cmake)
execute_process(COMMAND ${write_facts} COMMAND_ERROR_IS_FATAL ANY)
add_custom_target(build_facts COMMAND ${write_facts} BYPRODUCTS ${facts_header}
  COMMENT "Noting the commit" VERBATIM)
add_dependencies(gridbench_bench build_facts)
set_property(SOURCE results/context.c PROPERTY
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)

function(add_program target source folder)
  add_executable(${target} ${source})
  gridbench_source_settings(${target})
  target_link_libraries(${target} PRIVATE gridbench_bench)
  # Each library that a program loads adds to its start-up, whether it is used or not.
  target_link_options(${target} PRIVATE LINKER:--as-needed)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})
endfunction()

# The spawner links nothing but libc, as a program's peak memory starts at its parent's.
file(GLOB spawner_sources CONFIGURE_DEPENDS spawner/*.c)
add_executable(gridbench-spawner main/spawner.c ${spawner_sources})
gridbench_source_settings(gridbench-spawner)
set_target_properties(gridbench-spawner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${GRIDBENCH_PRIVATE_DIR})
add_dependencies(gridbench_bench gridbench-spawner)

add_program(gridbench-harness main/harness.c ${GRIDBENCH_PRIVATE_DIR})

add_program(gridbench main/gridbench.c ${PROJECT_BINARY_DIR}/bin)
add_dependencies(gridbench gridbench-harness)
# Loading GCC's two run-time libraries takes as long as solving a 500x500 grid.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  target_link_libraries(gridbench PRIVATE gridbench_static -l:libgomp.a)
  target_link_options(gridbench PRIVATE -static-libgcc)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/kernels_module.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/opencv_peer.cmake)
