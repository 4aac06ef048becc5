#include "cell_features.hpp"

#include "scales.hpp"

namespace mines::solver {
namespace {

/// The chances that some cells are all of one kind.
struct Unanimity {
    float safe = 1;
    float mines = 1;

    void add(float risk) {
        safe *= 1 - risk;
        mines *= risk;
    }
};

struct Prospect {
    float progress = 0;
    bool is_dead = false;
};

/// Whether the cell's number and one clue's would together prove a cell safe, or whether clues tell
/// its number already.
Prospect prospect_of(const Field& field, const Notes& notes, Cell cell) {
    const auto among = [&](Cell centre, unsigned mask) {
        Unanimity all;
        for (; mask != 0; mask &= mask - 1) {
            const Cell next = centre + field.offsets(centre)[std::countr_zero(mask)];
            if (next != cell) {
                all.add(notes[next].risk);
            }
        }
        return all;
    };
    const unsigned around = field.unknown_mask(cell);
    Prospect prospect;
    unsigned told = 0;
    for (const NeighbourTable::Overlap& overlap : field.overlaps(cell)) {
        const Cell clue = cell + overlap.offset;
        const unsigned shared = around & overlap.ours;
        if (shared == 0 || !field.is_clue(clue)) {
            continue;
        }
        const Unanimity ours = among(cell, around & ~shared);
        const Unanimity theirs = among(clue, field.unknown_mask(clue) & ~unsigned{overlap.theirs});
        const bool is_within = theirs.mines == 1;
        if (is_within && ((told & shared) == 0 || shared == around)) {
            told |= shared;
        }
        prospect.progress =
            std::max(prospect.progress, one_if(shared != around) * ours.safe * theirs.mines +
                                            one_if(!is_within) * ours.mines * theirs.safe);
    }
    prospect.is_dead = told == around;
    return prospect;
}

void describe_risks_around(const Field& field, const Notes& notes, Cell cell, CellFeatures& out) {
    int ground = 0;
    int depth = 0;
    Unanimity all;
    out.least_risk_around = 1;
    field.for_unknown_around(cell, [&](Cell next) {
        const float risk = notes[next].risk;
        const int is_ground = notes[next].twins == 0 ? 1 : 0;
        ground += is_ground;
        depth += is_ground * field.unknown_around(next);
        all.add(risk);
        out.mines_around += risk / 2;
        out.variance_around += risk * (1 - risk);
        out.least_risk_around = std::min(out.least_risk_around, risk);
        out.most_risk_around = std::max(out.most_risk_around, risk);
    });
    out.around = ratio(field.unknown_around(cell), 5);
    out.one_around = one_if(field.unknown_around(cell) == 1);
    out.ground_around = ratio(ground, 4);
    out.no_ground_around = one_if(ground == 0);
    out.one_ground_around = one_if(ground == 1);
    out.depth_of_ground = ratio(depth, 8 * std::max(1, ground));
    out.all_safe = all.safe;
    out.all_mines = all.mines;
}

/// Neighbours that go together count once, and two that go by turns cancel.
void describe_links(const Field& field, const Notes& notes, Cell cell, CellFeatures& out) {
    std::array<const CellNote*, 8> sources{};
    int count = 0;
    const CellNote& own = notes[cell];
    field.for_unknown_around(cell, [&](Cell next) {
        const CellNote& note = notes[next];
        const auto is_linked = [&](const CellNote* other) {
            return other->twins == 1 &&
                   (are_equal(other->risk, note.risk) || are_equal(other->risk, 1 - note.risk));
        };
        const bool has_links = note.alike + note.opposite > 0;
        if (has_links && is_linked(&own)) {
            return;
        }
        auto* const end = sources.data() + count;
        auto* const linked = has_links ? std::find_if(sources.data(), end, is_linked) : end;
        if (linked == end) {
            sources[count++] = &note;
        } else if (are_equal((*linked)->risk, 1 - note.risk)) {
            *linked = sources[--count];
        }
    });
    Unanimity all;
    for (const CellNote* source : std::span(sources).first(count)) {
        all.add(source->risk);
        out.longest_link = std::max(out.longest_link, ratio(source->alike + source->opposite, 4));
    }
    out.alike = ratio(own.alike, 2);
    out.opposite = ratio(own.opposite, 2);
    out.sources = ratio(count, 4);
    out.no_sources = one_if(count == 0);
    out.sources_agree = count > 0 ? all.safe + all.mines : 0;
}

void describe_unknown(const Field& field, const CellNote& note, Cell cell, CellFeatures& out) {
    for (const int offset : field.offsets(cell)) {
        const Cell next = cell + offset;
        if (field.is_clue(next)) {
            out.clues += 1.0F / 3;
            out.by_nearly_full_clue =
                std::max(out.by_nearly_full_clue,
                         one_if(field.unknown_around(next) == field.need(next) + 1));
            out.by_nearly_done_clue =
                std::max(out.by_nearly_done_clue, one_if(field.need(next) == 1));
        } else if (field.is_unopened_safe(next)) {
            out.by_unopened_safe += 0.5F;
        }
    }
    out.risk = 2 * note.risk;
    out.doubt = 4 * note.risk * (1 - note.risk);
    out.is_even = one_if(std::abs(note.risk - 0.5F) < 0.002F);
    out.is_ground = one_if(note.twins == 0);
    out.has_one_twin = one_if(note.twins == 2);
    out.has_more_twins = one_if(note.twins > 2);
    out.coins = 2 * note.coins;
    out.witnessed_coins = 3 * note.witnessed_coins;
}

} // namespace

CellFeatures features_of(const Field& field, const Notes& notes, Cell cell) {
    CellFeatures out{.bias = 1};
    const bool is_unknown = field.is_unknown(cell);
    const float risk = is_unknown ? notes[cell].risk : 0;
    describe_risks_around(field, notes, cell, out);
    describe_links(field, notes, cell, out);
    if (is_unknown) {
        describe_unknown(field, notes[cell], cell, out);
    }
    out.is_whole = one_if(is_whole(risk + 2 * out.mines_around));

    // Such a cell is neither dead nor a likely guess, so the time is saved.
    const bool is_poor_guess = risk > 0.35F && out.ground_around > 0;
    const Prospect prospect = is_poor_guess ? Prospect() : prospect_of(field, notes, cell);
    if (prospect.is_dead) {
        out.is_dead = 1;
        out.all_safe = out.all_mines = 0;
        return out;
    }
    out.is_unopened_safe = one_if(!is_unknown);
    out.safety = std::max(0.0F, 1 - 5 * risk);
    out.progress = 2 * (1 - risk) * std::max(prospect.progress, out.all_safe);
    out.progress_unopened_safe = out.is_unopened_safe * out.progress;
    return out;
}

} // namespace mines::solver
