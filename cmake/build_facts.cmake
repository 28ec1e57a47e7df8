# Run at every build. Writes the header that tells result files what built the program, and leaves
# it untouched when nothing has changed, so that a new commit recompiles one file.
function(git result)
  execute_process(COMMAND git --no-optional-locks -C ${SOURCE} ${ARGN}
    OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set(${result} "${output}" PARENT_SCOPE)
endfunction()

# An unpacked archive may lie inside someone else's repository.
if(EXISTS ${SOURCE}/.git)
  git(commit rev-parse --verify --quiet --short=12 HEAD)
  git(changes status --porcelain -- CMakeLists.txt cmake solvers gen bench)
endif()
if("${commit}" STREQUAL "")
  set(commit unknown)
elseif(NOT "${changes}" STREQUAL "")
  string(APPEND commit -dirty)
endif()

# Flags that name a path say nothing of speed, and would publish the builder's folders.
separate_arguments(flags UNIX_COMMAND "${FLAGS}")
list(FILTER flags EXCLUDE REGEX "[/\\\"]")
list(JOIN flags " " flags)

file(CONFIGURE OUTPUT ${HEADER} @ONLY CONTENT [[
#define BUILD_COMMIT "@commit@"
#define BUILD_COMPILER "@COMPILER@"
#define BUILD_FLAGS "@flags@"
]])
