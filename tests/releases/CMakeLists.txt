# Its own program, so that no other file's includes can stand in for a released header's.
add_executable(program_0999465 program_0999465.cpp)
target_compile_options(program_0999465 PRIVATE -O0)
target_link_libraries(program_0999465 PRIVATE mines_cli)
add_test(NAME release_0999465 COMMAND program_0999465 ${CMAKE_CURRENT_BINARY_DIR}/data)
