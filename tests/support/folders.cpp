#include "support/folders.hpp"

#include "library/unicode/typed.hpp"
#include "mines/core/random.hpp"

#include <fstream>
#include <sstream>

namespace mines::test {

namespace fs = std::filesystem;

Scratch::Scratch() {
    do {
        path_ = fs::temp_directory_path() / ("mines-" + std::to_string(seed_from_clock()));
    } while (!fs::create_directory(path_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::path(const std::string& name) const {
    return name.empty() ? path_ : path_ / std::u8string(name.begin(), name.end());
}

std::string Scratch::name(const std::string& name) const {
    const std::u8string text = path(name).u8string();
    return {text.begin(), text.end()};
}

std::string Scratch::write(const std::string& name, std::string_view content) const {
    fs::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << content;
    return this->name(name);
}

std::string content_of(const fs::path& file) {
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return content.str();
}

fs::path project_file(const std::string& name) {
    return fs::path(MINES_SOURCE_DIR) / name;
}

std::vector<nlohmann::json> json_lines(std::string_view text) {
    std::vector<nlohmann::json> objects;
    for (const std::string_view line : unicode::split(text, "\r\n")) {
        objects.push_back(nlohmann::json::parse(line));
    }
    return objects;
}

bool has_corpus() {
    return fs::exists(corpus_file(""));
}

fs::path corpus_file(const std::string& name) {
    return project_file("../shared/corpus") / name;
}

std::vector<nlohmann::json> corpus_cases(const std::string& name) {
    std::vector<nlohmann::json> cases = json_lines(content_of(corpus_file(name)));
    if (cases.empty()) {
        throw std::runtime_error(name + " is missing from the corpus, or empty");
    }
    return cases;
}

} // namespace mines::test
