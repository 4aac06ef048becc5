#pragma once

#include "mines/core/fault.hpp"
#include "mines/core/shape.hpp"

namespace mines::formats {

/// Other programs' formats cannot record a shape, so a hex or wrapped board would be misread.
inline void require_squares(Shape shape, const char* cause = "export.only_squares") {
    if (shape != Shape::square) {
        throw Fault(cause, name_of(shape));
    }
}

} // namespace mines::formats
