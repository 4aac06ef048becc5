set(fmt $<BUILD_INTERFACE:fmt_headers>) # The installed library does not need it.
if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

mines_layer(unicode LIBRARIES mines::utf8proc)
mines_layer(core USES unicode)
mines_layer(solver USES core FOLDERS logic count value guess deal explain)
target_include_directories(mines_solver PRIVATE ${PROJECT_SOURCE_DIR}/assets) # For the weights.
mines_layer(formats USES core LIBRARIES ${fmt} mines::md FOLDERS boards replays)
if(NOT MINES_GAME)
  return()
endif()

mines_layer(model USES core)
mines_layer(system USES unicode LIBRARIES Threads::Threads FOLDERS ${system})
mines_layer(screen USES unicode)
mines_layer(match USES model solver LIBRARIES nlohmann_json::nlohmann_json FOLDERS wire referee client)
mines_layer(store USES model system LIBRARIES SQLite::SQLite3)
mines_layer(text USES model solver LIBRARIES ${fmt})
mines_layer(settings USES core screen LIBRARIES toml_headers)
mines_layer(term USES model screen system LIBRARIES curses_library FOLDERS ${system})
mines_layer(net USES match system LIBRARIES asio_headers)
mines_layer(play USES store match LIBRARIES Threads::Threads)
mines_layer(learn USES play text)
mines_layer(line USES learn LIBRARIES Threads::Threads)
mines_layer(ui USES learn formats settings LIBRARIES ${fmt} FOLDERS widgets board coach dialogs game learning records together menu settings app)
mines_layer(cli USES ui line net term LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json FOLDERS commands)

mines_embed(text languages)
mines_embed(learn course)
mines_embed(settings themes)
mines_embed(cli completions)
target_compile_definitions(mines_cli PRIVATE MINES_VERSION="${PROJECT_VERSION}")

if(MINES_SANITIZERS)
  # The tests spend their time in these. The rest compile much sooner without optimisation.
  foreach(layer unicode core solver match screen)
    target_compile_options(mines_${layer} PRIVATE -O1)
  endforeach()
endif()

if(WIN32)
  # The macros of windows.h must not leak into other files.
  set_target_properties(mines_system mines_term PROPERTIES UNITY_BUILD OFF)
endif()

add_executable(minesweeper main.cpp)
target_include_directories(minesweeper PRIVATE .)
target_link_libraries(minesweeper PRIVATE mines_cli)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT MINES_SANITIZERS)
  # Loading libstdc++ takes longer than drawing the first frame.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" HAS_STATIC_RUNTIME)
  if(HAS_STATIC_RUNTIME)
    target_link_options(minesweeper PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endif()

if(NOT WIN32)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/completions)
  foreach(shell bash zsh fish)
    add_custom_command(TARGET minesweeper POST_BUILD VERBATIM
      COMMAND minesweeper completions ${shell} --config none.toml > ${PROJECT_BINARY_DIR}/completions/${shell})
  endforeach()
endif()
