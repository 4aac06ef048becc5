#include "spoken_menu.hpp"

#include "compass.hpp"
#include "exercise_seat.hpp"
#include "game/words/matches.hpp"
#include "library/unicode/typed.hpp"
#include "reports.hpp"
#include "solo_seat.hpp"
#include "table_seat.hpp"

namespace mines::typed {
namespace {

using request::Request;

void carry_out(Dialogue& dialogue, const Request& asked) {
    using Kind = request::Kind;
    if (asked.kind == Kind::learn) {
        learn_by_lines(dialogue, {dialogue.profile, asked.lesson});
    } else if (asked.kind == Kind::drill) {
        learn_by_lines(dialogue, {dialogue.profile, asked.topic, asked.seed});
    } else if (asked.is_solo()) {
        play::Solo solo(dialogue.profile, dialogue.settings);
        solo.turn_to(request::session_for(asked, dialogue.profile, dialogue.settings));
        play_by_lines(dialogue, solo);
    } else {
        match_by_lines(dialogue, asked);
    }
}

/// "open 5 3" and "open e" reveal a cell, and only "open" with a level or a mode opens a table.
bool names_cell(const std::string& operand) {
    return operand.find_first_not_of("0123456789 ,") == std::string::npos ||
           std::ranges::any_of(compass, [&](const Direction& one) {
               return operand == one.short_name || operand == one.name;
           });
}

/// Turns each line that is no command of a game into a request, or answers it on the spot.
class SpokenMenu {
public:
    explicit SpokenMenu(Dialogue& dialogue) : dialogue_(dialogue) {
        solo_.turn_to(request::session_for({}, profile_, dialogue.settings));
        dialogue.answer_aside = [this](const std::string& line) { return answer_aside(line); };
        dialogue.leads_away = [this](const std::string& line) { return leads_away(line); };
    }

    void run(const Request& first) {
        say("ear.has_menu");
        for (visit(first); const std::optional<std::string> line = next_line();) {
            const bool is_for_menu = leads_away(*line) || word_of(*line) == "continue";
            if (!is_for_menu && !elsewhere_ && !solo_.session->is_taken_over() && !line->empty()) {
                play(); // The line is for the game.
                continue;
            }
            dialogue_.lines.drop_first();
            dialogue_.note_line();
            if (is_for_menu) {
                explaining_faults([&] { go_where(*line); });
            } else if (!answer_aside(*line) && !line->empty()) {
                say("ear.what_next");
            }
        }
    }

private:
    static std::string word_of(const std::string& line) {
        const std::string typed = unicode::folded(line);
        return typed.substr(0, typed.find(' '));
    }

    static std::string operand_of(const std::string& line) {
        return std::string(unicode::trimmed(unicode::folded(line).substr(word_of(line).size())));
    }

    /// The request that a line makes, if it is one. Throws a Fault if it is mistyped.
    [[nodiscard]] std::optional<Request> request_in(const std::string& line) const {
        const std::string operand = operand_of(line);
        if (word_of(line) == "open" && !operand.empty() && names_cell(operand)) {
            return std::nullopt;
        }
        if (word_of(line) == "again" && !operand.empty()) {
            return request::parse(request::Kind::play, std::array{operand});
        }
        const std::size_t number = unicode::to_number<std::size_t>(operand).value_or(0);
        if (word_of(line) == "join" && number >= 1 && number <= tables_.size()) {
            return request_to_join(tables_[number - 1]);
        }
        return request::kind_of(line) ? std::optional(request::parse_line(line)) : std::nullopt;
    }

    [[nodiscard]] Request request_to_join(const Table& table) const {
        const bool watches =
            !table.has_room() && play::table_to_return_to(profile_, {&table, 1}) == nullptr;
        return {
            .kind = request::Kind::sit,
            .find_seat = [code = table.code, watches](together::Connector& connector) {
                return play::SeatRequest{connector.nearby(), {.code = code, .watches = watches}};
            }};
    }

    /// True if the line leaves the current game, lesson or match. A mistyped line does not, and nor
    /// does "continue", which games and lessons handle themselves.
    [[nodiscard]] bool leads_away(const std::string& line) const try {
        const std::string typed = unicode::folded(line);
        const std::optional<Request> asked = request_in(line);
        return asked ? asked->kind != request::Kind::scores && asked->kind != request::Kind::resume
                     : typed == "again" || typed == "leave" ||
                           (typed == "yes" && !elsewhere_ && solo_.offer());
    } catch (const Fault&) {
        return false;
    }

    bool answer_aside(const std::string& line) {
        const std::string word = word_of(line);
        if (word == "continue" || leads_away(line)) {
            return false;
        }
        bool is_answered = true;
        explaining_faults([&] {
            if (const std::optional<Request> scores = request_in(line)) {
                (void)profile_
                    .ask([&](store::Store& store) {
                        print_scores(dialogue_.out, words_, store, {*scores, profile_.player});
                        return true;
                    })
                    .or_throw();
            } else if (word == "review") {
                review();
            } else if (word == "tables" || word == "join") {
                list_tables();
            } else if (word == "spoken") {
                keep_setting(operand_of(line));
            } else if (word == "menu") {
                list_choices();
            } else {
                is_answered = false;
            }
        });
        return is_answered;
    }

    void go_where(const std::string& line) {
        const Instant now = std::chrono::steady_clock::now();
        const Level level = solo_.session->rules().level;
        const bool was_warned = std::exchange(has_warned_, false);
        std::optional<Request> asked = request_in(line);
        if (asked && !asked->level &&
            (asked->kind == request::Kind::play ? can_deal(level) : is_standard(level))) {
            asked->level = level;
        }
        if (asked) {
            visit(*asked);
        } else if (word_of(line) == "leave") {
            say("ear.what_next");
        } else if (elsewhere_) {
            visit(Request(*elsewhere_));
        } else if (solo_.is_in_daily_try() && !was_warned) {
            has_warned_ = true;
            say("ear.confirm_daily");
        } else {
            word_of(line) == "yes" ? solo_.accept_offer(now) : void(solo_.play_again(false, now));
            play();
        }
    }

    /// Moves that were typed for a lesson, a drill or a match never reach the game that was left.
    void visit(const Request& asked) {
        if (asked.is_solo()) {
            solo_.turn_to(request::session_for(asked, profile_, dialogue_.settings));
            elsewhere_.reset();
            play();
            return;
        }
        carry_out(dialogue_, elsewhere_.emplace(asked));
        if (!dialogue_.lines.first() && !dialogue_.lines.interrupt()) {
            say("ear.what_next");
        }
    }

    void play() {
        has_warned_ = false;
        play_by_lines(dialogue_, solo_);
    }

    /// Waits for the next line and leaves it in the queue. Returns nothing once the player has
    /// quit.
    std::optional<std::string> next_line() {
        TypedLines& lines = dialogue_.lines;
        while (dialogue_.out.flush() && !lines.interrupt() && !lines.has_run_out()) {
            if (std::optional<std::string> line = lines.first()) {
                return is_quit(line) ? std::nullopt : line;
            }
            dialogue_.wait(std::nullopt);
        }
        return std::nullopt;
    }

    void explaining_faults(const std::function<void()>& work) const try {
        work();
    } catch (const Fault& fault) {
        dialogue_.say(words_.explain(fault));
    }

    void say(const char* sentence) const { dialogue_.say(words_(sentence)); }

    void list_choices() const {
        for (const char* sentence :
             {"ear.play", "ear.again", "ear.daily", "ear.continue", "ear.learn", "ear.drill",
              "ear.review", "ear.scores", "ear.race", "ear.open", "ear.tables", "ear.join",
              "ear.leave", "ear.spoken", "ear.menu"}) {
            say(sentence);
        }
    }

    /// Only the player's own last game can be reviewed, since a guest may not name another's.
    void review() const {
        const auto last_ended = [&](store::Store& store) {
            std::optional<store::SavedGame> last;
            store.history(profile_.player, [&](const Summary& game) {
                if (game.outcome == Outcome::won || game.outcome == Outcome::lost) {
                    last = store.load_to_show(game.id);
                }
                return !last;
            });
            return last ? std::optional(last->recording) : std::nullopt;
        };
        const std::optional<Recording> game = solo_.session->game().is_over() && !elsewhere_
                                                  ? solo_.session->recording()
                                                  : profile_.ask(last_ended).or_throw();
        game ? print_review(dialogue_.out, words_, *game, solver::review(*game))
             : say("ear.nothing_to_review");
    }

    void list_tables() {
        tables_ = dialogue_.connect([] {})->nearby_tables();
        for (int number = 0; const Table& table : tables_) {
            dialogue_.say(words_(table.has_room() ? "ear.table_waits" : "ear.table_plays", ++number,
                                 words::leader_title(words_, table),
                                 words::terms_title(words_, table.terms)));
        }
        if (tables_.empty()) {
            say("ear.no_tables");
        }
    }

    void keep_setting(const std::string& operand) const {
        if (operand != "on" && operand != "off") {
            say("ear.spoken");
            return;
        }
        dialogue_.keep_setting({.name = "spoken", .value = operand == "on" ? "true" : "false"});
        say(operand == "on" ? "ear.is_on" : "ear.is_off");
    }

    Dialogue& dialogue_;
    const words::Words& words_ = dialogue_.words;
    store::Profile& profile_ = dialogue_.profile;
    play::Solo solo_{profile_, dialogue_.settings};
    std::optional<Request> elsewhere_; // The latest lesson, drill or match, until a game is played.
    std::vector<Table> tables_;        // The tables in the order last read out.
    bool has_warned_ = false;          // The line before was an "again" that would end a daily.
};

} // namespace

void run(Dialogue& dialogue, const Request& first) {
    if (dialogue.words.is_spoken()) {
        SpokenMenu(dialogue).run(first);
    } else {
        carry_out(dialogue, first);
    }
}

} // namespace mines::typed
