add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 sees an overlap in every "literal" + std::string. Up to 14 at least, GCC sees garbage in
  # an empty std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(MINES_WERROR)
  add_compile_options(-Werror)
endif()

# A fused multiply-add rounds differently, and a seed must mean the same on every processor.
add_compile_options(-ffp-contract=off)

if(MINES_SANITIZERS)
  add_compile_options(-fsanitize=${MINES_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${MINES_SANITIZERS})
endif()
