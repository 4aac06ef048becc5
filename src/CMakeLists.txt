find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Curses.cmake)

# Each shared library costs start-up time, so fmt and toml++ are used as headers.
set(fmt fmt::fmt-header-only)
add_library(toml_headers INTERFACE)
target_include_directories(toml_headers SYSTEM INTERFACE
  $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)

mines_layer(unicode)
mines_layer(core USES unicode)
mines_layer(formats USES core LIBRARIES ${fmt})
mines_layer(play USES core LIBRARIES Threads::Threads)
mines_layer(text USES core LIBRARIES ${fmt})
mines_layer(screen USES unicode)
mines_layer(settings USES core screen LIBRARIES toml_headers)
mines_layer(term USES screen LIBRARIES curses_library FOLDERS posix)
mines_layer(ui USES play formats settings text LIBRARIES ${fmt})
mines_layer(line USES play text LIBRARIES Threads::Threads)
mines_layer(cli USES ui line term LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)

mines_embed(text languages)
mines_embed(settings themes)
target_compile_definitions(mines_cli PRIVATE MINES_VERSION="${PROJECT_VERSION}")

add_executable(minesweeper main.cpp)
target_link_libraries(minesweeper PRIVATE mines_cli)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT MINES_SANITIZERS)
  # Loading libstdc++ takes longer than drawing the first frame.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" HAS_STATIC_RUNTIME)
  if(HAS_STATIC_RUNTIME)
    target_link_options(minesweeper PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endif()
