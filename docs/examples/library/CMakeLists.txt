cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES C)

set(GRIDBENCH_URL "" CACHE STRING "Build gridbench from this git repository instead of finding it")
if(GRIDBENCH_URL)
  include(FetchContent)
  FetchContent_Declare(gridbench GIT_REPOSITORY ${GRIDBENCH_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(gridbench)
else()
  find_package(gridbench 1.0 REQUIRED)
endif()

add_executable(example main.c)
target_link_libraries(example PRIVATE gridbench::gridbench)

add_executable(example-static main.c)
target_link_libraries(example-static PRIVATE gridbench::static)
