# Finds what the core, the solver and the formats need.

# mines_find_headers(PACKAGE TARGET HEADER)
# A cross build takes the bare headers, because the host's package files would put all of
# /usr/include on its path.
function(mines_find_headers package target header)
  if(TARGET ${target})
    return()
  elseif(CMAKE_CROSSCOMPILING)
    find_path(${package}_INCLUDE_DIR ${header} REQUIRED)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${${package}_INCLUDE_DIR})
  else()
    find_package(${package} REQUIRED)
  endif()
endfunction()

mines_find_headers(fmt fmt::fmt-header-only fmt/format.h)
add_library(fmt_headers INTERFACE)
target_include_directories(fmt_headers SYSTEM INTERFACE
  $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)

include(${CMAKE_CURRENT_LIST_DIR}/SmallLibraries.cmake)
find_path(MINES_utfcpp_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(MINES_utf8proc_INCLUDE_DIR utf8proc.h REQUIRED)
find_path(MINES_md_INCLUDE_DIR sha1.h REQUIRED)
target_include_directories(mines::utf8proc INTERFACE ${MINES_utf8proc_INCLUDE_DIR} ${MINES_utfcpp_INCLUDE_DIR})
target_compile_definitions(mines::utf8proc INTERFACE UTF8PROC_STATIC)
target_include_directories(mines::md INTERFACE ${MINES_md_INCLUDE_DIR})
