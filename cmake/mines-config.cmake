include(${CMAKE_CURRENT_LIST_DIR}/SmallLibraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/mines-targets.cmake)
