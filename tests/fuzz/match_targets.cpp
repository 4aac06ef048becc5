#include "game/words/matches.hpp"
#include "library/unicode/typed.hpp"
#include "mines/core/metrics.hpp"
#include "support/network.hpp"
#include "targets.hpp"

namespace mines::test {

namespace {

using namespace std::chrono_literals;

constexpr Level tiny{{6, 5}, 4};

/// A link on which a host says just these bytes.
class Monologue final : public together::Link {
public:
    explicit Monologue(std::deque<std::string>& lines) : lines_(lines) {}

    void send(std::string /*bytes*/) override {}
    void linger() override {}

    Arrival take() override {
        Arrival arrival{lines_.front() + '\n'};
        lines_.pop_front();
        return arrival;
    }

private:
    std::deque<std::string>& lines_;
};

/// All that the screens and the store would ask of it.
void use_view(const together::TableView& view, Instant now) {
    static const words::Words words;
    const mines::Table& table = *view.table();
    std::string said = words::terms_title(words, table.terms);
    for (const int seat : table.standings()) {
        said += words::seat_title(words, table, seat, 20) +
                words::seat_status(words, table, seat, view.clock(now));
        require(table.share_of(seat) <= 1);
        if (view.record()) {
            const Recording& board = view.record()->board_of(seat);
            require(measure(*board.layout, game_at_end(board).view()).bbbv > 0);
        }
    }
    if (table.is_decided) {
        said += words::match_result(words, table).reason + words::running_score(words, table);
    }
    require(said.find_first_of("\x1B\r\n") == std::string::npos);
}

} // namespace

/// The lines come from one player, at a table with an honest one. A "#" lets time pass. Whatever
/// they are, the honest client must find nothing wrong in what the referee tells it.
void fuzz_requests(std::string_view bytes) {
    Party party;
    const Mode mode = bytes.size() % 2 == 0 ? Mode::race : Mode::coop;
    together::Client& honest = party.open({mode, tiny, 2});
    const std::unique_ptr<together::Link> link = party.network.nearby().dial();
    if (!bytes.starts_with(R"({"type":"hello")")) {
        link->send(encode(
            together::ClientMessage(together::Hello{.name = "eve", .code = honest.hello().code})));
    }
    for (const std::string_view line : unicode::split(bytes, "\n")) {
        line == "#" ? party.pass(31s) : link->send(std::string(line) + '\n');
        honest.ask(together::TableCommand::rematch, party.network.now);
        party.pass(20ms);
        require(!honest.fault());
        use_view(honest.view(), party.network.now);
    }
}

void fuzz_news(std::string_view bytes) {
    const std::vector<std::string_view> parts = unicode::split(bytes, "\n");
    std::deque<std::string> lines(parts.begin(), parts.end());
    Instant now;
    together::Client client({[&] { return std::make_unique<Monologue>(lines); }}, {}, {}, now);
    while (!lines.empty() && !client.fault()) {
        client.catch_up(now += 10ms);
        if (client.view().table()) {
            use_view(client.view(), now);
            client.play({Verb::flag, {}}, now);
        }
    }
}

std::pair<std::string, std::string> match_transcripts(bool is_coop) {
    Party party;
    std::string requests = is_coop ? "" : "#\n";
    party.network.overhear = [&](const Network::Wire& /*wire*/, std::string_view bytes) {
        requests += bytes;
    };
    together::Client& client = party.open({is_coop ? Mode::coop : Mode::race, tiny, 3},
                                          {bot_rival(1), {0, "bo", std::vector<Millis>(100, 9s)}});
    client.move_cursor({0, 0}, party.network.now);
    tiny.size.for_each([&](Position at) {
        client.play({at.row == 0 ? Verb::flag : Verb::reveal, at}, party.network.now);
        party.pass(2s);
    });
    client.ask(together::TableCommand::rematch, party.network.now);
    party.settle();
    client.leave(party.network.now);
    return {requests.substr(is_coop ? requests.find('\n') + 1 : 0), party.network.wires[0]->heard};
}

} // namespace mines::test
