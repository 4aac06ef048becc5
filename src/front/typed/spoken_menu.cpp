#include "spoken_menu.hpp"

#include "front/commands/each/commands.hpp"
#include "front/commands/sit_by_lines.hpp"
#include "front/typed/exercise_seat.hpp"
#include "front/typed/solo_seat.hpp"
#include "game/play/daily.hpp"
#include "game/play/dealer.hpp"
#include "game/store/guest_settings.hpp"
#include "game/words/matches.hpp"
#include "library/unicode/typed.hpp"

namespace mines::commands {
namespace {

class SpokenMenu {
public:
    SpokenMenu(const Invocation& call, typed::Dialogue& dialogue,
               std::unique_ptr<play::Session> session)
        : call_(call), dialogue_(dialogue), words_(call.words), profile_(dialogue.profile),
          session_(std::move(session)) {
        dialogue.answer_aside = [this](const std::string& line) {
            const Choice* const choice = choice_in(line);
            if (choice == nullptr || !choice->is_aside) {
                return false;
            }
            obey(*choice, line);
            return true;
        };
        dialogue.leads_away = [](const std::string& line) {
            const Choice* const choice = choice_in(line);
            // A game and a lesson take "continue" themselves.
            return choice != nullptr && !choice->is_aside && choice->word != "continue";
        };
    }

    /// With no activity, it begins with the game.
    void run(const Activity& first) {
        for (first ? visit(first) : play(); const std::optional<std::string> line = next_line();) {
            if (const Choice* const choice = choice_in(*line)) {
                dialogue_.lines.drop_first();
                obey(*choice, *line);
            } else if (!elsewhere_ && !session_->is_taken_over() && !line->empty()) {
                play(); // The line is for the game.
            } else {
                dialogue_.lines.drop_first();
                line->empty() ? void() : say("ear.what_next");
            }
        }
    }

private:
    struct Choice {
        std::string_view word; ///< What it does is said by "ear.WORD".
        void (SpokenMenu::*act)(const std::string& operand);
        bool is_aside = false; ///< Play goes on after it.
    };

    static std::span<const Choice> choices() {
        static constexpr auto all = std::to_array<Choice>({
            {"play", &SpokenMenu::play_level},
            {"again", &SpokenMenu::again},
            {"daily", &SpokenMenu::play_daily},
            {"continue", &SpokenMenu::go_on},
            {"learn", &SpokenMenu::learn},
            {"drill", &SpokenMenu::drill},
            {"review", &SpokenMenu::review, true},
            {"scores", &SpokenMenu::read_scores, true},
            {"race", &SpokenMenu::race},
            {"open", &SpokenMenu::open_table},
            {"tables", &SpokenMenu::list_tables, true},
            {"join", &SpokenMenu::join},
            {"leave", &SpokenMenu::offer},
            {"spoken", &SpokenMenu::keep_setting, true},
            {"menu", &SpokenMenu::list_choices, true},
        });
        return all;
    }

    static const Choice* choice_in(const std::string& line) {
        const std::string typed = unicode::folded(line);
        const auto choice =
            std::ranges::find(choices(), typed.substr(0, typed.find(' ')), &Choice::word);
        return choice == choices().end() ? nullptr : &*choice;
    }

    /// It is left to be taken. Nothing once the player has quit.
    std::optional<std::string> next_line() {
        typed::TypedLines& lines = dialogue_.lines;
        while (dialogue_.out.flush() && !lines.interrupt() && !lines.has_run_out()) {
            if (std::optional<std::string> line = lines.first()) {
                return typed::is_quit(line) ? std::nullopt : line;
            }
            lines.wait(std::nullopt);
        }
        return std::nullopt;
    }

    void obey(const Choice& choice, const std::string& line) {
        dialogue_.heard();
        profile_.follow_host();
        try {
            const std::string operand(
                unicode::trimmed(unicode::folded(line).substr(choice.word.size())));
            (this->*choice.act)(operand);
        } catch (const Fault& fault) {
            dialogue_.say(words_.explain(fault));
        }
    }

    void say(const char* sentence) const { dialogue_.say(words_(sentence)); }

    void play() {
        elsewhere_ = nullptr;
        play_by_lines(dialogue_, session_, call_.settings.staged_hints);
    }

    /// Moves that were typed for it never reach the game that was left.
    void visit(Activity activity) {
        elsewhere_ = std::move(activity);
        elsewhere_(dialogue_);
        if (!dialogue_.lines.first() && !dialogue_.lines.interrupt()) {
            offer("");
        }
    }

    void again(const std::string& operand) {
        if (elsewhere_ && operand.empty()) {
            visit(elsewhere_);
        } else {
            play_level(operand);
        }
    }

    void offer(const std::string& /*operand*/) { say("ear.what_next"); }

    void list_choices(const std::string& /*operand*/) {
        for (const Choice& choice : choices()) {
            dialogue_.say(words_("ear." + std::string(choice.word)));
        }
    }

    [[nodiscard]] Level level_in(const std::string& operand) const {
        return operand.empty() ? session_->rules().level : parse_level(operand);
    }

    void play_level(const std::string& operand) {
        session_ = std::make_unique<play::Session>(
            profile_, play::new_game(settings::rules_for(call_.settings, level_in(operand))));
        play();
    }

    void play_daily(const std::string& operand) {
        const int today = play::today();
        session_ = play::session_for_day(profile_,
                                         operand.empty() ? today : play::parse_day(operand, today),
                                         today, call_.settings.question_marks);
        play();
    }

    void go_on(const std::string& /*operand*/) {
        std::unique_ptr<play::Session> newest = play::continue_newest(profile_).or_throw();
        session_ = newest ? std::move(newest) : throw Fault("records.none_to_continue");
        play();
    }

    void learn(const std::string& operand) {
        const std::size_t lessons = learn::course().size();
        const std::size_t number = unicode::to_number<std::size_t>(operand).value_or(0);
        if (!operand.empty() && (number < 1 || number > lessons)) {
            throw Fault("ear.no_such_lesson", lessons);
        }
        visit([number](typed::Dialogue& dialogue) {
            typed::learn_by_lines(dialogue, number > 0 ? std::optional(number - 1) : std::nullopt);
        });
    }

    void drill(const std::string& operand) {
        visit([topic = drill_topic(operand)](typed::Dialogue& dialogue) {
            learn::Drill puzzles(dialogue.profile, topic, seed_from_clock());
            typed::drill_by_lines(dialogue, puzzles);
        });
    }

    /// Only of the player's last game, since a guest may not name another's.
    void review(const std::string& /*operand*/) {
        if (!elsewhere_ && session_->game().is_over()) {
            print_review(call_, session_->recording());
            return;
        }
        const auto last_ended = [&](store::Store& store) {
            std::optional<store::SavedGame> last;
            store.history(profile_.player, [&](const Summary& game) {
                if (game.outcome == Outcome::won || game.outcome == Outcome::lost) {
                    last = store.load_to_show(game.id);
                }
                return !last;
            });
            return last;
        };
        const std::optional<store::SavedGame> last = profile_.ask(last_ended).or_throw();
        last ? print_review(call_, last->recording) : say("ear.nothing_to_review");
    }

    void read_scores(const std::string& operand) {
        std::vector<std::string> command{"scores"};
        if (!operand.empty()) {
            command.insert(command.end(), {"--", operand});
        }
        run_within(call_, std::move(command));
    }

    void sit(const FindSeat& find_seat) {
        play::check_quota(profile_);
        visit([this, find_seat](typed::Dialogue& dialogue) {
            sit_by_lines(call_, dialogue, find_seat);
        });
    }

    /// "bot3" or "coop" may stand before or after the level.
    Terms terms_in(const std::string& operand, std::string& rival) const {
        Terms terms{.level = is_standard(level_in("")) ? level_in("") : beginner};
        for (const std::string_view word : unicode::split(operand, " ")) {
            if (const std::optional<Mode> mode =
                    match_mode_named(word == "co-op" ? "coop" : word)) {
                terms.mode = *mode;
            } else if (word.starts_with("bot")) {
                rival = word;
            } else {
                terms.level = parse_level(word);
            }
        }
        check_terms(terms);
        return terms;
    }

    void race(const std::string& operand) {
        std::string name = "bot1";
        const Terms terms = terms_in(operand, name);
        sit([this, terms, rival = play::rival_named(profile_, name, terms.level)](
                together::Connector& connector) {
            return play::against(profile_, connector, terms, {rival});
        });
    }

    void open_table(const std::string& operand) {
        std::string unused;
        const Terms terms = terms_in(operand, unused);
        profile_.prepare();
        sit([terms](together::Connector& connector) {
            return play::SeatRequest{connector.nearby(), {.opens = terms}};
        });
    }

    void list_tables(const std::string& /*operand*/) {
        tables_ = connector_for(call_, [] {})->nearby_tables();
        for (int number = 0; const Table& table : tables_) {
            dialogue_.say(words_(table.has_room() ? "ear.table_waits" : "ear.table_plays", ++number,
                                 words::leader_title(words_, table),
                                 words::terms_title(words_, table.terms)));
        }
        if (tables_.empty()) {
            say("ear.no_tables");
        }
    }

    void join(const std::string& operand) {
        const std::size_t number = unicode::to_number<std::size_t>(operand).value_or(0);
        if (number < 1 || number > tables_.size()) {
            list_tables("");
            return;
        }
        const Table& table = tables_[number - 1];
        const bool watches =
            !table.has_room() && play::table_to_return_to(profile_, {&table, 1}) == nullptr;
        sit([code = table.code, watches](together::Connector& connector) {
            return play::SeatRequest{connector.nearby(), {.code = code, .watches = watches}};
        });
    }

    void keep_setting(const std::string& operand) {
        if (operand != "on" && operand != "off") {
            say("ear.spoken");
            return;
        }
        const settings::Assignment setting{.name = "spoken",
                                           .value = operand == "on" ? "true" : "false"};
        if (call_.arguments.has("--kiosk")) {
            profile_.saves.add({[player = profile_.player, setting](store::Store& store) {
                store::GuestSettings(store, player).keep({false, setting.name, setting.value});
            }});
        } else {
            call_.preferences.keep(setting);
        }
        say(operand == "on" ? "ear.is_on" : "ear.is_off");
    }

    const Invocation& call_;
    typed::Dialogue& dialogue_;
    const words::Words& words_;
    store::Profile& profile_;
    std::unique_ptr<play::Session> session_;
    Activity elsewhere_; // The latest lesson, drill or match, until the game is taken up again.
    std::vector<Table> tables_; // As they were last numbered.
};

} // namespace

void play_by_ear(const Invocation& call, PlaySetup& setup, std::unique_ptr<play::Session> session) {
    call.print(call.words("ear.has_menu"));
    SpokenMenu(call, setup.by_lines(), std::move(session)).run(nullptr);
}

void run_by_lines(const Invocation& call, PlaySetup& setup, const Activity& activity) {
    if (!call.words.is_spoken()) {
        activity(setup.by_lines());
        return;
    }
    call.print(call.words("ear.has_menu"));
    auto game = std::make_unique<play::Session>(
        setup.profile(), play::new_game(settings::rules_for(call.settings, beginner)));
    SpokenMenu(call, setup.by_lines(), std::move(game)).run(activity);
}

} // namespace mines::commands
