#include "invocation.hpp"

#include "game/play/dealer.hpp"
#include "game/store/files.hpp"
#include "library/unicode/typed.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/files.hpp"

#include <istream>
#include <ostream>

namespace mines::commands {

void Invocation::print(std::string_view line) const {
    if (!(console.out << line << '\n')) {
        throw Fault("file.cannot_print");
    }
}

void Invocation::complain(const Fault& fault) const {
    report(console, words, fault);
}

std::optional<std::string> Invocation::ask(const std::string& question) const {
    constexpr std::size_t longest = 1000;
    std::setvbuf(stdin, nullptr, _IONBF, 0);
    console.errors << words.fitted(question) << ' ' << std::flush;
    std::array<char, longest> line{};
    console.in.getline(line.data(), longest);
    return console.in ? std::optional<std::string>(unicode::trimmed(unicode::as_meant(line.data())))
                      : std::nullopt;
}

bool Invocation::confirms(const std::string& question) const {
    const std::string answer = unicode::folded(ask(question).value_or(""));
    return answer == "y" || answer == "yes" || answer == words("delete.yes");
}

int Invocation::for_each_operand(const std::function<void(const std::string&)>& work) const {
    int status = 0;
    for (const std::string& operand : arguments.operands()) {
        try {
            work(operand);
        } catch (const Fault& fault) {
            complain(fault);
            status = 1;
        }
    }
    return status;
}

request::Request Invocation::request(request::Kind kind) const {
    const auto words_after =
        std::span(arguments.operands()).subspan(kind == request::Kind::daily ? 1 : 0);
    return as_usage([&] { return request::parse(kind, words_after); });
}

void Invocation::check_can_be_fair(Level level) const {
    if (const Rules rules = settings::rules_for(settings, level);
        play::is_too_large_to_be_fair(rules)) {
        throw UsageFault(play::refusal_to_deal(rules, std::nullopt));
    }
}

std::string Invocation::player() const {
    return player_of(settings);
}

std::filesystem::path Invocation::data_folder() const {
    return data_folder_of(arguments);
}

std::string Invocation::read(const std::string& name) const {
    store::refuse_own_file(store::database_in(data_folder()), name);
    return os::read_file(name);
}

void Invocation::with_store(const std::function<void(store::Store&)>& work) const {
    store::Store store(data_folder());
    const auto tell_notices = [&] {
        for (const Fault& notice : store.take_notices()) {
            complain(notice);
        }
    };
    try {
        work(store);
        tell_notices();
    } catch (const Fault& fault) {
        tell_notices();
        throw fault.cause.starts_with("store.") ? fault.in_file(os::file_name(store.file()))
                                                : fault;
    }
}

void report(const Console& console, const words::Words& words, const Fault& fault) {
    const std::string message = "minesweeper: " + words.explain(fault);
    console.errors << (os::errors_go_to_terminal() ? words.fitted(message) : message) << '\n';
}

} // namespace mines::commands
