#include "mines/core/shape.hpp"

namespace mines {

std::string_view name_of(Shape shape) {
    constexpr std::array<std::string_view, all_shapes.size()> names{"square", "hex", "wrap"};
    return names.at(static_cast<std::size_t>(shape));
}

std::optional<Shape> shape_named(std::string_view name) {
    for (const Shape shape : all_shapes) {
        if (name_of(shape) == name) {
            return shape;
        }
    }
    return std::nullopt;
}

} // namespace mines
