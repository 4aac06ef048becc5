# Finds what the rest of the game needs. Each shared library costs start-up time, so toml++ is used
# as headers, and SQLite and ncurses are linked in where that is possible. OpenSSL never is: it
# faces the network, so it must get the system's security updates.

mines_find_headers(CLI11 CLI11::CLI11 CLI/App.hpp)
mines_find_headers(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json.hpp)
mines_find_headers(tomlplusplus tomlplusplus::tomlplusplus toml++/toml.h)
if(MINES_TESTS)
  mines_find_headers(doctest doctest::doctest doctest/doctest.h)
endif()
find_package(SQLite3 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Threads REQUIRED)

if(MINES_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  foreach(library sqlite3 ncursesw tinfo)
    find_library(${library}_archive lib${library}.a)
  endforeach()
  if(sqlite3_archive AND ncursesw_archive AND tinfo_archive)
    set(curses_archives ${ncursesw_archive} ${tinfo_archive})
    set(SQLite3_LIBRARIES ${sqlite3_archive} Threads::Threads ${CMAKE_DL_LIBS})
  endif()
endif()

# CMake's own target for SQLite has another name in recent versions.
add_library(sqlite_library INTERFACE)
target_link_libraries(sqlite_library INTERFACE ${SQLite3_LIBRARIES})
target_include_directories(sqlite_library SYSTEM INTERFACE ${SQLite3_INCLUDE_DIRS})

add_library(toml_headers INTERFACE)
target_include_directories(toml_headers SYSTEM INTERFACE
  $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)

find_path(MINES_asio_INCLUDE_DIR asio.hpp REQUIRED)
add_library(asio_headers INTERFACE)
target_include_directories(asio_headers SYSTEM INTERFACE ${MINES_asio_INCLUDE_DIR})
target_compile_definitions(asio_headers INTERFACE ASIO_STANDALONE ASIO_NO_DEPRECATED)
target_link_libraries(asio_headers INTERFACE Threads::Threads)
if(WIN32)
  target_compile_definitions(asio_headers INTERFACE _WIN32_WINNT=0x0601)
  target_link_libraries(asio_headers INTERFACE ws2_32 mswsock)
endif()

add_library(curses_library INTERFACE)
if(WIN32)
  find_path(CURSES_INCLUDE_DIRS curses.h REQUIRED)
  find_library(CURSES_LIBRARIES pdcurses REQUIRED)
  target_compile_definitions(curses_library INTERFACE WIN32_LEAN_AND_MEAN)
else()
  if(APPLE) # It has no ncursesw of its own, and Homebrew keeps its copy off the usual paths.
    list(APPEND CMAKE_PREFIX_PATH $ENV{HOMEBREW_PREFIX}/opt/ncurses /opt/homebrew/opt/ncurses
         /usr/local/opt/ncurses)
  endif()
  set(CURSES_NEED_NCURSES ON)
  set(CURSES_NEED_WIDE ON)
  find_package(Curses REQUIRED)
  list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "libform")
  if(curses_archives)
    set(CURSES_LIBRARIES ${curses_archives})
  endif()
  target_compile_definitions(curses_library INTERFACE NCURSES_NOMACROS NCURSES_WIDECHAR=1)
endif()
target_link_libraries(curses_library INTERFACE ${CURSES_LIBRARIES})
target_include_directories(curses_library SYSTEM INTERFACE ${CURSES_INCLUDE_DIRS})
