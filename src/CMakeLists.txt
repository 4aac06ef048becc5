set(fmt $<BUILD_INTERFACE:fmt_headers>) # The installed library does not need it.
if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

if(MINES_GAME AND MINES_QUICK_BUILD)
  # They come first, so that they start first. The application mostly waits for a person.
  foreach(half first second)
    add_library(mines_${half}_half STATIC)
    target_compile_options(mines_${half}_half PRIVATE -Og)
  endforeach()
endif()

mines_layer(library/unicode LIBRARIES ${fmt} mines::utf8proc)
target_compile_definitions(mines_unicode PRIVATE FMT_HEADER_ONLY)
mines_layer(library/core USES unicode)
mines_layer(library/solver USES core FOLDERS logic count value guess deal explain)
target_include_directories(mines_solver PRIVATE ${PROJECT_SOURCE_DIR}/assets) # For the weights.
mines_layer(library/formats USES core LIBRARIES ${fmt} mines::md FOLDERS boards replays)
if(NOT MINES_GAME)
  return()
endif()

mines_layer(platform/os USES core LIBRARIES Threads::Threads FOLDERS ${system} HALF second)
mines_layer(platform/canvas USES unicode HALF first)
mines_layer(platform/terminal USES canvas os LIBRARIES curses_library FOLDERS ${system} HALF second)

mines_layer(together/table USES core HALF first)
mines_layer(together/wire USES table os LIBRARIES nlohmann_json::nlohmann_json HALF second)
mines_layer(together/referee USES wire solver HALF second)
mines_layer(together/client USES wire solver HALF second)
mines_layer(together/sockets USES referee client LIBRARIES asio_headers OpenSSL::SSL HALF second)

mines_layer(game/records USES core HALF first)
mines_layer(game/store USES records table os LIBRARIES sqlite_library HALF first)
mines_layer(game/words USES records table solver LIBRARIES ${fmt} HALF first)
mines_layer(game/settings USES core canvas LIBRARIES toml_headers HALF first)
mines_layer(game/play USES store settings client HALF first)
mines_layer(game/learn USES play words HALF first)
mines_layer(game/request USES learn HALF first)

mines_layer(club USES request referee LIBRARIES OpenSSL::Crypto ${fmt} HALF first)

mines_layer(front/typed USES club HALF first)
mines_layer(front/screens USES club formats LIBRARIES ${fmt} FOLDERS widgets board coach dialogs game learning records together menu settings app HALF first)
mines_layer(front/commands USES screens typed sockets terminal LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json FOLDERS each HALF second)

mines_embed(words languages SORTED)
mines_embed(learn course)
mines_embed(settings themes)
mines_embed(commands completions)
get_target_property(commands mines::commands ALIASED_TARGET)
target_compile_definitions(${commands} PRIVATE MINES_VERSION="${PROJECT_VERSION}")

if(MINES_SANITIZERS)
  # The tests spend their time in these. The rest compile much sooner without optimisation.
  foreach(library unicode core solver table wire referee client canvas)
    target_compile_options(mines_${library} PRIVATE -O2)
  endforeach()
endif()

add_executable(minesweeper main.cpp)
target_include_directories(minesweeper PRIVATE .)
target_link_libraries(minesweeper PRIVATE mines::commands)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT MINES_SANITIZERS)
  # Loading libstdc++ takes longer than drawing the first frame.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" HAS_STATIC_RUNTIME)
  if(HAS_STATIC_RUNTIME)
    target_link_options(minesweeper PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endif()

if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/completions)
  foreach(shell bash zsh fish)
    add_custom_command(TARGET minesweeper POST_BUILD VERBATIM
      COMMAND minesweeper completions ${shell} --config none.toml > ${PROJECT_BINARY_DIR}/completions/${shell})
  endforeach()
endif()
