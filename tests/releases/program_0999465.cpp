// A program written against release 0999465. It includes each of its headers and uses what they
// declare. It must compile and pass for ever, so mend the project and never this file.
#include "mines/cli/grammar.hpp"
#include "mines/cli/run.hpp"
#include "mines/core/deal.hpp"
#include "mines/core/fault.hpp"
#include "mines/core/game.hpp"
#include "mines/core/grid.hpp"
#include "mines/core/layout.hpp"
#include "mines/core/level.hpp"
#include "mines/core/metrics.hpp"
#include "mines/core/playback.hpp"
#include "mines/core/player_view.hpp"
#include "mines/core/random.hpp"
#include "mines/core/recording.hpp"
#include "mines/core/records.hpp"
#include "mines/formats/game_id.hpp"
#include "mines/formats/limits.hpp"
#include "mines/formats/lines.hpp"
#include "mines/formats/mbf.hpp"
#include "mines/formats/plain_board.hpp"
#include "mines/formats/position.hpp"
#include "mines/formats/replays.hpp"
#include "mines/formats/source.hpp"
#include "mines/line/command.hpp"
#include "mines/line/dialogue.hpp"
#include "mines/line/picture.hpp"
#include "mines/play/clock.hpp"
#include "mines/play/dealer.hpp"
#include "mines/play/keeper.hpp"
#include "mines/play/session.hpp"
#include "mines/play/worker.hpp"
#include "mines/screen/canvas.hpp"
#include "mines/screen/event.hpp"
#include "mines/settings/config.hpp"
#include "mines/settings/keymap.hpp"
#include "mines/settings/settings.hpp"
#include "mines/settings/theme.hpp"
#include "mines/solver/autoplay.hpp"
#include "mines/solver/budget.hpp"
#include "mines/solver/hint.hpp"
#include "mines/solver/no_guess.hpp"
#include "mines/solver/odds.hpp"
#include "mines/solver/review.hpp"
#include "mines/store/store.hpp"
#include "mines/term/decoder.hpp"
#include "mines/term/system.hpp"
#include "mines/term/terminal.hpp"
#include "mines/text/figures.hpp"
#include "mines/text/lessons.hpp"
#include "mines/text/tables.hpp"
#include "mines/text/words.hpp"
#include "mines/ui/app.hpp"
#include "mines/ui/context.hpp"
#include "mines/ui/look.hpp"
#include "mines/ui/screen.hpp"
#include "mines/unicode/saved_text.hpp"
#include "mines/unicode/typed.hpp"
#include "mines/unicode/utf8.hpp"
#include "mines/unicode/width.hpp"

#include <iostream>
#include <source_location>
#include <sstream>

namespace {

using namespace mines;
using namespace std::chrono_literals;

void expect(bool holds, std::source_location place = std::source_location::current()) {
    if (!holds) {
        throw std::runtime_error("line " + std::to_string(place.line()));
    }
}

template <class Work>
Fault fault_of(Work work) {
    try {
        (void)work();
    } catch (const Fault& fault) {
        return fault;
    }
    throw std::runtime_error("nothing was thrown");
}

/// True if they are numbered from `first`, in this order.
template <class Enum>
constexpr bool run_from(int first, std::initializer_list<Enum> values) {
    return std::ranges::all_of(values,
                               [&](Enum value) { return static_cast<int>(value) == first++; });
}

constexpr bool keeps_long_enumerations() {
    {
        using enum settings::Role;
        static_assert(run_from(0, {text,     muted,    strong,     accent,    frame,    bar,
                                   bar_late, bar_rest, selected,   good,      bad,      warning,
                                   covered,  open,     one,        two,       three,    four,
                                   five,     six,      seven,      eight,     flag,     question,
                                   mine,     exploded, wrong_flag, cursor,    safe,     clue,
                                   support,  risk_low, risk_fair,  risk_even, risk_high}));
    }
    {
        using enum settings::Action;
        static_assert(run_from(0, {left,         down,
                                   up,           right,
                                   skip_left,    skip_down,
                                   skip_up,      skip_right,
                                   first_column, last_column,
                                   first_row,    last_row,
                                   next_number,  previous_number,
                                   reveal,       flag,
                                   chord,        hint,
                                   odds,         undo,
                                   pause,        new_game,
                                   retry,        review,
                                   share,        faster,
                                   slower,       menu,
                                   help,         quit,
                                   suspend,      repaint}));
    }
    {
        using enum screen::Key;
        static_assert(
            run_from(0x110000, {up, down, right, left, shift_up, shift_down, shift_right,
                                shift_left, shift_tab, home, end, page_up, page_down, del}));
    }
    return screen::Key::tab < screen::Key::enter && screen::Key::escape < screen::Key::backspace;
}

static_assert(keeps_long_enumerations());
static_assert(run_from(0, {Verb::reveal, Verb::flag, Verb::chord}));
static_assert(run_from(0, {Status::playing, Status::won, Status::lost}));
static_assert(run_from(0, {Face::covered, Face::flag, Face::question, Face::open, Face::exploded,
                           Face::mine, Face::wrong_flag}));
static_assert(run_from(0, {Origin::random, Origin::seeded, Origin::daily, Origin::loaded,
                           Origin::retried}));
static_assert(run_from(0, {Entry::Kind::move, Entry::Kind::joined_move, Entry::Kind::undo,
                           Entry::Kind::help}));
static_assert(run_from(0, {Outcome::unfinished, Outcome::won, Outcome::lost, Outcome::abandoned}));
static_assert(run_from(0, {solver::Hint::Kind::finished_clue, solver::Hint::Kind::pair,
                           solver::Hint::Kind::several_clues, solver::Hint::Kind::mine_count,
                           solver::Hint::Kind::guess}));
static_assert(run_from(0,
                       {solver::Judgement::Kind::none, solver::Judgement::Kind::first,
                        solver::Judgement::Kind::safe, solver::Judgement::Kind::best_guess,
                        solver::Judgement::Kind::risky_guess, solver::Judgement::Kind::blunder}));
static_assert(run_from(0, {line::Command::Kind::nothing, line::Command::Kind::move,
                           line::Command::Kind::hint, line::Command::Kind::undo,
                           line::Command::Kind::board, line::Command::Kind::resume,
                           line::Command::Kind::help, line::Command::Kind::quit}));

/// Members that the code below passes by position, or has no use for.
[[maybe_unused]] constexpr std::tuple members{&screen::Style::paper,
                                              &screen::Style::bold,
                                              &screen::Style::dim,
                                              &screen::Style::reverse,
                                              &screen::Style::underline,
                                              &settings::Settings::ascii,
                                              &settings::Settings::language,
                                              &settings::Settings::mouse,
                                              &settings::ActionInfo::default_keys,
                                              &settings::ActionInfo::topic,
                                              &store::Progress::first_outcome,
                                              &store::Progress::started,
                                              &store::Hold::is_claimed,
                                              &store::Store::borrow,
                                              &ui::Host::language,
                                              &ui::Host::login,
                                              &ui::Host::kiosk,
                                              &ui::Host::keep_setting,
                                              &ui::Symbols::across,
                                              &ui::Symbols::bar,
                                              &ui::Symbols::corners,
                                              &ui::Symbols::exploded,
                                              &ui::Symbols::heat,
                                              &ui::Symbols::more,
                                              &ui::Symbols::pointer,
                                              &ui::Symbols::separator,
                                              &ui::Symbols::thumb_across,
                                              &ui::Symbols::thumb_upright,
                                              &ui::Symbols::upright};

/// "..*.", lost on its third cell.
Recording short_game() {
    Recording game = recording_of(formats::read_plain_board("..*."), Position{0, 0});
    game.log = {
        {Entry::Kind::move, {Verb::reveal, {0, 0}, 0s}},
        {.kind = Entry::Kind::move, .move = {.verb = Verb::reveal, .at = {0, 2}, .elapsed = 2s}}};
    game.clicks = {.left = 2, .right = 0, .chord = 0};
    return game;
}

void use_unicode() {
    using namespace unicode;
    expect(is_utf16("\xFF\xFE") && plain_text("a\r\n") == "a\n" &&
           saved_like("\r\n", "\n") == "\r\n");
    expect(narrowed(U'Ａ') == U'A' && folded(" A") == "a" && trimmed(" a ") == "a");
    expect(split("a b", " ").size() == 2 && nearest("ab", {"xyz", "abc"}) == "abc");
    expect(is_digits("12") && to_number<int>("f", 16) == 15 && sequence_length('\xE9') == 3);
    expect(decode("\xFF")[0] == replacement && encode(U'a') == encode(U"a") && is_control(U'\n'));
    expect(width(U'雷') == 2 && width("ab") == 2 && printable("a\n") == "a");
    expect(shortened("abcde", 4) == "a..." && padded("a", 2) == "a " &&
           right_aligned("a", 2) == " a");
    expect(wrapped("a b", 1).size() == 2);
}

void use_grids() {
    Size size{.width = 3, .height = 2};
    auto& [wide, high] = size;
    ++wide;
    const auto [width, height] = size;
    const auto [x, y] = Size{4, 2};
    expect(width == x && height == y && high == 2 && size == Size{4, 2} && size < Size{4, 3});
    static_assert(std::is_same_v<decltype(width), const int> && std::is_aggregate_v<Size>);
    const auto [row, column] = size.centre();
    expect(size.position_of(size.index_of({row, column})) == Position{.row = 1, .column = 2});
    expect(size.contains({1, 3}) && size.area() == 8 && distance({}, {1, 2}) == 5);

    Grid<int> visits(size, 0);
    const auto visit = [&](Position at) { ++visits[at]; };
    size.for_each(visit);
    size.for_area({-1, -1}, {0, 0}, visit);
    size.for_block({0, 0}, visit);
    expect(visits.values()[0] == 3 && visits.size() == size && visits != Grid<int>());
    Neighbours cells = size.around({}, [](Position at) { return at.row > 0; });
    cells.add({0, 1});
    expect(cells.size() == size.around({}).size() && cells.end() - cells.begin() == 3 &&
           !cells.empty());
}

void use_dealing() {
    const auto [size, mines] = parse_level("e");
    expect(Level{.size = size, .mines = mines} == expert && is_standard(beginner) &&
           can_deal(intermediate));
    expect(standard_levels.size() == 3 && shortest_side == 2 && longest_side == 1000);
    expect(name_of(expert) == "expert" && dimensions_of(expert) == "30x16/99");
    expect(parse_width("2") == parse_height("2") && parse_mines("3", {2, 2}) == 3);
    expect(parse_cell("1", "2", size) == Position{0, 1});
    const Fault fault = Fault("key", 1, "a").at_line(2).at_byte(3).in_file("f");
    expect(fault.what() == fault.cause && fault.details[0] == detail_text(1) && fault.line == 2);
    expect(fault.byte == 3U && fault.file == "f");

    Random random(Seed{7});
    const MineMap map = lay_mines(beginner, first_click_named("safe").value(), {4, 4}, random);
    const Layout layout(map);
    expect(layout.rows()[1] == "..*.*...." && layout.rows('0')[0] != layout.rows()[0]);
    expect(from_bitmap(layout.size(), layout.bitmap()) == map && bitmap_length({9, 9}) == 11);
    expect(!layout.is_mine({4, 4}) && layout.is_zero({4, 4}) == (layout.number_at({4, 4}) == 0));
    expect(spared_cells(layout.level(), FirstClick::opening, {}).size() == 4);
    expect(name_of(FirstClick::safe) == "safe" && random.below(1) == 0);
    expect(random.next() != seed_from_clock());
}

void use_games() {
    const Recording recording = short_game();
    Game game(recording.rules.level, false);
    game.lay(recording.layout);
    bool (Game::*const is_over)() const = &Game::is_over;
    expect(game.play(recording.log[0].move) && game.has_started() && !(game.*is_over)());
    expect(game.status() == Status::playing && game.mines_left() == 1 && game.time() == Millis{});
    expect(game.face_at({0, 3}) == Face::covered && game.unflagged_around({0, 1}).size() == 1);
    expect(game.targets_of({Verb::chord, {0, 1}}).empty() && game.size() == game.view().size());
    PlayerView view(game.view().level());
    view.open({0, 1}, 1);
    expect(view.is_open({0, 1}) && view.number_at({0, 1}) == 1 &&
           view.covered_around({0, 1}).size() == 2);

    const auto& [rules, origin, seed, day, layout, log, clicks] = recording;
    const auto& [level, first_click, question_marks, no_guess, start] = rules;
    expect(origin == Origin::loaded && start == first_reveal(recording) && log[0].is_move());
    expect(surviving_moves(log) == log && !game_at_start(recording).has_started());
    Clicks counted;
    counted.count(Verb::flag);
    const Result result = result_of(recording, game_at_end(recording));
    const auto [bbbv, solved_bbbv, openings, islands] = result.metrics;
    expect(bbbv == measure(*layout).bbbv &&
           solved_bbbv == measure(*layout, game.view()).solved_bbbv);
    expect(is_isolated(*layout, {0, 3}) && result.zini == zini(*layout) && counted.total() == 1);
    expect(result.bbbv_per_second() == result.efficiency() && result.estimated_time() == 4s);
    Playback playback(recording);
    playback.seek(playback.length());
    expect(playback.game().status() == Status::lost && playback.position() == 2);
    expect(playback.entry(1) == playback.recording().log[1]);
}

void use_solver() {
    using namespace solver;
    Recording recording = short_game();
    const Judgement last = verdict_on(recording);
    const auto [kind, fatal, exact, risk, better, better_risk] = review(recording, Budget()).at(1);
    expect(name_of(kind) == "blunder" && last.is_gamble() && fatal && better == Position{0, 3});
    recording.log.pop_back();
    const PlayerView view = game_at_end(recording).view();
    Budget budget(Budget::patient + Budget::in_play - Budget::second, nullptr);
    expect(budget.spend(1) && !budget.is_spent() && !budget.is_stopped() && budget.left() > 0);
    const Odds odds = odds_of(view, budget);
    expect(odds.exact && odds.risk[{0, 2}] == risk_of_any(view, view.covered_around({0, 1})));
    const Hint hint = hint_for(view, {}, [](Position) { return false; });
    expect(hint.kind == Hint::Kind::mine_count && hint.cell == best_reveal(view) &&
           !hint.wrong_flag);
    expect(hint.clues.empty() && hint.mines.empty() && hint.supports.empty());
    expect(hint.shared_mines + hint.own_mines == 0 && hint.risk == 0 && hint.exact);
    Random random(1);
    expect(lay_no_guess(beginner, FirstClick::safe, {}, random, Budget(dealing_steps)).has_value());
    expect(wins_game({{2, 2}, 3}, FirstClick::safe, 1) &&
           autoplay_start({9, 9}, {}) == Position{2, 2});
    const Interval interval = confidence_interval(1, 2);
    expect(interval.low < interval.high);

    const text::Words words;
    expect(!text::hint_text(words, hint, view, text::Pointing::by_number).empty());
    expect(!text::judgement_text(words, last, text::Pointing::by_highlight).empty());
    expect(text::review_figures(words, {}).size() == 3 &&
           text::risk_text(words, 1, true) == "100%");
}

void use_formats() {
    using namespace formats;
    const Source source{.recording = short_game(), .is_game = true, .is_practice = false};
    const Layout& layout = *source.recording.layout;
    Layout (*const read)(std::string_view) = read_plain_board;
    expect(read(write_plain_board(layout)) == read_mbf(write_mbf(layout)));
    const Writer write = writer_for("a.mine");
    expect(write(source) == write_position(game_at_end(source.recording)));
    expect(read_position(write(source)).level() == layout.level());
    expect(read_rawvf(write_rawvf(source)).is_game && !read_source("a.txt", "*.").is_game);
    const std::string id = game_id_of(source.recording);
    expect(id == "4x1:0,0,m9" && looks_like_game_id(id) && *read_game_id(id).layout == layout);
    for (const auto reader : {read_avf, read_evf, read_rmv}) {
        expect(fault_of([&] { return reader(""); }).byte.has_value());
    }
    check_size({1, 1});
    check_level(expert);
    expect(playable({"..*."}) == playable(from_bitmap({4, 1}, " ")) &&
           largest_file == largest_file_mib << 20);
    Lines lines("a\nb");
    const Line line = lines.take();
    expect(line.text == "a" && lines.peek().number == 2 &&
           take_grid(lines, {1, 1}, "b").size() == 1);
    const auto ragged = [] { check_row(cells_of("A b"), 3, "ab"); };
    expect(lines.at_end() && fault_of([&] { at_line(5, ragged); }).line == 5);
}

void use_text() {
    using namespace text;
    const Words words(languages().at(0));
    const Words::Catalogue& catalogue = words.catalogue();
    expect(catalogue.contains("level.expert") &&
           level_title(words, expert) == words("level.expert"));
    const std::array<std::string, 2> parts{"a", "b"};
    expect(words.list(parts) == joined(parts, ", ") && words.sentences(parts) == "A B");
    expect(words.count("result.clicks", 1) == "1 click" &&
           !words.explain(Fault("file.empty")).empty());
    expect(clock_time(9s) == "0:09" && exact_time(9s) == "0:09.00" && decimal(1, 1) == "1.0");
    expect(percent(0.5) == "50%" && step_text(words, {}).ends_with(cell_text(words, {})));
    expect(headline(words, {Status::won, 1s, {}, {}, {}}).starts_with("You won"));
    expect(!new_best(words, 1s, 2s).empty() && !result_figures(words, {}).empty());
    const Table table = leaderboard_table(words, {});
    expect(table.size() == history_table(words, {}).size() &&
           statistics_table(words, {}, true).size() == 1);
    expect(contest_title(words, {0, expert, FirstClick::opening, false}) == "Expert");
    expect(timestamp(Date()).starts_with(day_text(19700101)));
}

void use_store(const std::filesystem::path& folder) {
    store::Store store(folder);
    store.prepare();
    const Recording recording = short_game();
    store::Hold hold{.id = 0, .owner = 0, .entries = 0, .has_layout = false};
    store::Progress progress{Outcome::won, Outcome::won, true, true, 2s, {}, 2};
    expect(store.save(hold, "bo", recording, progress) && exists(store.file()));
    const std::optional<store::SavedGame> saved = store.disclose(GameId{hold.id});
    expect(saved->recording.log == recording.log && saved->progress.time == 2s &&
           saved->hold.id == 1);
    expect(!store.take_over(1) && !store.newest_playable("bo") && !store.daily_try("bo", 1));
    const Contest contest = store.contests().at(0);
    const auto& [id, player, of, outcome, ranked, moves, time, bbbv, date] =
        Summary(store.leaderboard(contest, 1).at(0));
    expect(of == contest_of(recording) && name_of(outcome) == "won" &&
           store.best_time(contest, "bo") == time);
    store.history({}, [](const Summary& game) { return game.ranked; });
    store.remember_level("bo", expert);
    Statistics level = store.statistics("bo").at(3);
    level.add(Outcome::lost, true, 1s);
    expect(level.games == 2 && level.wins == level.longest_streak && level.streak == 0);
    expect(level.best() == level.median() && level.recent().size() == level.times.size());
    expect(level.win_rate() == 0.5 && store.last_level("bo") == expert);
}

void use_play(play::Keeper& keeper) {
    using namespace play;
    const Instant now;
    Clock clock(1s);
    clock.run(true, now);
    expect(clock.is_running() && clock.elapsed(now + 1s) == 2s && day_of({}) == 19700101);
    Session session(keeper, new_game({.level = beginner}, 7));
    expect(session.needs_deal(Verb::reveal, session.cursor) && !session.misses_start({}, {}));
    session.lay(deal(session.rules(), session.recording().seed, {4, 4}));
    expect(session.play(Verb::reveal, {4, 4}, now) && !session.flag_around({4, 4}, now));
    expect(session.is_under_way() && session.can_move() && session.can_be_helped() &&
           session.can_undo());
    expect(!session.is_taken_over() && !session.is_ranked() && !session.best() &&
           !session.is_new_best());
    session.note_help(now);
    session.tick(now);
    session.pause(now);
    expect(!session.clock().is_running() && !session.result() && !session.keeper().trouble);
    const std::unique_ptr<Session> again = continue_newest(keeper);
    again->resume(now);
    again->undo(now);
    expect(!again->game().has_started() && continue_game(keeper, game_to_continue(keeper)->id));
    again->abandon(now);
    expect(keeper.attempt([&](store::Store& store) { return store.newest_playable(keeper.player); })
               .has_value());
    expect(*daily_session(keeper, 20260101, false)->recording().layout ==
           *daily_game(20260101).layout);
    expect(same_board(short_game()).origin == Origin::retried &&
           !next_game(short_game(), {}).layout);
    expect(try_deal({}, 1, {}) && with_fewer_mines(expert, {})->mines < 99);

    Worker worker([] {});
    int answer = 0;
    const Worker::Ticket ticket = worker.submit([](const Worker::Stop*) { return 4; },
                                                [&](int result, Instant) { answer = result; });
    worker.wait_for_new_jobs(1min);
    worker.deliver(now);
    expect(answer == 4);
}

void use_lines(play::Keeper& keeper) {
    const line::Command command{line::Command::Kind::move, Verb::flag, {0, 1}};
    expect(line::parse_command("f 1 2", {2, 2}) == command && line::longest_line == 200);
    auto session = std::make_unique<play::Session>(keeper, recording_of(formats::playable({"*."})));
    std::istringstream in("1 2\n");
    std::ostringstream out;
    line::play_by_lines(keeper, session, text::Words(),
                        line::Streams{.in = in, .out = out, .prompt = false});
    line::print_replay(session->recording(), text::Words(), out);
    expect(out.str().find(line::labelled_picture(session->game())) != std::string::npos);
    expect(line::symbol_at(session->game(), {0, 1}) == '1');

    const auto [name, operand, about, options] = cli::commands()[1];
    const cli::OptionInfo option =
        cli::options_of(cli::CommandInfo{name, operand, about, options}).at(0);
    expect(name == "scores" && option.name == "--json" && option.value == option.short_name);
    expect(cli::run({"--nonsense"}, cli::Console{.in = in, .out = out, .errors = out}) == 2);
}

void use_settings() {
    using namespace settings;
    Themes themes;
    themes.add("own", "[colours_256]\none = '1'");
    std::vector<Fault> mistakes;
    const Theme theme = themes.load("own", 256, &mistakes);
    expect(theme[Role::one].ink == 1 && role_names().size() == role_count && rgb_of(16)[0] == 0);
    const Available available{.themes = themes.names(), .languages = {"en"}};
    Settings chosen = read_config("no_guess = true", available, mistakes);
    const SettingInfo setting = setting_table(available).at(0);
    setting.set(chosen, setting.choices.back());
    expect(setting.get(chosen) == chosen.theme && !setting.is_switch() && mistakes.empty());
    expect(rules_for(chosen, expert).no_guess && is_player_name("a") &&
           longest_player_name < largest_config);
    expect(
        Settings{"dark", "auto", false, CursorStyle::block, true, false, {}, false, "", Keymap()} ==
        Settings());
    const ActionInfo action = actions().front();
    chosen.keys.bind(action.action, {key_named(all_key_names().front()).value()});
    const screen::Key key = chosen.keys.keys_of(Action::left).at(0);
    expect(chosen.keys.action_of(key) == Action::left && key_named(settings::name_of(key)) == key);
    const Assignment assignment = assignment_of(chosen, setting);
    expect(with_assignment("", assignment).starts_with(assignment.line()) &&
           assignment_of(chosen, action).is_key);
}

struct OwnScreen : ui::Screen {
    ui::Next press(ui::Key /*key*/, ui::Instant /*now*/) override {
        return {.close = true, .open = {}};
    }
    ui::Next click(ui::Click /*click*/, ui::Instant /*now*/) override { return {}; }
    void draw(ui::Canvas& canvas, ui::Instant /*now*/) override { canvas.write_centred(0, "a"); }
    void tick(ui::Instant /*now*/) override {}
    [[nodiscard]] std::optional<ui::Instant> wake_at(ui::Instant now) const override { return now; }
    [[nodiscard]] bool takes_any_key() const override { return true; }
    [[nodiscard]] bool wants_mouse() const override { return false; }
    [[nodiscard]] bool is_busy() const override { return false; }
    void enter(ui::Instant /*now*/) override {}
    void leave(ui::Instant /*now*/) override {}
    void suspend(ui::Instant /*now*/) override {}
};

struct OwnTerminal : term::Terminal {
    [[nodiscard]] screen::Abilities abilities() const override {
        return {.colours = 8, .unicode = true};
    }
    screen::Canvas canvas() override { return {80, 24}; }
    void show(const screen::Canvas& /*canvas*/) override {}
    void repaint() override {}
    void use_mouse(bool /*wanted*/) override {}
    void wake() override {}
    void suspend() override {}
    std::vector<screen::Event> wait(std::optional<screen::Instant> /*until*/) override {
        std::vector<screen::Event> events;
        term::Decoder decoder;
        decoder.feed(" \x1B", events);
        expect(decoder.holds_escape());
        decoder.release_escape(events);
        return events;
    }
};

/// It would not compile if Event gained an alternative.
struct IsKey {
    bool operator()(screen::Key key) const { return key != screen::control('c'); }
    bool operator()(screen::Click click) const { return click.button > screen::Button::right; }
    bool operator()(screen::Request /*request*/) const { return false; }
};

void use_screens(play::Keeper& keeper) {
    OwnTerminal terminal;
    play::Worker worker;
    ui::Context context(
        keeper, worker, {},
        ui::Host{terminal.abilities(), {}, "en", "ada", false, [](const settings::Assignment&) {}});
    context.change(context.setting_table().at(0), "classic");
    context.change(settings::actions().front(), {ui::Key::home});
    context.remember(expert);
    ui::App app(context, {});
    app.watch(short_game(), {});
    for (int games = 0; games < 2; ++games) {
        context.start(recording_of(formats::playable({"*."}), Position{0, 1}));
        app.open_game({});
    }
    for (const screen::Event& event : terminal.wait(app.wake_at({}))) {
        expect(std::visit(IsKey(), event) && !app.holds_back(event) &&
               app.handle(event, {}) == ui::App::Order::none);
    }
    ui::Canvas canvas = terminal.canvas();
    app.draw(canvas, {});
    expect(canvas.text().find("You won") != std::string::npos && app.wants_mouse());
    expect(context.session->result() && context.last_level == expert && !context.seed &&
           context.notices.empty());

    const ui::Look look(context.settings, context.host.themes, context.host.abilities);
    const std::array actions{ui::Action::flag};
    expect(look.label(actions, 0) == look.label(ui::Action::flag) &&
           look.label(ui::Key::space) == "Space");
    expect(look.tip("tip.flag", ui::Action::flag) == look.tip("tip.flag", ui::Key{U'f'}) &&
           !look.is_ascii());
    const ui::Symbols symbols = look.symbols;
    const ui::Style style{screen::Colour{1}, screen::terminal_colour, true, false, false, false};
    canvas.fill(ui::Box{0, 0, canvas.width(), canvas.height()}, style);
    canvas.put({canvas.write({0, 0}, "a"), 0}, symbols.flag, look.theme[ui::Role::flag]);
    OwnScreen().draw(canvas, {});
    const screen::Cell cell = canvas.at(ui::Point{.x = 1, .y = 0});
    expect(cell.character == symbols.flag && cell.accent == screen::Cell::tail && !canvas.caret);
}

void use_system(int count, char** arguments) {
    using namespace term;
    expect(std::ssize(start_up(count, arguments)) == count - 1 && !environment("PATH").empty());
    // What these give depends on the machine, so they only have to link.
    std::ostringstream() << input_is_terminal() << errors_go_to_terminal() << adopt_locale()
                         << login_name() << data_folder() << config_folder() << locale_language()
                         << (count < 0 && open_terminal());
}

} // namespace

/// Takes a folder that it may empty.
int main(int count, char** arguments) try {
    const std::filesystem::path folder =
        count == 2 ? arguments[1] : throw std::runtime_error("no folder");
    remove_all(folder);
    for (const auto use : {use_unicode, use_grids, use_dealing, use_games, use_solver, use_formats,
                           use_text, use_settings}) {
        use();
    }
    use_store(folder);
    play::Keeper keeper(folder, "ada");
    for (const auto use : {use_play, use_lines, use_screens}) {
        use(keeper);
    }
    use_system(count, arguments);
} catch (const std::exception& error) {
    std::cerr << "Failed: " << error.what() << '\n';
    return 1;
}
