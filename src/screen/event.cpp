#include "mines/screen/event.hpp"

namespace mines::screen {

Input input_of(const Event& event) {
    if (const auto* const click = std::get_if<Click>(&event)) {
        return MouseReport{MouseReport::Kind::release, click->button, click->at};
    }
    const auto* const key = std::get_if<Key>(&event);
    return key != nullptr ? Input(*key) : Input(std::get<Request>(event));
}

void append_events(std::span<const Input> inputs, std::vector<Event>& events) {
    for (const Input& input : inputs) {
        if (const auto* const report = std::get_if<MouseReport>(&input)) {
            if (report->kind == MouseReport::Kind::release) {
                events.emplace_back(Click{report->button, report->at});
            }
        } else if (const auto* const key = std::get_if<Key>(&input)) {
            if (*key < Key::f1) {
                events.emplace_back(*key);
            }
        } else if (const auto* const request = std::get_if<Request>(&input)) {
            events.emplace_back(*request);
        }
    }
}

} // namespace mines::screen
