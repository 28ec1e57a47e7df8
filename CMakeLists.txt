cmake_minimum_required(VERSION 3.21)
project(gridbench VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Stress-testing and benchmarking harness for grid solvers")

option(GRIDBENCH_HARNESS "Build the gridbench program, not only the library" ${PROJECT_IS_TOP_LEVEL})
set(GRIDBENCH_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO for if their tools exist")
option(GRIDBENCH_STRICT "Treat the source's warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)

# The build folder mirrors an installation, so that the programs find each other alike in both.
set(GRIDBENCH_PRIVATE_DIR ${PROJECT_BINARY_DIR}/libexec/gridbench)

include(cmake/layer.cmake)
add_subdirectory(solvers)
if(GRIDBENCH_HARNESS)
  enable_language(CXX)
  add_subdirectory(gen)
  add_subdirectory(bench)
endif()
if(GRIDBENCH_HARNESS AND GRIDBENCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
