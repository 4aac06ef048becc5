add_executable(fuzz_seeds seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE test_support)
target_compile_options(fuzz_seeds PRIVATE ${test_effort})
add_test(NAME fuzz_seeds COMMAND fuzz_seeds ${CMAKE_CURRENT_BINARY_DIR}/seeds)

if(MINES_SANITIZERS AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # The tests run on these same objects, so one build serves both. The solver reads no input, and
  # guiding the fuzzer through it would only slow its tests.
  foreach(library unicode core formats table wire referee client play words terminal typed)
    target_compile_options(mines_${library} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  # Tracing comparisons finds a parser's magic numbers. In the inner loops it only costs time.
  foreach(layer unicode core)
    target_compile_options(mines_${layer} PRIVATE -fno-sanitize-coverage=trace-cmp,stack-depth)
  endforeach()
  add_executable(fuzz entry.cpp)
  target_link_libraries(fuzz PRIVATE test_support -fsanitize=fuzzer)
else()
  # Only so that the compiler and clang-tidy see it.
  add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL entry.cpp)
endif()
