#include "commands.hpp"
#include "front/commands/json.hpp"
#include "front/commands/progress.hpp"
#include "game/play/daily.hpp"
#include "game/words/titles.hpp"
#include "mines/formats/source.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/files.hpp"
#include "platform/os/interrupts.hpp"
#include "platform/os/stops.hpp"

#include <map>

namespace mines::commands {
namespace {

namespace fs = std::filesystem;

/// A batch is one transaction. It is small, so that a player's move never waits long for the lock,
/// and the next one is read with the lock free.
constexpr std::size_t entries_in_a_batch = 4000;
constexpr std::size_t games_in_a_batch = 50;

class Importer {
public:
    Importer(const Invocation& call, store::Store& store) : call_(call), store_(store) {}

    /// A file that is named is always tried. In a folder, only those named like replays are.
    void find_files(const std::string& name) {
        std::error_code error;
        if (!fs::is_directory(os::path_of(name), error)) {
            files_.push_back(name);
            return;
        }
        std::vector<fs::directory_entry> entries;
        for (fs::directory_iterator entry(os::path_of(name), error);
             !error && entry != fs::directory_iterator(); entry.increment(error)) {
            entries.push_back(*entry);
        }
        if (error) {
            refuse(Fault("file.cannot_read", error.message()).in_file(name));
        }
        std::sort(entries.begin(), entries.end());
        for (const fs::directory_entry& entry : entries) {
            const std::string own = os::file_name(entry.path().filename());
            // Skip links, which may lead back up the tree, and the "._" files that macOS adds.
            if ((entry.is_directory(error) && !entry.is_symlink(error)) ||
                (entry.is_regular_file(error) && formats::is_named_like_a_replay(own) &&
                 !own.starts_with("._"))) {
                find_files(os::file_name(entry.path()));
            } else {
                ++passed_over_;
            }
        }
    }

    void store_files() {
        const os::ScopeGuard interrupts =
            os::catch_interrupts([this](os::Interrupt) { is_interrupted_ = true; });
        for (std::size_t done = 0; done < files_.size() && !is_interrupted_;) {
            std::vector<store::Import> batch;
            std::vector<bool> are_dated;
            for (std::size_t entries = 0; done < files_.size() && entries < entries_in_a_batch &&
                                          batch.size() < games_in_a_batch;
                 ++done) {
                if (std::optional<formats::Source> game = read_game(files_[done])) {
                    entries +=
                        game->recording.log.size() + game->recording.rules.level.size.area() / 64;
                    play::note_shown(store_, call_.player(), *game->recording.layout);
                    are_dated.push_back(game->date.has_value());
                    batch.push_back({std::move(game->recording),
                                     game->date ? *game->date : last_changed(files_[done]),
                                     game->is_practice});
                }
            }
            if (!batch.empty()) {
                store_batch(batch, are_dated);
            }
            show_progress(done);
        }
        end_progress();
    }

    [[nodiscard]] int report() const {
        call_.print(call_.arguments.has("--json")
                        ? line_of({{"added", added_},
                                   {"known", known_},
                                   {"bad", bad_},
                                   {"passed_over", passed_over_},
                                   {"undated", undated_}})
                        : call_.words.sentences(std::array{
                              call_.words("import.summary", added_, known_, bad_, passed_over_),
                              undated_ > 0 ? call_.words("import.undated", undated_) : ""}));
        if (!rules_.empty() && !call_.arguments.has("--json")) {
            name_settings();
        }
        if (is_interrupted_) {
            call_.complain(Fault("import.interrupted"));
        }
        return bad_ > 0 || is_interrupted_ ? 1 : 0;
    }

    void end_progress() { call_.console.errors << (std::exchange(has_bar_, false) ? "\n" : ""); }

private:
    /// Names the settings that match most of the games.
    void name_settings() const {
        const words::Words& words = call_.words;
        const auto [first_click, dealing] =
            std::ranges::max_element(rules_, {}, [](const auto& one) { return one.second; })->first;
        const std::string value(settings::setting_value_of(dealing));
        call_.print(words("import.settings", words("value." + std::string(name_of(first_click))),
                          words::dealing_title(words, dealing), name_of(first_click),
                          dealing > Dealing::no_guess ? '"' + value + '"' : value));
    }

    void store_batch(std::span<const store::Import> batch, const std::vector<bool>& are_dated) {
        const os::ScopeGuard held = os::hold_off_stops();
        const std::vector<bool> are_new = store_.import(call_.player(), batch);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            ++(are_new[i] ? added_ : known_);
            const Rules& rules = batch[i].recording.rules;
            ++rules_[{rules.first_click, rules.dealing}];
            undated_ += are_new[i] && !are_dated[i] ? 1 : 0;
        }
    }

    std::optional<formats::Source> read_game(const std::string& name) {
        try {
            formats::Source source = formats::read_source(name, call_.read(name));
            if (!source.is_game) {
                throw Fault("file.no_moves");
            }
            return source;
        } catch (const Fault& fault) {
            refuse(fault.in_file(name));
            return std::nullopt;
        }
    }

    static Date last_changed(const std::string& name) {
        std::error_code error;
        const fs::file_time_type changed = fs::last_write_time(os::path_of(name), error);
        return std::chrono::floor<Millis>(error ? std::chrono::system_clock::now()
                                                : std::chrono::file_clock::to_sys(changed));
    }

    void refuse(const Fault& fault) {
        end_progress();
        call_.complain(fault);
        ++bad_;
    }

    void show_progress(std::size_t done) {
        const auto now = std::chrono::steady_clock::now();
        if (os::errors_go_to_terminal() && (now >= next_bar_at_ || done == files_.size())) {
            draw_progress(call_.console.errors, static_cast<std::int64_t>(done),
                          std::ssize(files_));
            next_bar_at_ = now + Millis(100);
            has_bar_ = true;
        }
    }

    const Invocation& call_;
    store::Store& store_;
    std::vector<std::string> files_;
    std::map<std::pair<FirstClick, Dealing>, int> rules_; // How many of the games had each.
    int added_ = 0;
    int known_ = 0;
    int bad_ = 0;
    int passed_over_ = 0;
    int undated_ = 0;
    std::atomic<bool> is_interrupted_ = false;
    bool has_bar_ = false;
    std::chrono::steady_clock::time_point next_bar_at_;
};

} // namespace

int import_command(const Invocation& call) {
    int status = 0;
    os::make_stops_wait();
    call.with_store([&](store::Store& store) {
        Importer importer(call, store);
        for (const std::string& name : call.arguments.operands()) {
            importer.find_files(name);
        }
        try {
            importer.store_files();
        } catch (const Fault&) { // What was stored before the database failed stays stored.
            importer.end_progress();
            (void)importer.report();
            throw;
        }
        status = importer.report();
    });
    return status;
}

} // namespace mines::commands
