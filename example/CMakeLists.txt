cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES CXX)

# Against the installed package, or with -DMINES_REPOSITORY=... from the source.
if(MINES_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(mines GIT_REPOSITORY ${MINES_REPOSITORY} GIT_TAG HEAD)
  set(MINES_GAME OFF)
  FetchContent_MakeAvailable(mines)
else()
  find_package(mines 1.0 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE mines::core mines::solver mines::formats)
