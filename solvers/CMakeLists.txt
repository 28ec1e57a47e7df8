find_package(OpenMP REQUIRED COMPONENTS C)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE vector_sources CONFIGURE_DEPENDS *.simd.c)

function(add_solver_objects target)
  add_library(${target} OBJECT ${ARGN})
  gridbench_source_settings(${target})
  target_compile_definitions(${target} PRIVATE GB_VERSION="${PROJECT_VERSION}")
  # A project that embeds this one may have set no build type.
  target_compile_options(${target} PRIVATE "$<$<CONFIG:>:-O3;-DNDEBUG>")
  # Wide vectors are passed by value only within one file, so their ABI does not matter.
  target_compile_options(${target} PRIVATE -Wno-psabi)
  target_link_libraries(${target} PRIVATE OpenMP::OpenMP_C)
  set(objects ${objects} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
endfunction()

set(objects "")
add_solver_objects(gridbench_baseline ${sources})
if(vector_sources AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_solver_objects(gridbench_avx2 ${vector_sources})
  target_compile_definitions(gridbench_avx2 PRIVATE GB_BUILD_AVX2)
  target_compile_options(gridbench_avx2 PRIVATE -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
endif()

# Plain flags serve pkg-config too, and users of the CMake package need not enable C to find OpenMP.
list(GET OpenMP_C_LIBRARIES 0 openmp_library)
cmake_path(GET openmp_library PARENT_PATH openmp_folder)
list(TRANSFORM OpenMP_C_LIB_NAMES PREPEND -l OUTPUT_VARIABLE openmp_flags)
set(runtime_flags -L${openmp_folder} ${openmp_flags} -lm)
set(GRIDBENCH_RUNTIME_FLAGS ${runtime_flags} PARENT_SCOPE)

add_library(gridbench_static STATIC ${objects})
add_library(gridbench_shared SHARED ${objects})
foreach(library gridbench_static gridbench_shared)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE ${runtime_flags})
  set_target_properties(${library} PROPERTIES
    OUTPUT_NAME gridbench LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()
set_target_properties(gridbench_shared PROPERTIES
  EXPORT_NAME gridbench VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(gridbench_static PROPERTIES EXPORT_NAME static)

# A project that embeds this one chooses the kind of library, as it does for its own.
add_library(gridbench::static ALIAS gridbench_static)
if(BUILD_SHARED_LIBS)
  add_library(gridbench::gridbench ALIAS gridbench_shared)
else()
  add_library(gridbench::gridbench ALIAS gridbench_static)
endif()
