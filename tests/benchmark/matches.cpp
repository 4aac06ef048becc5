// Matches between real processes, and the bots' pace.

#include "benchmark.hpp"
#include "support/pty.hpp"
#include "support/robots.hpp"
#include "support/socket.hpp"

#include <poll.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace mines::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

double cpu_millis_of(int pid) {
    double nanos = 0;
    for (const auto& task :
         std::filesystem::directory_iterator("/proc/" + std::to_string(pid) + "/task")) {
        double own = 0;
        std::ifstream(task.path() / "schedstat") >> own;
        nanos += own;
    }
    return nanos / 1e6;
}

void drain(Pty& terminal) {
    while (terminal.read_output(15ms)) {
    }
}

/// From a key in one terminal to the first byte that it brings in another, or in the same.
double median_answer(Pty& typist, Pty& reader, const std::string& keys) {
    std::vector<double> times;
    for (int i = 0; i < 200; ++i) {
        drain(typist);
        drain(reader);
        times.push_back(millis_of([&] {
            typist.type(keys.substr(i % keys.size(), 1));
            reader.read_output(1s);
        }));
    }
    return median(times);
}

void measure_two_terminals() {
    const Scratch home;
    Pty host(home, {{"host", "expert", "--mode", "coop", "--player", "ada"}});
    host.wait_for("Only this machine");
    const double before = cpu_millis_of(host.pid());
    std::this_thread::sleep_for(10s);
    report("a waiting host, in 10 s", cpu_millis_of(host.pid()) - before, "CPU ms");
    Pty guest(home,
              {{"join", together::parse_invitation(host.text()).command(), "--player", "bob"}});
    guest.wait_for("3 lives");
    guest.type("99h99k");
    report("co-op over TCP, a step to the other's screen: median", median_answer(guest, host, "lh"),
           "ms");
    report("co-op over TCP, a flag to the other's screen: median", median_answer(guest, host, "f"),
           "ms");
    host.type("99l99j");
    report("the same from the host: median", median_answer(host, guest, "f"), "ms");
    host.signal(SIGSTOP);
    report("a step on one's own screen, with no answer at all: median",
           median_answer(guest, guest, "lh"), "ms");
    report("a flag on one's own screen, with no answer at all: median",
           median_answer(guest, guest, "flfh"), "ms");
}

class PolledLink final : public together::Link {
public:
    explicit PolledLink(const Socket& socket) : socket_(socket) {}

    void send(std::string bytes) override { socket_.send(bytes); }
    Arrival take() override { return {socket_.read_what_has_come()}; }
    void linger() override {}

private:
    const Socket& socket_;
};

/// Flags and reveals at random, with no pause for thought.
struct Crowder {
    Crowder(const std::string& file, together::Hello hello)
        : socket(file), client({[this] { return std::make_unique<PolledLink>(socket); }},
                               std::move(hello), {}, steady_clock::now()) {
        while (!client.view().table() && !client.fault()) {
            client.catch_up(steady_clock::now());
        }
    }

    /// Only a flag, which changes the board whatever the teammate does, is timed.
    void act(int half, Random& random, Instant now) {
        const Position at{random.below(expert.size.height), half * 15 + random.below(15)};
        const ShownBoard& board = client.view().board();
        const bool reveals =
            !board.has_started() || client.view().table()->lives() == *rules_of(Mode::coop).lives;
        const Verb verb = reveals && random.below(4) == 0 ? Verb::reveal : Verb::flag;
        if (!flag && !board.view().is_open(at) && client.play({verb, at}, now)) {
            ++moves;
            if (verb == Verb::flag) {
                flag = Sent{at, board.face_at(at), now};
            }
        } else {
            client.move_cursor(at, now);
        }
        socket.send(random.below(4) == 0 ? "\n" : "");
        next = now + Millis(125 + random.below(250));
    }

    /// Notes the delay, if the teammate's flag has now arrived.
    void look_for_flag_of(Crowder& teammate, std::vector<double>& delays) const {
        const ShownBoard& board = client.view().board();
        const std::optional<Sent>& sent = teammate.flag;
        if (sent && (board.face_at(sent->at) == sent->face || board.view().is_open(sent->at))) {
            delays.push_back(in_millis(steady_clock::now() - sent->time));
            teammate.flag.reset();
        }
    }

    struct Sent {
        Position at;
        Face face;
        Instant time;
    };

    Socket socket;
    together::Client client;
    Instant next;
    std::optional<Sent> flag;
    int moves = 0;
};

void measure_crowd() {
    constexpr int players = 500;
    const Scratch home;
    Pty referee(home, {{"referee", "--data-dir", home.name()}});
    while (!std::filesystem::exists(home.path("together-socket"))) {
        std::this_thread::sleep_for(10ms);
    }
    std::deque<Crowder> crowd;
    std::vector<pollfd> sockets;
    for (int i = 0; i < players; ++i) {
        crowd.emplace_back(
            home.name("together-socket"),
            i % 2 == 0 ? together::Hello{.name = "a", .opens = Terms{Mode::coop, expert, 2, false}}
                       : together::Hello{.name = "b", .code = crowd.back().client.hello().code});
        sockets.push_back({crowd.back().socket.descriptor(), POLLIN, 0});
    }
    Random random(1);
    const Instant start = steady_clock::now();
    for (Crowder& player : crowd) {
        player.next = start + Millis(500 + random.below(250));
    }
    std::vector<double> delays;
    const double before = cpu_millis_of(referee.pid());
    while (steady_clock::now() < start + 21s) {
        poll(sockets.data(), sockets.size(), 1);
        for (int i = 0; i < players; ++i) {
            const Instant now = steady_clock::now();
            Crowder& player = crowd[i];
            if (sockets[i].revents != 0) {
                player.client.catch_up(now);
                player.look_for_flag_of(crowd[i ^ 1], delays);
            }
            if (now >= player.next && now < start + 20s) {
                player.act(i % 2, random, now);
            }
        }
    }
    int moves = 0;
    double lost = 0;
    for (const Crowder& player : crowd) {
        moves += player.moves;
        lost += static_cast<double>(player.client.view().unanswered().size()) +
                (player.flag ? 1 : 0) + (player.client.fault() ? 1 : 0);
    }
    std::ranges::sort(delays);
    report("500 players at 250 tables for 20 s: moves", moves, "");
    report("  from a flag to the teammate: median", median(delays), "ms");
    report("  99th percentile", delays[delays.size() * 99 / 100], "ms");
    report("  moves unanswered or unseen, and players dropped", lost, "");
    report("  the referee's share of a core", (cpu_millis_of(referee.pid()) - before) / 210, "%");
}

} // namespace

void measure_matches() {
    for (const Level level : standard_levels) {
        for (int strength = 1; strength <= best_bot; ++strength) {
            const BotFigures figures = figures_of_bot(strength, level, 100);
            const std::string name = "bot" + std::to_string(strength) + " on " + name_of(level);
            report(name, figures.bbbv_per_second, "3BV/s");
            report("  mines hit", figures.hits_a_game, "a game");
        }
    }
    measure_two_terminals();
    measure_crowd();
}

} // namespace mines::test
