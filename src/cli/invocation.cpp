#include "invocation.hpp"

#include "files.hpp"

#include <ostream>

namespace mines::cli {

void Invocation::print(std::string_view line) const {
    if (!(console.out << line << '\n')) {
        throw Fault("file.cannot_print");
    }
}

void Invocation::complain(const Fault& fault) const {
    report(console, words, fault);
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

std::string Invocation::player() const {
    return player_of(settings);
}

std::filesystem::path Invocation::data_folder() const {
    return data_folder_of(arguments);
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
        throw fault.cause.starts_with("store.") ? fault.in_file(file_name(store.file())) : fault;
    }
}

void report(const Console& console, const text::Words& words, const Fault& fault) {
    console.errors << "minesweeper: " << words.explain(fault) << '\n';
}

} // namespace mines::cli
