# `cmake --install` and the Debian package. An installation never names its prefix, so it can move.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS gridbench_shared gridbench_static EXPORT gridbench
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES solvers/include/gridbench.h TYPE INCLUDE)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridbench)
install(EXPORT gridbench NAMESPACE gridbench:: FILE gridbench-config.cmake
        DESTINATION ${package_dir})
write_basic_package_version_file(gridbench-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/gridbench-config-version.cmake DESTINATION ${package_dir})

# The loader does not search most prefixes, and the prefix is only known while installing.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
           OUTPUT_VARIABLE pc_to_prefix)
list(JOIN GRIDBENCH_RUNTIME_FLAGS " " runtime_flags)
set(rpath_flag "@rpath_flag@")
configure_file(cmake/gridbench.pc.in gridbench.pc.in @ONLY)
install(CODE "set(pc_file [[${PROJECT_BINARY_DIR}/gridbench.pc]])")
install(CODE [[
  if(NOT CMAKE_INSTALL_PREFIX MATCHES "(^|/_CPack_Packages/.*)/usr$")
    set(rpath_flag " -Wl,-rpath,\${libdir}")
  endif()
  configure_file("${pc_file}.in" "${pc_file}" @ONLY)
]])
install(FILES ${PROJECT_BINARY_DIR}/gridbench.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT GRIDBENCH_HARNESS)
  return()
endif()

# The program finds its private files at ../libexec/gridbench, so these two folders are fixed.
install(TARGETS gridbench DESTINATION bin)
install(DIRECTORY ${GRIDBENCH_PRIVATE_DIR} DESTINATION libexec USE_SOURCE_PERMISSIONS
        PATTERN "*opencv*" EXCLUDE)
install(DIRECTORY ${GRIDBENCH_PRIVATE_DIR} DESTINATION libexec COMPONENT peers
        FILES_MATCHING PATTERN "*opencv*")

set(manual ${PROJECT_BINARY_DIR}/gridbench.1)
set(completion ${PROJECT_BINARY_DIR}/gridbench.bash)
add_custom_command(OUTPUT ${manual} ${completion}
  COMMAND gridbench-harness --manual > ${manual}.part
  COMMAND gridbench-harness --completion > ${completion}.part
  COMMAND ${CMAKE_COMMAND} -E rename ${manual}.part ${manual}
  COMMAND ${CMAKE_COMMAND} -E rename ${completion}.part ${completion}
  DEPENDS gridbench-harness VERBATIM)
add_custom_target(gridbench-manual ALL DEPENDS ${manual} ${completion})
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} RENAME gridbench
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY docs/ TYPE DOC USE_SOURCE_PERMISSIONS PATTERN .clang-tidy EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "gridbench maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The gridbench program, and libgridbench with its header.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hyperfine, gnuplot-nox, fonts-dejavu-core, gcc, g++, make")
# Leaving out the peers keeps OpenCV from becoming a dependency.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};gridbench;Unspecified;/")
include(CPack)
