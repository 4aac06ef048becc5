#pragma once

#include "mines/core/fault.hpp"
#include "mines/core/shape.hpp"

namespace mines::formats {

/// Other programs' formats have no place for a shape, so their readers would take it for squares.
inline void require_squares(Shape shape, const char* cause = "export.only_squares") {
    if (shape != Shape::square) {
        throw Fault(cause, name_of(shape));
    }
}

} // namespace mines::formats
