# Settings that every target of the source shares. Includes are written from the project's root.
function(gridbench_source_settings target)
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/solvers/include)
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wformat=2 -Wundef -Wvla -Wcast-qual
    -Wno-missing-field-initializers # tables leave out the trailing fields that are zero
    $<IF:$<C_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${GRIDBENCH_STRICT}>:-Werror>)
endfunction()
