cmake_minimum_required(VERSION 3.22)
project(minesweeper VERSION 1.0.0 DESCRIPTION "Minesweeper for the terminal" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # A layer need not wait for the ones below it to compile.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(MINES_GAME "Build the game, and not only the library" ON)
option(MINES_TESTS "Build the tests and benchmarks" OFF)
option(MINES_STATIC "On Linux, link SQLite and ncurses in where the system has their archives" ON)
option(MINES_QUICK_BUILD "Optimise only the code that the game spends its time in" OFF)
option(MINES_SMALL "With Clang, optimise the application for size, and only its library for speed" OFF)
option(MINES_WERROR "Treat warnings as errors" OFF)
set(MINES_SANITIZERS "" CACHE STRING "A list for -fsanitize, such as address,undefined")

include(cmake/Compiler.cmake)
include(cmake/Layers.cmake)
include(cmake/CoreDependencies.cmake)
if(MINES_GAME)
  include(cmake/GameDependencies.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src)
else() # Another project builds only the layers that it links.
  add_subdirectory(src EXCLUDE_FROM_ALL)
  return()
endif()

include(cmake/Library.cmake)
if(MINES_GAME)
  include(cmake/Packaging.cmake)
endif()

if(MINES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
