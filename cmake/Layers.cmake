# mines_layer(GROUP/NAME [USES layer...] [LIBRARIES target...] [FOLDERS subfolder...] [HALF first|second])
# Makes mines::NAME from src/GROUP/NAME. scripts/check-layers holds its includes to the USES given here.
# A quick build compiles the application as two halves, since most of the time goes on the templates
# that the layers have in common.
function(mines_layer folder)
  cmake_path(GET folder FILENAME name)
  cmake_parse_arguments(LAYER "" "HALF" "USES;LIBRARIES;FOLDERS" ${ARGN})
  set(library mines_${name})
  if(MINES_QUICK_BUILD AND LAYER_HALF)
    set(library mines_${LAYER_HALF}_half)
  endif()
  if(NOT TARGET ${library})
    add_library(${library} STATIC)
  endif()
  # A static program's memory is mostly the pages of its own code, so the application is made small.
  # The three layers named here stay fast instead, because they do most of the work of starting up.
  if(MINES_SMALL AND LAYER_HALF AND NOT name MATCHES "^(canvas|terminal|settings)$")
    target_compile_options(${library} PRIVATE -Os "SHELL:-Xclang -Oz") # zig takes a plain -Oz for -Os.
  endif()
  add_library(mines::${name} ALIAS ${library})

  list(TRANSFORM LAYER_FOLDERS REPLACE "(.+)" "${folder}/\\1/*.cpp" OUTPUT_VARIABLE folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folders})
  target_sources(${library} PRIVATE ${sources})
  if(windows IN_LIST LAYER_FOLDERS) # The macros of windows.h must not leak into other files.
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
  target_compile_features(${library} PUBLIC cxx_std_20)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                        PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${library} PRIVATE ${LAYER_LIBRARIES})
  foreach(used IN LISTS LAYER_USES)
    get_target_property(other mines::${used} ALIASED_TARGET)
    if(NOT other STREQUAL library)
      target_link_libraries(${library} PUBLIC ${other})
    endif()
  endforeach()
endfunction()

# Sorts the lines of the variable's text, and puts a newline before each in place of after it.
function(mines_sort_lines variable)
  # These signs would confuse a list, so they are spelt out for as long as the text is one.
  string(REPLACE ";" "<semicolon>" text "${${variable}}")
  string(REPLACE "[" "<bracket>" text "${text}")
  string(REPLACE "]" "</bracket>" text "${text}")
  string(REGEX MATCHALL "[^\r\n]+" lines "${text}")
  list(SORT lines)
  list(JOIN lines "\n" text)
  string(REPLACE "<semicolon>" ";" text "${text}")
  string(REPLACE "<bracket>" "[" text "${text}")
  string(REPLACE "</bracket>" "]" text "${text}")
  set(${variable} "\n${text}" PARENT_SCOPE)
endfunction()

# mines_embed(LAYER FOLDER)
# Builds the files of assets/FOLDER into a layer, so that the program runs from anywhere.
# FOLDER.inc holds a {"name", "content"} pair for each.
# With SORTED, the lines of each file are sorted, so that the program can find one by binary search.
function(mines_embed layer folder)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/${folder}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(pairs "")
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    file(READ ${file} content)
    if("SORTED" IN_LIST ARGN)
      mines_sort_lines(content)
    endif()
    string(APPEND pairs "{\"${stem}\", R\"asset(${content})asset\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${folder}.inc CONTENT "@pairs@" @ONLY)
  get_target_property(library mines::${layer} ALIASED_TARGET)
  target_include_directories(${library} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
  # A language file is longer than the standard obliges a compiler to take, and ours all take it.
  target_compile_options(${library} PRIVATE -Wno-overlength-strings)
endfunction()
