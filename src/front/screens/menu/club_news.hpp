#pragma once

#include "front/screens/context.hpp"
#include "front/screens/widgets/line.hpp"

namespace mines::screens {

/// What a kiosk's menu says of the others: the host's welcome, who is online, and the best times.
class ClubNews {
public:
    /// It asks the store again only for another level, or once its answer is old.
    void read(Context& context, Level level, Instant now);
    [[nodiscard]] Lines lines(const Context& context, int columns) const;

private:
    std::string welcome_;
    std::string online_;
    std::optional<Contest> contest_;
    std::string bests_;
    Instant stale_at_;
};

} // namespace mines::screens
