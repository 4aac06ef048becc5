# Defines the target curses_library.
add_library(curses_library INTERFACE)
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "form")
target_link_libraries(curses_library INTERFACE ${CURSES_LIBRARIES})
target_include_directories(curses_library SYSTEM INTERFACE ${CURSES_INCLUDE_DIRS})
target_compile_definitions(curses_library INTERFACE NCURSES_NOMACROS NCURSES_WIDECHAR=1)
