# The OpenCV peer is a plugin, built when OpenCV is there and never linked into the program.
# Debian's libopencv-imgproc-dev brings no CMake or pkg-config file, so its parts are found singly.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
find_library(OPENCV_CORE opencv_core)
find_library(OPENCV_IMGPROC opencv_imgproc)
if(NOT OPENCV_INCLUDE_DIR OR NOT OPENCV_CORE OR NOT OPENCV_IMGPROC)
  message(STATUS "The OpenCV peer is off: it needs imgproc (Debian: libopencv-imgproc-dev)")
  return()
endif()

add_library(opencv_peer MODULE ${PROJECT_SOURCE_DIR}/bench/modules/opencv.cpp)
gridbench_source_settings(opencv_peer)
target_include_directories(opencv_peer SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
target_link_libraries(opencv_peer PRIVATE ${OPENCV_IMGPROC} ${OPENCV_CORE})
set_target_properties(opencv_peer PROPERTIES
  PREFIX "" OUTPUT_NAME opencv LIBRARY_OUTPUT_DIRECTORY ${GRIDBENCH_PRIVATE_DIR}/peers)
