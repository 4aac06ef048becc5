#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace mines::test {

/// A new folder that is removed with all that is in it.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::filesystem::path path(const std::string& name = "") const;
    /// The same in UTF-8, for a command line.
    [[nodiscard]] std::string name(const std::string& name = "") const;
    /// Gives the file's full name.
    // NOLINTNEXTLINE(modernize-use-nodiscard): the name is not always needed.
    std::string write(const std::string& name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

std::string content_of(const std::filesystem::path& file);
std::filesystem::path project_file(const std::string& name);

std::vector<nlohmann::json> json_lines(std::string_view text);

/// The reference corpus is not part of the project. It is looked for beside the checkout.
std::filesystem::path corpus_file(const std::string& name);
bool has_corpus();
/// Throws if the file is missing or empty.
std::vector<nlohmann::json> corpus_cases(const std::string& name);

} // namespace mines::test
