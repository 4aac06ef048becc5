#include "waiting_page.hpp"

#include "front/screens/widgets/page.hpp"
#include "game/words/matches.hpp"
#include "library/unicode/width.hpp"
#include "together/wire/address.hpp"

namespace mines::screens {

namespace {

void add_paragraph(Lines& page, const Lines& lines) {
    page.insert(page.end(), page.empty() || lines.empty() ? 0 : 1, Line());
    page.insert(page.end(), lines.begin(), lines.end());
}

Lines seated_lines(const Look& look, const Table& table, int columns) {
    Lines names;
    for (int seat = 0; seat < std::ssize(table.players); ++seat) {
        if (table.players[seat].presence != Player::Presence::gone) {
            names.push_back({{words::seat_title(look.words, table, seat, 16),
                              seat == table.you ? Role::strong : Role::accent}});
        }
    }
    return flowed(look, names, std::string(look.symbols.separator), columns);
}

Lines how_others_come(const Context& context, const MatchSeat& seat, int columns) {
    const Look& look = context.look;
    const together::Route& route = seat.session.route();
    if (route.address.empty()) {
        const std::string nearby = look.words.sentences(
            std::array{look.words("together.how_nearby"),
                       context.host.guest == nullptr ? look.words("together.same_account") : ""});
        return sentence_lines(look, {route.is_hosted_here ? "" : nearby, Role::muted}, columns);
    }
    Lines lines = sentence_lines(look, {look.words("together.send_this")}, columns);
    const std::string command = together::Invitation{route.address, seat.table().code}.command();
    for (std::string& part : unicode::wrapped(command, columns)) {
        lines.push_back({{std::move(part), Role::strong}});
    }
    if (route.is_on_loopback) {
        add_paragraph(lines, sentence_lines(look, {look.words("together.on_loopback"), Role::muted},
                                            columns));
    }
    return lines;
}

std::vector<Tip> waiting_tips(const Look& look, const Table& table) {
    if (table.phase != Phase::waiting || !table.you || table.you != table.leader()) {
        return {};
    }
    return {table.players.size() > 1 ? tip_for(look, "tip.start_now", Key::enter) : Tip(),
            named_tip(look, "tip.add_bot", {Key{U'1'}, Key{U'3'}, Key{U'5'}}, Need::essential),
            tip_for(look, "tip.add_ghost", Action::share),
            tip_for(look, "tip.other_terms", Action::odds, Need::useful)};
}

} // namespace

void draw_waiting(Canvas& canvas, const Context& context, const MatchSeat& seat) {
    const Look& look = context.look;
    const int columns = text_columns(canvas.width(), 78);
    const std::optional<Table>& table = seat.view().table();
    Lines lines;
    std::vector<Tip> tips;
    if (const std::optional<Fault>& fault = seat.session.fault()) {
        lines = sentence_lines(look, {look.words.explain(*fault), Role::warning}, columns);
    } else if (!table) {
        lines = sentence_lines(look, {look.words("together.connecting")}, columns);
    } else {
        const bool needs_more = table->phase == Phase::waiting;
        lines =
            sentence_lines(look,
                           {needs_more ? look.words.count("match.waiting_for", table->free_seats())
                                       : look.words("together.next_match")},
                           columns);
        add_paragraph(lines, seated_lines(look, *table, columns));
        add_paragraph(lines, needs_more ? how_others_come(context, seat, columns) : Lines());
        tips = waiting_tips(look, *table);
    }
    tips.push_back(
        tip_for(look, table && !seat.session.fault() ? "tip.leave" : "tip.back", Key::escape));
    if (std::ssize(lines) > canvas.height() - 5) {
        std::erase_if(lines, [](const Line& line) { return line.empty(); });
    }
    const std::string title = table
                                  ? words::terms_title(look.words, table->terms, table->is_practice)
                                  : look.words("menu.together");
    draw_centred(canvas, look,
                 draw_page(canvas, context, title, tips, columns, static_cast<int>(lines.size())),
                 lines);
}

} // namespace mines::screens
