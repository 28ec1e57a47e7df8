find_package(OpenMP REQUIRED COMPONENTS C)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE vector_sources CONFIGURE_DEPENDS *.simd.c)

function(add_solver_objects target)
  add_library(${target} OBJECT ${ARGN})
  gridbench_source_settings(${target})
  target_compile_definitions(${target} PRIVATE GB_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${target} PRIVATE OpenMP::OpenMP_C)
  set(objects ${objects} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
endfunction()

set(objects "")
add_solver_objects(gridbench_baseline ${sources})
if(vector_sources AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_solver_objects(gridbench_avx2 ${vector_sources})
  target_compile_definitions(gridbench_avx2 PRIVATE GB_BUILD_AVX2)
  target_compile_options(gridbench_avx2 PRIVATE -mavx2 -mbmi -mbmi2 -mpopcnt)
endif()

add_library(gridbench_static STATIC ${objects})
add_library(gridbench_shared SHARED ${objects})
foreach(library gridbench_static gridbench_shared)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE OpenMP::OpenMP_C)
  set_target_properties(${library} PROPERTIES
    OUTPUT_NAME gridbench LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()
set_target_properties(gridbench_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
