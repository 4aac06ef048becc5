# The two C libraries under the core. They are linked in where the system has their archives,
# because loading a shared one delays start-up. The installed package reads this file too.
foreach(library utf8proc md)
  if(NOT TARGET mines::${library})
    find_library(MINES_${library}_LIBRARY NAMES lib${library}.a ${library} REQUIRED)
    add_library(mines::${library} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(mines::${library} PROPERTIES IMPORTED_LOCATION ${MINES_${library}_LIBRARY})
  endif()
endforeach()
