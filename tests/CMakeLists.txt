add_library(test_main STATIC support/main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest test_support)

add_library(test_support STATIC support/pictures.cpp support/folders.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC mines_line nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE MINES_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(test_replay_files STATIC support/replay_files.cpp)
target_include_directories(test_replay_files PUBLIC .)
target_link_libraries(test_replay_files PUBLIC mines_formats)
target_link_libraries(test_support PUBLIC test_replay_files)

# mines_tests(FOLDER LIBRARY...): one program from the test files in FOLDER.
function(mines_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_main ${ARGN})
  # Tests run once and compile often. The code under test keeps its optimisation.
  target_compile_options(${folder}_tests PRIVATE -O0)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

foreach(layer unicode core solver formats store play text screen settings term ui line cli)
  mines_tests(${layer} mines_${layer})
endforeach()

target_link_libraries(ui_tests PRIVATE mines_term) # For its decoder: tests type bytes.

target_link_libraries(store_tests PRIVATE SQLite::SQLite3)

if(UNIX)
  add_subdirectory(fuzz)

  list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
  find_package(VTerm REQUIRED)
  add_library(test_pty STATIC support/pty.cpp)
  target_link_libraries(test_pty PUBLIC test_support PRIVATE VTerm::VTerm util)
  target_compile_definitions(test_pty PRIVATE MINES_PROGRAM="$<TARGET_FILE:minesweeper>")
  add_dependencies(test_pty minesweeper)
mines_tests(program test_pty SQLite::SQLite3)

  if(NOT MINES_SANITIZERS)
    file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmark/*.cpp)
    add_executable(benchmark ${benchmark_sources})
    target_link_libraries(benchmark PRIVATE test_pty mines_ui SQLite::SQLite3)
  endif()
endif()
