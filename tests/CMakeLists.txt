find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
find_program(BATS bats)
if(NOT CMOCKA_FOUND OR NOT BATS)
  set(needs "they need cmocka and bats (Debian: libcmocka-dev bats)")
  if(NOT GRIDBENCH_TESTS STREQUAL AUTO)
    message(FATAL_ERROR "The tests cannot be built: ${needs}")
  endif()
  message(STATUS "The tests are off: ${needs}")
  return()
endif()

set(GRIDBENCH_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH
    "Public test data; the tests that need it are skipped when it is absent")
set(test_environment
  GRIDBENCH_BUILD=${PROJECT_BINARY_DIR}
  GRIDBENCH_SOURCE=${PROJECT_SOURCE_DIR}
  GRIDBENCH_DATA=${GRIDBENCH_DATA}
  # A sanitizer's usual status, 1, would pass for a finding.
  ASAN_OPTIONS=exitcode=99
  UBSAN_OPTIONS=exitcode=99
  LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp')

# unit/NAME_test.c is a cmocka program, and cli/NAME.bats drives the command line.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
file(GLOB cli_tests CONFIGURE_DEPENDS cli/*.bats)

add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC _GNU_SOURCE)
target_link_libraries(test_support PUBLIC gridbench_bench PkgConfig::CMOCKA)

foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 300 ENVIRONMENT "${test_environment}")
endforeach()

target_link_options(allocation_test PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=aligned_alloc,--wrap=realloc,--wrap=free)

foreach(source ${cli_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME cli_${name} COMMAND ${BATS} --print-output-on-failure ${source})
  set_tests_properties(cli_${name} PROPERTIES
    LABELS cli TIMEOUT 300 ENVIRONMENT "${test_environment}")
endforeach()

# fuzz/NAME_fuzzer.c is a libFuzzer target, which scripts/fuzz-parsers builds with clang and runs.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.c)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE test_support)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

add_library(broken_lava MODULE broken/lava_plugin.c)
target_link_libraries(broken_lava PRIVATE gridbench_static)
set_target_properties(broken_lava PROPERTIES PREFIX "")

add_executable(bench_kernels EXCLUDE_FROM_ALL tools/bench_kernels.c tools/race.c)
gridbench_source_settings(bench_kernels)
target_link_libraries(bench_kernels PRIVATE gridbench_gen ${CMAKE_DL_LIBS})
if(TARGET opencv_peer)
  add_dependencies(bench_kernels opencv_peer)
endif()

add_library(forgetful_lava MODULE broken/forgetful_plugin.c)
target_link_libraries(forgetful_lava PRIVATE gridbench_static)
set_target_properties(forgetful_lava PROPERTIES PREFIX "")
