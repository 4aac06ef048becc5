include_directories(. ${PROJECT_SOURCE_DIR}/src)

# Tests run once and compile often. With no inlining at all, linking for Windows takes much longer.
set(test_effort -Og)
if(MINES_SANITIZERS)
  set(test_effort -O0)
endif()

add_library(test_main STATIC support/main.cpp)
target_compile_options(test_main PRIVATE ${test_effort})
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_link_libraries(test_main PUBLIC doctest::doctest test_support)

add_library(test_support STATIC support/pictures.cpp support/folders.cpp support/replay_files.cpp)
target_link_libraries(test_support PUBLIC mines::typed mines::formats mines::referee
  nlohmann_json::nlohmann_json)
target_compile_options(test_support PRIVATE ${test_effort})
target_compile_definitions(test_support PRIVATE MINES_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(trials STATIC trials/weighted_games.cpp trials/self_play.cpp trials/gradient.cpp
  trials/training.cpp)
target_compile_options(trials PRIVATE -O2)
target_link_libraries(trials PUBLIC mines_solver Threads::Threads)

# mines_tests(PROGRAM FOLDERS folder... SUITES suite... LIBRARIES target...)
# One program, because headers take most of the time to compile, and one test for each folder.
# A suite needs something that a machine may lack, so it is a test of its own and can show as skipped.
# A second test makes sure that it has cases to skip.
function(mines_tests program)
  cmake_parse_arguments(TESTS "" "" "FOLDERS;SUITES;LIBRARIES" ${ARGN})
  add_executable(${program})
  target_link_libraries(${program} PRIVATE test_main sqlite_library ${TESTS_LIBRARIES})
  target_compile_options(${program} PRIVATE ${test_effort} $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
  foreach(suite IN LISTS TESTS_SUITES)
    add_test(NAME ${program}.${suite} COMMAND ${program} --test-suite=${suite})
    set_tests_properties(${program}.${suite} PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")
    add_test(NAME ${program}.${suite}.has_cases COMMAND ${program} --test-suite=${suite} --count --no-skip)
    set_tests_properties(${program}.${suite}.has_cases PROPERTIES PASS_REGULAR_EXPRESSION "filters: [1-9]")
  endforeach()
  list(JOIN TESTS_SUITES , suites)
  foreach(folder IN LISTS TESTS_FOLDERS)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${program} PRIVATE ${sources})
    add_test(NAME ${folder} COMMAND ${program} --source-file=*/tests/${folder}/*
                                    --test-suite-exclude=${suites})
    set_tests_properties(${folder} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
  endforeach()
endfunction()

# The two slowest start first.
mines_tests(unit_tests
  FOLDERS front/screens library/solver front/typed front/commands club game/learn game/play game/store
          game/words game/settings together platform/canvas platform/terminal library/unicode
          library/core library/formats
  SUITES corpus
  LIBRARIES mines::commands trials)

# The tests of the running program read /proc and use strace.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(fuzz)

  list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
  find_package(VTerm REQUIRED)
  target_sources(test_support PRIVATE support/pty.cpp fuzz/targets.cpp fuzz/match_targets.cpp)
  target_link_libraries(test_support PRIVATE mines::terminal VTerm::VTerm util)
  target_compile_definitions(test_support PRIVATE MINES_PROGRAM="${PROJECT_BINARY_DIR}/minesweeper")
  mines_tests(program_tests FOLDERS program SUITES corpus accounts ssh)
  add_dependencies(program_tests minesweeper)

  if(NOT MINES_SANITIZERS)
    add_executable(documented_names library/documented_names.cpp)
    set_target_properties(documented_names PROPERTIES INCLUDE_DIRECTORIES "")
    target_link_libraries(documented_names PRIVATE mines_formats)
    add_test(NAME library COMMAND documented_names)
    # Only so that the warnings and clang-tidy reach it. scripts/check-library runs it.
    add_library(example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/example/example.cpp)
    target_link_libraries(example PRIVATE mines_solver mines_formats)
    add_executable(train EXCLUDE_FROM_ALL trials/train.cpp)
    target_link_libraries(train PRIVATE trials)
    file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmark/*.cpp)
    add_executable(benchmark EXCLUDE_FROM_ALL ${benchmark_sources})
    target_link_libraries(benchmark PRIVATE test_support trials mines::screens sqlite_library)
    add_dependencies(benchmark minesweeper)
    # CI compiles these for their warnings.
    add_custom_target(tools)
    add_dependencies(tools example train benchmark fuzz_entry)
  endif()
endif()
